//! What grids and cells tell about themselves.

use meltgrid_grid::{Cells, Lake, Size};

#[test]
fn neighbours_stay_inside_the_grid() {
    let neighbours = |cell| Vec::from_iter(Size::new(3, 4).neighbours(cell));
    assert_eq!(neighbours((0, 0)), [(0, 1), (1, 0)]);
    assert_eq!(neighbours((1, 1)), [(0, 1), (1, 0), (1, 2), (2, 1)]);
    assert_eq!(neighbours((2, 3)), [(1, 3), (2, 2)]);
}

#[test]
fn rows_come_first() {
    let cells = Cells::from_fn(Size::new(2, 3), |(row, col)| 10 * row + col);
    assert_eq!(cells.values(), [0, 1, 2, 10, 11, 12]);
    assert_eq!(format!("{:>5}", cells.size()), "  2x3");
}

#[test]
fn a_wide_lake_keeps_its_swans_and_water() {
    let ice = "X".repeat(64);
    let lake: Lake = format!("{ice}XL\nL{ice}.").parse().unwrap();
    assert_eq!(lake.swans(), [(0, 65), (1, 0)]);
    assert_eq!([lake.water_bits(0), lake.water_bits(1)], [[0, 2], [1, 2]]);
}

#[test]
#[should_panic(expected = "outside the grid")]
fn a_column_past_the_end_is_not_the_next_row() {
    let _ = Cells::filled(Size::new(3, 3), 0)[(0, 3)];
}
