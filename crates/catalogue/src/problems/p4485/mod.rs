problem! {
    number: 4485,
    title: "Is the One in Green Zelda?",
    korean_title: "녹색 옷 입은 애가 젤다지?",
    samples: [1],
    oracle_cells: 900,
}
