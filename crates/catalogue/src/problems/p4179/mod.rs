problem! {
    number: 4179,
    title: "Fire!",
    korean_title: "불!",
    samples: [1],
    oracle_cells: 625,
}
