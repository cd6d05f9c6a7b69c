problem! {
    number: 1261,
    title: "Algospot",
    korean_title: "알고스팟",
    samples: [1, 2],
    oracle_cells: 900,
}
