problem! {
    number: 2206,
    title: "Breaking a Wall",
    korean_title: "벽 부수고 이동하기",
    samples: [1],
    oracle_cells: 144,
}
