problem! {
    number: 2178,
    title: "Maze Search",
    korean_title: "미로 탐색",
    samples: [1],
    oracle_cells: 900,
    promise: "there is a way to the bottom right",
}
