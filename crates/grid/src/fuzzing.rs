//! Makes a grid that the judge could give out of any bytes at all, for a fuzzer.
//!
//! The first bytes give the size, the background and the swans. Each further few paint a rectangle, so
//! that one mutation can open a channel or raise a wall.

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::{Cells, Cheese, Grid, Iceberg, Lake, Position, Size};

/// Larger grids would slow a fuzzer down. An iceberg of this area cannot have too much ice for the judge.
const MOST_CELLS: usize = 10_000;
/// A grid's sides are at most one of these, so that most grids are small and some are as long as can be.
const LONGEST_SIDES: [usize; 8] = [8, 8, 20, 20, 40, 70, 140, usize::MAX];
const MOST_RECTANGLES: usize = 200;

/// A lake of up to 10,000 cells.
impl<'a> Arbitrary<'a> for Lake {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let mut size = size_for::<Self>(bytes)?;
        if size.area() == 1 {
            size.cols = 2;
        }
        let first = bytes.int_in_range(0..=size.area() - 1)?;
        let second = (first + bytes.int_in_range(1..=size.area() - 1)?) % size.area();
        let mut cells = painted(bytes, size, Self::ICE)?;
        for swan in [first, second] {
            cells[(swan / size.cols, swan % size.cols)] = Self::SWAN;
        }
        Ok(Self::from_cells(&cells).expect("the swans are on two cells"))
    }
}

/// An iceberg in one piece, in a grid of up to 10,000 cells.
impl<'a> Arbitrary<'a> for Iceberg {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let (heights, anchor) = within_a_border::<Self>(bytes, Self::MAX_HEIGHT)?;
        let pieces = heights.pieces(|height| height > 0);
        let kept = |cell| if pieces[cell] == pieces[anchor] { heights[cell] } else { 0 };
        Ok(Self::from_cells(&Cells::from_fn(heights.size(), kept)).expect("the border is sea"))
    }
}

/// A board of any size that the judge allows, with some cheese on it.
impl<'a> Arbitrary<'a> for Cheese {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let (cells, _) = within_a_border::<Self>(bytes, 1)?;
        Ok(Self::from_cells(&cells).expect("the border is empty"))
    }
}

fn size_for<G: Grid>(bytes: &mut Unstructured) -> Result<Size> {
    let least = *G::JUDGE.sides.start();
    let longest = *bytes.choose(&LONGEST_SIDES)?.min(G::JUDGE.sides.end());
    let one = bytes.int_in_range(least..=longest)?;
    let other = bytes.int_in_range(least..=longest.min(MOST_CELLS / one))?;
    Ok(if bytes.arbitrary()? { Size::new(one, other) } else { Size::new(other, one) })
}

/// Cells with a border of zeros, and one of them that is sure not to be 0.
fn within_a_border<G: Grid>(bytes: &mut Unstructured, highest: u8) -> Result<(Cells, Position)> {
    let size = size_for::<G>(bytes)?;
    let inner = Size::new(size.rows - 2, size.cols - 2);
    let (row, col) = position(bytes, inner)?;
    let anchor = (row + 1, col + 1);
    let inside = painted(bytes, inner, highest)?;
    let mut cells = Cells::filled(size, 0);
    for (row, col) in inner.positions() {
        cells[(row + 1, col + 1)] = inside[(row, col)];
    }
    cells[anchor] = cells[anchor].max(1);
    Ok((cells, anchor))
}

fn painted(bytes: &mut Unstructured, size: Size, highest: u8) -> Result<Cells> {
    let mut cells = Cells::filled(size, bytes.int_in_range(0..=highest)?);
    for _ in 0..MOST_RECTANGLES {
        if bytes.is_empty() {
            break;
        }
        let (top, left) = position(bytes, size)?;
        let bottom = bytes.int_in_range(top..=size.rows - 1)?;
        let right = bytes.int_in_range(left..=size.cols - 1)?;
        let value = bytes.int_in_range(0..=highest)?;
        for row in top..=bottom {
            (left..=right).for_each(|col| cells[(row, col)] = value);
        }
    }
    Ok(cells)
}

fn position(bytes: &mut Unstructured, size: Size) -> Result<Position> {
    Ok((bytes.int_in_range(0..=size.rows - 1)?, bytes.int_in_range(0..=size.cols - 1)?))
}
