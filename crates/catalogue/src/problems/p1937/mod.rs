problem! {
    number: 1937,
    title: "The Greedy Panda",
    korean_title: "욕심쟁이 판다",
    samples: [1],
    oracle_cells: 900,
}
