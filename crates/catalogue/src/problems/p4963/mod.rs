problem! {
    number: 4963,
    title: "Counting Islands",
    korean_title: "섬의 개수",
    samples: [1],
    oracle_cells: 900,
}
