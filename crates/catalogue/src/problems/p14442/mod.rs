problem! {
    number: 14442,
    title: "Breaking Walls 2",
    korean_title: "벽 부수고 이동하기 2",
    samples: [1, 2],
    oracle_cells: 400,
}
