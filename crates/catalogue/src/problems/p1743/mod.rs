problem! {
    number: 1743,
    title: "Dodging Food Waste",
    korean_title: "음식물 피하기",
    samples: [1],
    oracle_cells: 900,
}
