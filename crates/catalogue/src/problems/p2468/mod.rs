problem! {
    number: 2468,
    title: "Safe Areas",
    korean_title: "안전 영역",
    samples: [1],
    oracle_cells: 225,
}
