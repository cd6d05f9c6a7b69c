problem! {
    number: 7576,
    title: "Tomatoes",
    korean_title: "토마토",
    samples: [1],
    oracle_cells: 625,
    promise: "there is at least one tomato",
}
