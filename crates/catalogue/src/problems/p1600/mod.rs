problem! {
    number: 1600,
    title: "The Monkey That Would Be a Horse",
    korean_title: "말이 되고픈 원숭이",
    samples: [1],
    oracle_cells: 144,
}
