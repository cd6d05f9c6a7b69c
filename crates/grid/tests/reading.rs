//! What the forgiving reader accepts, warns of and refuses.

use std::io::{self, Read};

use meltgrid_grid::{
    Backend, Cheese, Grid, Iceberg, Lake, Malformed, ReadError, Reader, Reading, Rule,
};

const LAKE: &str = "3 4\nL.XX\nXXXX\n.X.L\n";
const ICEBERG: &str = "4 5\n0 0 0 0 0\n0 10 1 0 0\n0 0 7 3 0\n0 0 0 0 0\n";

fn read<G: Grid>(text: impl AsRef<[u8]>) -> Result<Reading<G>, Box<Malformed>> {
    let on = |backend| match Reader::new().backend(backend).read::<G>(text.as_ref()) {
        Ok(reading) => Ok(reading),
        Err(ReadError::Malformed(fault)) => Err(fault),
        Err(error) => panic!("{error}"),
    };
    assert_eq!(on(Backend::PLAIN), on(Backend::best()));
    on(Backend::PLAIN)
}

/// Asserts the grid, and the lines that are warned of.
#[track_caller]
fn reads_as<G: Grid>(text: impl AsRef<[u8]>, clean: &str, warned: &[usize]) {
    let reading = read::<G>(text).unwrap();
    assert_eq!(reading.grid.to_string(), clean);
    assert_eq!(Vec::from_iter(reading.warnings.iter().map(|warning| warning.place.line)), warned);
}

#[track_caller]
fn both_survive<T: AsRef<[u8]>>(change: impl Fn(&str) -> T) {
    reads_as::<Lake>(change(LAKE), LAKE, &[]);
    reads_as::<Iceberg>(change(ICEBERG), ICEBERG, &[]);
}

/// Asserts the rule and the whole message, and returns the hint.
#[track_caller]
fn refuses<G: Grid>(text: impl AsRef<[u8]>, rule: Rule, message: &str) -> String {
    let fault = read::<G>(text).unwrap_err();
    assert_eq!((fault.rule, fault.to_string().as_str()), (rule, message));
    fault.hint.unwrap_or_default()
}

fn headless(text: &str) -> String {
    text.split_once('\n').unwrap().1.to_owned()
}

#[test]
fn any_line_ends() {
    both_survive(|text| text.replace('\n', "\r\n"));
    both_survive(|text| text.replace('\n', "\r"));
    both_survive(|text| text.replacen('\n', "\r", 1).replacen('\n', "\r\n", 1));
    both_survive(|text| text.trim_end().to_owned());
}

#[test]
fn blank_lines_and_spaces() {
    both_survive(|text| format!("\n \n{}", text.replace('\n', "\n\n")));
    both_survive(|text| text.replace('\n', "  \n \t"));
    both_survive(|text| text.replace(' ', "   "));
    both_survive(|text| text.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n\u{3000}"));
    both_survive(|text| text.chars().flat_map(|c| [c, '\u{200b}']).collect::<String>());
}

#[test]
fn a_lake_saved_by_a_spreadsheet() {
    for separator in [",", ";", "\t", ", "] {
        let text = "3,4,,\nL,.,X,X\nX,X,X,X\n.,X,.,L,\n".replace(',', separator);
        reads_as::<Lake>(text, LAKE, &[]);
    }
    refuses::<Lake>(
        "1,3\nL,,L",
        Rule::Cell,
        "line 2, column 3: found an empty cell, expected `.`, `X` or `L`",
    );
}

#[test]
fn byte_order_marks() {
    both_survive(|text| format!("\u{feff}{text}"));
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        both_survive(|text| {
            let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
            text.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>()
        });
    }
}

#[test]
fn lakes_in_lower_case_or_spaced_out() {
    reads_as::<Lake>(LAKE.to_lowercase() + ",,,\n", LAKE, &[]);
    reads_as::<Lake>("3 4\nL . X X\nX\tX\tX\tX\n. x . l\n", LAKE, &[]);
}

#[test]
fn numbers_from_spreadsheets() {
    for separator in ["\t", ",", ";", ", "] {
        let text = ICEBERG.replace(' ', separator);
        reads_as::<Iceberg>(&text, ICEBERG, &[]);
        let padded = text.replace('\n', &format!("{}\n", separator.repeat(3)));
        reads_as::<Iceberg>(padded + ",,,,\n", ICEBERG, &[]);
    }
}

#[test]
fn cheese_with_no_separators() {
    let clean = "3 4\n0 0 0 0\n0 1 0 0\n0 0 0 0\n";
    reads_as::<Cheese>("3 4\n0000\n0100\n0 0 0 0\n", clean, &[]);
    reads_as::<Cheese>("0000\n0100\n0000", clean, &[]);
    reads_as::<Cheese>(format!("{clean}10"), clean, &[5]);
    assert_eq!(read::<Cheese>(format!("{clean}0000")).unwrap_err().rule, Rule::RowCount);
    refuses::<Cheese>(
        "3 4\n0000\n0200\n",
        Rule::Cell,
        "line 3, column 2: found `2`, expected 0 or 1",
    );
    refuses::<Cheese>(
        "3 4\n0000\n0 10 0\n",
        Rule::Cell,
        "line 3, column 3: found `10`, expected 0 or 1",
    );
    let border = "line 2, column 4: found 1 on the border, expected a border of zeros";
    refuses::<Cheese>("0000\n0101\n0000", Rule::Border, border);
    assert!(read::<Cheese>(ICEBERG).unwrap_err().hint.unwrap().contains("`iceberg`"));
}

#[test]
fn no_header() {
    both_survive(headless);
    both_survive(|text| format!("\n{}\n\n", headless(text).replace('\n', "\r\n")));
    reads_as::<Lake>("LL", "1 2\nLL\n", &[]);
    reads_as::<Lake>("L\nL", "2 1\nL\nL\n", &[]);
}

#[test]
fn no_header_forgives_nothing_among_the_rows() {
    let hint = refuses::<Lake>(
        "LX\nXXX\nXL",
        Rule::RowWidth,
        "line 2, column 3: found a row of 3 cells, expected 2 cells",
    );
    assert_eq!(hint, "line 1 is no header `ROWS COLS`, so it was read as a row");
    refuses::<Lake>(
        "LX\n\nXL",
        Rule::RowCount,
        "line 3, column 1: found more text after a blank line, expected one unbroken block of rows",
    );
    refuses::<Lake>(
        "LX\nXL\nend",
        Rule::Cell,
        "line 3, column 1: found `e`, expected `.`, `X` or `L`",
    );
    refuses::<Lake>(
        "LXO\nXXL",
        Rule::Cell,
        "line 1, column 3: found `O`, expected `.`, `X` or `L`",
    );
    refuses::<Lake>(
        "Lake\nLX\nXL\n2 2",
        Rule::Header,
        "line 1, column 1: found `Lake`, expected a header `ROWS COLS`",
    );
}

#[test]
fn titles_and_notes() {
    reads_as::<Lake>(format!("Example 1\n예제 입력\n{LAKE}"), LAKE, &[1]);
    reads_as::<Lake>([b"\xbf\xb9\xc1\xa6\n", LAKE.as_bytes()].concat(), LAKE, &[1]);
    reads_as::<Lake>(format!("```\n{LAKE}```\nanswer: 1\n"), LAKE, &[1, 6]);
    reads_as::<Lake>(format!("Title\n...\n{LAKE}XL ok"), LAKE, &[1, 7]);
    reads_as::<Iceberg>(format!("1\n{ICEBERG}\n2\n"), ICEBERG, &[1, 8]);
    reads_as::<Iceberg>(format!("2573\n{ICEBERG}from 2 of 3"), ICEBERG, &[1, 7]);
    let warning = &read::<Lake>(format!("{LAKE}  done")).unwrap().warnings[0];
    assert_eq!(warning.to_string(), "line 5, column 3: ignored the text after the last row");
}

#[test]
fn a_few_long_rows_are_cut() {
    reads_as::<Lake>("3 4\nL.XX\nXXXX.X\n.X.L\n", LAKE, &[3]);
    reads_as::<Lake>("3 4\nL.XXX\nXXXX\n.X.L\n", LAKE, &[2]);
    reads_as::<Iceberg>(ICEBERG.replace("3 0", "3 0 0 0"), ICEBERG, &[4]);

    let text = format!("40 2\nLL\n{}{}", "XXX\n".repeat(19), "XX\n".repeat(20));
    let clean = format!("40 2\nLL\n{}", "XX\n".repeat(39));
    reads_as::<Lake>(text, &clean, &Vec::from_iter(3..=13));
}

#[test]
fn long_rows_that_matter_are_refused() {
    let message = "line 3, column 5: found a row of 5 cells, expected 4 cells";
    refuses::<Lake>("3 4\nL.XX\nXXXXL\n.X.L\n", Rule::RowWidth, message);
    let hint = refuses::<Lake>("4 4\nL.XX\nXXXXX\n.X.L.\nXXXX", Rule::RowWidth, message);
    assert_eq!(hint, "most rows must be as wide as the header says");
    refuses::<Iceberg>(
        ICEBERG.replace("3 0", "3 0 2"),
        Rule::RowWidth,
        "line 4, column 11: found a row of 6 cells, expected 5 cells",
    );
}

#[test]
fn short_missing_and_extra_rows() {
    let hint = refuses::<Lake>(
        "3 4\nL.XX\nXXX\n.X.L\n",
        Rule::RowWidth,
        "line 3, column 4: found a row of 3 cells, expected 4 cells",
    );
    assert_eq!(hint, "");
    refuses::<Lake>(
        "3 4\nL.XX\n.X.L\n",
        Rule::RowCount,
        "line 4, column 1: found the end of the input after 2 rows, expected 3 rows",
    );
    let extra = "line 5, column 1: found an extra row, expected 3 rows, as the header says";
    refuses::<Lake>(format!("{LAKE}XXXX"), Rule::RowCount, extra);
    refuses::<Lake>(format!("{LAKE}XXOXXOXX"), Rule::RowCount, extra);
    refuses::<Lake>("3 4\nL.XX\nXXXX\nXXXX\n.X.L\n", Rule::RowCount, extra);
    refuses::<Iceberg>(ICEBERG.replacen('4', "3", 1), Rule::RowCount, extra);
    let spoilt = format!("{ICEBERG}0 0 o 0 0 o 0 0");
    assert_eq!(read::<Iceberg>(spoilt).unwrap_err().rule, Rule::RowCount);
}

#[test]
fn a_header_that_is_swapped_or_fits_no_row() {
    let hint = refuses::<Lake>(
        LAKE.replace("3 4", "4 3"),
        Rule::RowWidth,
        "line 2, column 4: found a row of 4 cells, expected 3 cells",
    );
    assert_eq!(hint, "is the header swapped? Rows come first: `3 4`");
    let hint = refuses::<Iceberg>(
        ICEBERG.replace("4 5", "5 4"),
        Rule::RowWidth,
        "line 2, column 9: found a row of 5 cells, expected 4 cells",
    );
    assert_eq!(hint, "is the header swapped? Rows come first: `4 5`");
    refuses::<Lake>(
        "9 2\nLLX\n",
        Rule::RowWidth,
        "line 2, column 3: found a row of 3 cells, expected 2 cells",
    );
}

#[test]
fn bad_cells() {
    let letters = "expected `.`, `X` or `L`";
    for (cell, found) in
        [("O", "`O`"), ("|", "`|`"), ("Х", "`Х` (U+0425)"), ("\x1b", r"`\u{1b}` (U+001B)")]
    {
        let message = format!("line 2, column 3: found {found}, {letters}");
        refuses::<Lake>(format!("1 4\nLX{cell}L"), Rule::Cell, &message);
    }
    let message = format!("line 2, column 2: found bytes that are not UTF-8, {letters}");
    refuses::<Lake>(b"1 3\nL\xffL", Rule::Cell, &message);
    for (cell, found) in [("11", "`11`"), ("100", "`100`"), ("07", "`07`"), ("-1", "`-`")] {
        let message = format!("line 4, column 5: found {found}, expected a height from 0 to 10");
        refuses::<Iceberg>(ICEBERG.replace('7', cell), Rule::Cell, &message);
    }
    for separator in [",", ";", "\t"] {
        refuses::<Iceberg>(
            ICEBERG.replace(' ', separator).replace('7', ""),
            Rule::Cell,
            "line 4, column 5: found an empty cell, expected a height from 0 to 10",
        );
    }
}

#[test]
fn a_second_grid() {
    let message = "line 6, column 1: found a second header, expected one grid per input";
    refuses::<Lake>(format!("{LAKE}Next:\n{LAKE}"), Rule::OneGrid, message);
    refuses::<Iceberg>(ICEBERG.repeat(2), Rule::OneGrid, message);
}

#[test]
fn not_exactly_two_swans() {
    let two = "expected exactly two swans (`L`)";
    refuses::<Lake>("1 2\n..", Rule::Swans, &format!("line 1, column 1: found 0 swans, {two}"));
    refuses::<Lake>("1 2\nL.", Rule::Swans, &format!("line 1, column 1: found 1 swan, {two}"));
    let third = format!("line 3, column 3: found a third swan, {two}");
    refuses::<Lake>("2 2\nLL\n. L", Rule::Swans, &third);
}

#[test]
fn ice_on_the_border() {
    for (rows, line, column) in [
        ("0 4 0\n0 0 0\n0 0 0", 1, 3),
        ("0 0 0\n4 0 0\n0 0 0", 2, 1),
        ("0 0 0\n0 10 4\n0 0 0", 2, 6),
        ("0 0 0\n0 0 0\n0 4 0", 3, 3),
    ] {
        for (header, offset) in [("", 0), ("3 3\n", 1)] {
            let place = format!("line {}, column {column}", line + offset);
            let message = format!("{place}: found 4 on the border, expected a border of zeros");
            refuses::<Iceberg>(format!("{header}{rows}\n"), Rule::Border, &message);
        }
    }
}

#[test]
fn another_puzzles_file() {
    assert!(read::<Iceberg>(LAKE).unwrap_err().hint.unwrap().contains("`swans`"));
    assert!(read::<Lake>(ICEBERG).unwrap_err().hint.unwrap().contains("`iceberg`"));
    assert!(read::<Lake>(headless(ICEBERG)).unwrap_err().hint.unwrap().contains("`iceberg`"));
    assert!(read::<Iceberg>("3 3\n000\n010\n000").unwrap_err().hint.unwrap().contains("`cheese`"));
    assert!(read::<Lake>("2 3\n0 7 0").unwrap_err().hint.unwrap().contains("`iceberg`"));
    assert!(read::<Lake>("2 3\n010").unwrap_err().hint.unwrap().contains("`cheese`"));
    assert_eq!(read::<Lake>("2 3\n7").unwrap_err().hint, None);
    assert!(read::<Lake>("1\0 \x002\0").unwrap_err().hint.unwrap().contains("UTF-16"));
}

#[test]
fn an_empty_file() {
    for text in ["", "\n \r\n", "\u{feff}"] {
        let message = "line 1, column 1: found an empty input, expected a header `ROWS COLS`";
        refuses::<Lake>(text, Rule::Header, message);
    }
}

#[test]
fn impossible_sides() {
    for (header, column, side) in [
        ("0 5", 1, "0"),
        ("5 16385", 3, "16385"),
        ("1 99999999999999999999", 3, "99999999999999999999"),
    ] {
        let message = format!(
            "line 1, column {column}: found a side of `{side}`, expected sides from 1 to 16384"
        );
        refuses::<Lake>(header, Rule::Size, &message);
    }
    assert_eq!(read::<Lake>(format!("LL{}", ".".repeat(16_383))).unwrap_err().rule, Rule::Size);
    assert_eq!(read::<Lake>(format!("LL{}", ".".repeat(16_382))).unwrap().grid.size().cols, 16_384);
    assert_eq!(read::<Iceberg>("16384 16384\n").unwrap_err().rule, Rule::RowCount);
}

/// The text, over and over.
struct Endless(std::iter::Cycle<std::slice::Iter<'static, u8>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| *self.0.next().unwrap());
        Ok(buffer.len())
    }
}

#[test]
fn endless_input_is_refused() {
    for (start, again, rule) in [
        ("", &b"X"[..], Rule::TextLimit),
        ("", b"\n", Rule::TextLimit),
        ("", b"title\n", Rule::TextLimit),
        ("3 4\n", b" ", Rule::TextLimit),
        (LAKE, b"\n", Rule::TextLimit),
        (LAKE, b"a\n", Rule::TextLimit),
        ("", b"X\n", Rule::Size),
    ] {
        match Reader::new().read::<Lake>(start.as_bytes().chain(Endless(again.iter().cycle()))) {
            Err(ReadError::Malformed(fault)) => assert_eq!(fault.rule, rule, "{start:?} {again:?}"),
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn text_limits_are_exact() {
    const MB: usize = 1 << 20;
    let padded = |length: usize| format!("1 2\nLL{}\n", " ".repeat(length - 2));
    assert!(read::<Lake>(padded(MB)).is_ok());
    assert_eq!(read::<Lake>(padded(MB + 1)).unwrap_err().rule, Rule::TextLimit);
    let noted = |length: usize| format!("{LAKE}{}\n", "a".repeat(length - 1));
    assert!(read::<Lake>(noted(MB)).is_ok());
    assert_eq!(read::<Lake>(noted(MB + 1)).unwrap_err().rule, Rule::TextLimit);
}

/// Fails its first read in the given way, and then ends.
struct Failing(Option<io::ErrorKind>);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
    }
}

#[test]
fn a_terminal_is_not_read_past_the_last_row() {
    for text in [LAKE.to_owned(), LAKE.replace('\n', "\r"), headless(LAKE) + "\n"] {
        let source = || text.as_bytes().chain(Failing(Some(io::ErrorKind::WouldBlock)));
        let reading = Reader::new().interactive(true).read::<Lake>(source()).unwrap();
        assert_eq!(reading.grid.to_string(), LAKE);
        assert!(matches!(Reader::new().read::<Lake>(source()), Err(ReadError::Io(_))));
    }
}

#[test]
fn an_interrupted_read_is_retried() {
    let (start, rest) = LAKE.as_bytes().split_at(7);
    let source = start.chain(Failing(Some(io::ErrorKind::Interrupted))).chain(rest);
    assert_eq!(Reader::new().read::<Lake>(source).unwrap().grid.to_string(), LAKE);
}

#[test]
fn a_long_line_is_shown_as_a_window() {
    let place = read::<Lake>(format!("1 201\n{0}?{0}", "X".repeat(100))).unwrap_err().place;
    assert_eq!(place.column, 101);
    assert_eq!(place.excerpt, format!("…{}?{}…", "X".repeat(36), "X".repeat(35)));
    assert!(place.excerpt[place.excerpt_offset..].starts_with('?'));
    assert_eq!(read::<Lake>("1 3\nL?L").unwrap_err().place.excerpt, "L?L");
}
