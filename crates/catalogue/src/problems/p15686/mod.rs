problem! {
    number: 15686,
    title: "Chicken Delivery",
    korean_title: "치킨 배달",
    samples: [1],
    oracle_cells: 2500,
}
