problem! {
    number: 10026,
    title: "Red-Green Colour Blindness",
    korean_title: "적록색약",
    samples: [1],
    oracle_cells: 900,
}
