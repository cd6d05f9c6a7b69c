problem! {
    number: 17142,
    title: "The Laboratory 3",
    korean_title: "연구소 3",
    samples: [1],
    oracle_cells: 144,
}
