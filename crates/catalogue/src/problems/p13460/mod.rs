problem! {
    number: 13460,
    title: "Marble Escape 2",
    korean_title: "구슬 탈출 2",
    samples: [1],
    oracle_cells: 100,
}
