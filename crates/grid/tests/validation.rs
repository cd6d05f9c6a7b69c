//! The strict validator, and the rules for grids that are built from cells.

use std::io::Read;

use meltgrid_grid::{
    Cells, Cheese, Grid, Iceberg, Lake, Malformed, ReadError, Rule, Size, validate,
};

#[track_caller]
fn fault_in<G: Grid>(text: &str) -> Box<Malformed> {
    let Err(ReadError::Malformed(fault)) = validate::<G>(text.as_bytes()) else {
        panic!("accepted")
    };
    fault
}

#[track_caller]
fn invalid<G: Grid>(text: &str, rule: &str, place: (usize, usize), found: &str) {
    let fault = fault_in::<G>(text);
    let seen = (fault.rule.name(), (fault.place.line, fault.place.column), fault.found.as_str());
    assert_eq!(seen, (rule, place, found));
}

fn block(rows: usize, cols: usize) -> Cells {
    let inside = |(row, col)| (1..=rows).contains(&row) && (1..=cols).contains(&col);
    Cells::from_fn(Size::new(rows + 2, cols + 2), |cell| if inside(cell) { 10 } else { 0 })
}

#[test]
fn layout_is_exact() {
    invalid::<Lake>("", "header", (1, 1), "the end of the input");
    invalid::<Lake>("\u{feff}1 2\nLL\n", "header", (1, 1), "a byte order mark");
    invalid::<Lake>("1  2\nLL\n", "header", (1, 3), "a space");
    invalid::<Lake>("1\t2\nLL\n", "layout", (1, 2), "a tab");
    invalid::<Lake>("1 2\r\nLL\r\n", "layout", (1, 4), "a carriage return");
    invalid::<Lake>("1 2\nLL", "layout", (2, 3), "the end of the input");
    invalid::<Lake>("1 2\nL L\n", "layout", (2, 2), "a space");
    invalid::<Lake>("1 2\nLL\n\n", "layout", (3, 1), "a line feed");
    invalid::<Iceberg>("3 3\n0 0 0 \n0 1 0\n0 0 0\n", "layout", (2, 6), "a space");
    invalid::<Iceberg>("3 3\n0 0 0\n0,1,0\n0 0 0\n", "layout", (3, 2), "`,`");
}

#[test]
fn only_a_carriage_return_earns_the_hint_about_line_ends() {
    let hints = ["1 2\r\nLL\r\n", "1 2 \nLL\n"].map(|text| fault_in::<Lake>(text).hint);
    assert_eq!(hints, [Some("save the file with LF line ends".into()), None]);
}

#[test]
fn endless_input_is_not_read_to_its_end() {
    let mut source = std::io::repeat(b'7').take(1 << 20);
    assert!(matches!(validate::<Cheese>(&mut source), Err(ReadError::Malformed(_))));
    assert!(source.limit() > 1 << 19);
}

#[test]
fn rows_and_cells() {
    invalid::<Lake>("1 2\nLl\n", "cell", (2, 2), "`l`");
    invalid::<Lake>("1 3\nLL\n", "row-width", (2, 3), "a row of 2 cells");
    invalid::<Lake>("1 2\nLLX\n", "row-width", (2, 3), "a longer row");
    invalid::<Lake>("2 2\nLL\n", "row-count", (3, 1), "the end of the input");
    invalid::<Lake>("1 2\nLL\nXX\n", "row-count", (3, 1), "`X`");
    invalid::<Lake>("2 2\nLL\n.L\n", "swans", (3, 2), "a third swan");
    invalid::<Lake>("1 2\nL.\n", "swans", (1, 1), "1 swan");
    invalid::<Iceberg>("3 3\n0 0 0 0\n", "row-width", (2, 6), "a longer row");
    invalid::<Iceberg>("3 3\n0 0 0\n0 11 0\n0 0 0\n", "cell", (3, 3), "`11`");
    invalid::<Iceberg>("3 3\n0 0 0\n0 01 0\n0 0 0\n", "cell", (3, 3), "`01`");
    invalid::<Iceberg>("3 3\n0 0 0\n0 10 1\n0 0 0\n", "border", (3, 6), "1 on the border");
}

#[test]
fn the_judges_constraints() {
    invalid::<Lake>("01 2\nLL\n", "size", (1, 1), "a side of `01`");
    invalid::<Lake>("1 1501\n", "size", (1, 3), "a side of `1501`");
    invalid::<Iceberg>("2 3\n", "size", (1, 1), "a side of `2`");
    invalid::<Iceberg>("3 3\n0 0 0\n0 0 0\n0 0 0\n", "amount", (1, 1), "0 cells other than 0");
    let two = "3 5\n0 0 0 0 0\n0 10 0 1 0\n0 0 0 0 0\n";
    invalid::<Iceberg>(two, "one-piece", (3, 8), "a second piece");

    let text = |rows, cols| Iceberg::from_cells(&block(rows, cols)).unwrap().to_string();
    assert!(validate::<Iceberg>(text(100, 100).as_bytes()).is_ok());
    assert!(validate::<Iceberg>(text(298, 1).as_bytes()).is_ok());
    invalid::<Iceberg>(&text(73, 137), "amount", (75, 411), "10001 cells other than 0");
    invalid::<Iceberg>(&text(298, 298), "amount", (36, 501), "88804 cells other than 0");
    let tall = Iceberg::from_cells(&block(299, 1)).unwrap().check_judge().unwrap_err();
    assert_eq!(tall.to_string(), "found a side of 301, expected sides from 3 to 300");
}

#[test]
fn the_judge_allows_a_full_cheese_but_not_an_empty_one() {
    let full = Cheese::from_cells(&block(98, 98).map(|height| height.min(1))).unwrap();
    assert_eq!(validate::<Cheese>(full.to_string().as_bytes()).unwrap(), full);
    invalid::<Cheese>(
        &format!("5 5\n{}", "0 0 0 0 0\n".repeat(5)),
        "amount",
        (1, 1),
        "0 cells other than 0",
    );
    invalid::<Cheese>("4 5\n", "size", (1, 1), "a side of `4`");
}

#[test]
fn cells_must_obey_the_rules() {
    let mut cells = block(2, 2);
    cells[(2, 1)] = 11;
    assert_eq!(
        Iceberg::from_cells(&cells).unwrap_err().to_string(),
        "row 3, column 2: found 11, expected a height from 0 to 10"
    );
    assert_eq!(Lake::from_cells(&Cells::filled(Size::new(1, 2), 3)).unwrap_err().rule, Rule::Cell);
    assert_eq!(Lake::from_cells(&Cells::filled(Size::new(0, 2), 0)).unwrap_err().rule, Rule::Size);
    assert!(Cells::from_values(Size::new(2, 2), vec![0; 3]).is_err());
}
