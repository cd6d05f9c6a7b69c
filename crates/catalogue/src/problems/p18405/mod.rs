problem! {
    number: 18405,
    title: "Competitive Infection",
    korean_title: "경쟁적 전염",
    samples: [1, 2],
    oracle_cells: 900,
}
