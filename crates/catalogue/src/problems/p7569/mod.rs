problem! {
    number: 7569,
    title: "Tomatoes in Stacked Boxes",
    korean_title: "토마토",
    samples: [1, 2],
    oracle_cells: 625,
    promise: "there is at least one tomato",
}
