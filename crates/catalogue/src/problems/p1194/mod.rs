problem! {
    number: 1194,
    title: "The Moon Is Rising",
    korean_title: "달이 차오른다, 가자.",
    samples: [1, 2],
    oracle_cells: 144,
}
