problem! {
    number: 17141,
    title: "The Laboratory 2",
    korean_title: "연구소 2",
    samples: [1],
    oracle_cells: 144,
}
