problem! {
    number: 16234,
    title: "Migration",
    korean_title: "인구 이동",
    samples: [1],
    oracle_cells: 225,
    promise: "people move on at most 2,000 days",
}
