problem! {
    number: 1926,
    title: "Paintings",
    korean_title: "그림",
    samples: [1],
    oracle_cells: 900,
}
