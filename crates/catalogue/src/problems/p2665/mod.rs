problem! {
    number: 2665,
    title: "Making a Maze",
    korean_title: "미로만들기",
    samples: [1],
    oracle_cells: 900,
}
