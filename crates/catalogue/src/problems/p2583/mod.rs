problem! {
    number: 2583,
    title: "Finding the Areas",
    korean_title: "영역 구하기",
    samples: [1],
    oracle_cells: 900,
}
