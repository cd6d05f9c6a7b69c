//! Lines as words, for formats that the crate does not know.

use meltgrid_grid::Line;

fn line(text: &str) -> Line {
    Line::read_all(text.as_bytes(), 100).unwrap().remove(0)
}

#[test]
fn words_keep_their_places() {
    let line = line(" 백조,b\t-1");
    assert_eq!(line.words(true), [(1, "백조".into()), (4, "b".into()), (6, "-1".into())]);
    assert_eq!(line.words(false), [(1, "백조,b".into()), (6, "-1".into())]);
}

#[test]
fn blank_lines_are_dropped_but_counted() {
    let lines = Line::read_all("\n \r\n1 2\n,;\n".as_bytes(), 100).unwrap();
    let found: Vec<_> =
        lines.iter().map(|line| (line.place(1).to_string(), line.is_punctuation())).collect();
    assert_eq!(found, [("line 3, column 2".into(), false), ("line 4, column 2".into(), true)]);
}

#[test]
fn two_separators_in_a_row_have_lost_a_cell() {
    assert_eq!(line("1,,2").empty_cell(true), Some(2));
    assert_eq!(line("1,,2").empty_cell(false), None);
    assert_eq!(line("1,2,,").empty_cell(true), None);
}

#[test]
fn the_limit_counts_every_line_and_its_end() {
    let read = |most_bytes| Line::read_all("12\n345\n".as_bytes(), most_bytes);
    assert_eq!(read(7).unwrap().len(), 2);
    let error = read(6).unwrap_err().to_string();
    assert!(error.contains("line 2") && error.contains("over 6 bytes"), "{error}");
}
