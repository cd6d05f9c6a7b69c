problem! {
    number: 17144,
    title: "Goodbye, Fine Dust!",
    korean_title: "미세먼지 안녕!",
    samples: [1, 2],
    oracle_cells: 400,
}
