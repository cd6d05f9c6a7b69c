problem! {
    number: 5427,
    title: "Fire",
    korean_title: "불",
    samples: [1],
    oracle_cells: 625,
}
