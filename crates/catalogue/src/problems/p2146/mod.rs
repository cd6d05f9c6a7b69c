problem! {
    number: 2146,
    title: "Building a Bridge",
    korean_title: "다리 만들기",
    samples: [1],
    oracle_cells: 400,
    promise: "there are at least two islands",
}
