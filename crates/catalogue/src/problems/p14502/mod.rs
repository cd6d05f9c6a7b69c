problem! {
    number: 14502,
    title: "The Laboratory",
    korean_title: "연구소",
    samples: [1],
    oracle_cells: 49,
}
