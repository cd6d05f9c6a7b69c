problem! {
    number: 1987,
    title: "Alphabet",
    korean_title: "알파벳",
    samples: [1],
    oracle_cells: 36,
}
