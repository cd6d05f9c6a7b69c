problem! {
    number: 3055,
    title: "Escape",
    korean_title: "탈출",
    samples: [1],
    oracle_cells: 625,
}
