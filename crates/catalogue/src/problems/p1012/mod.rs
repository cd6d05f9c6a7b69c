problem! {
    number: 1012,
    title: "Organic Cabbages",
    korean_title: "유기농 배추",
    samples: [1, 2],
    oracle_cells: 900,
}
