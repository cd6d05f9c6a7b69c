problem! {
    number: 2636,
    title: "Cheese",
    korean_title: "치즈",
    samples: [1],
    oracle_cells: 625,
    promise: "the cheese is one piece, if cells that touch at a corner count as joined",
}
