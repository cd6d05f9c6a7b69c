problem! {
    number: 15683,
    title: "Surveillance",
    korean_title: "감시",
    samples: [1, 2],
    oracle_cells: 64,
}
