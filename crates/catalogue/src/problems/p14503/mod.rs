problem! {
    number: 14503,
    title: "The Robot Vacuum",
    korean_title: "로봇 청소기",
    samples: [1, 2],
    oracle_cells: 2500,
}
