problem! {
    number: 2589,
    title: "Treasure Island",
    korean_title: "보물섬",
    samples: [1],
    oracle_cells: 144,
    promise: "two cells of land share a side, so that the treasures have a place",
}
