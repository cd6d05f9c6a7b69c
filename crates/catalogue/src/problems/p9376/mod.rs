problem! {
    number: 9376,
    title: "Jailbreak",
    korean_title: "탈옥",
    samples: [1],
    oracle_cells: 81,
    promise: "each prisoner has a way out",
}
