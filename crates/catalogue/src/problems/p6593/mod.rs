problem! {
    number: 6593,
    title: "Sangbeom Building",
    korean_title: "상범 빌딩",
    samples: [1],
    oracle_cells: 625,
}
