problem! {
    number: 2667,
    title: "Numbering the Estates",
    korean_title: "단지번호붙이기",
    samples: [1],
    oracle_cells: 625,
}
