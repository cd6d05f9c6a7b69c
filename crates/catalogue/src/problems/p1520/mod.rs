problem! {
    number: 1520,
    title: "Downhill",
    korean_title: "내리막 길",
    samples: [1],
    oracle_cells: 100,
    promise: "there are at most 1,000,000,000 ways",
}
