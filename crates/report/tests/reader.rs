//! An error in a grid says as much in Korean as in English.

use std::collections::BTreeSet;

use meltgrid_grid::{Cheese, Grid, Iceberg, Lake, ReadError, Reader};
use meltgrid_report::{InWords, Locale};

/// Every text of three of these lines is read as each kind of grid, alone and below a header.
const LINES: [&str; 16] = [
    "", "1 3", "3 3", "3 1", "0 9999", "LXL", "L..", "L..X", "LXé", "0 0 0", "0 7 0", "0,,0",
    "010", "0 0 0 0", "\0", "제목",
];

fn said<G: Grid>(text: &str, locale: Locale) -> Vec<String> {
    match Reader::new().read::<G>(text.as_bytes()) {
        Ok(reading) => reading.warnings.iter().map(|warning| warning.text(locale)).collect(),
        Err(ReadError::Malformed(fault)) => vec![fault.text(locale)],
        Err(other) => panic!("{other}"),
    }
}

#[test]
fn no_english_is_left_in_korean() {
    let mut texts = vec![String::new(), "3 3\n".into()];
    for _ in 0..3 {
        texts = texts.iter().flat_map(|text| LINES.map(|line| format!("{text}{line}\n"))).collect();
    }
    let readers = [said::<Lake>, said::<Iceberg>, said::<Cheese>];
    let all = texts.iter().flat_map(|text| readers.map(|read| read(text, Locale::Korean)));
    let different = BTreeSet::from_iter(all.flatten());
    assert!(different.len() > 100, "{}", different.len());
    for words in different {
        let mut unquoted = words.split('`').step_by(2).flat_map(str::chars);
        assert!(!unquoted.any(|letter| letter.is_ascii_lowercase()), "{words}");
    }
}

#[test]
fn both_languages_give_what_was_found_and_the_hint() {
    let swapped = "3 1\nLXL\n";
    assert_eq!(
        said::<Lake>(swapped, Locale::English),
        ["This row has the wrong number of cells. Found a row of 3 cells, expected 1 cell. \
          Hint: is the header swapped? Rows come first: `1 3`"]
    );
    assert_eq!(
        said::<Lake>(swapped, Locale::Korean),
        ["이 행의 칸 수가 맞지 않습니다. 읽은 것: 3칸짜리 행. 와야 할 것: 1칸. \
          도움말: 머리줄의 두 수가 바뀌지 않았나요? 행의 수가 먼저입니다: `1 3`"]
    );
}
