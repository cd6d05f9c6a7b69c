problem! {
    number: 16236,
    title: "Baby Shark",
    korean_title: "아기 상어",
    samples: [1],
    oracle_cells: 225,
}
