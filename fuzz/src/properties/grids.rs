//! What must hold of the built-in puzzles' parser and solvers, for any bytes at all.

use std::io::{self, Read};
use std::sync::LazyLock;

use meltgrid_verify::grid::{Backend, Cells, Grid, Lake, ReadError, Reader, Size, validate};
use meltgrid_verify::task::agreement::Lineup;
use meltgrid_verify::{Cheeses, Icebergs, Puzzle, Swans};

/// [`reading`], where the first byte picks the puzzle: `c` is cheese, `i` iceberg, and `s` swans.
pub fn parser(bytes: &[u8]) {
    match bytes.split_first() {
        Some((b'c', text)) => reading::<Cheeses>(text),
        Some((b'i', text)) => reading::<Icebergs>(text),
        Some((_, text)) => reading::<Swans>(text),
        None => {}
    }
}

/// [`reading_by`] one back end and one size of reads. The sum of the bytes picks both, so that every
/// input is plain text and nearly every mutation picks anew.
fn reading<P: Puzzle>(bytes: &[u8]) {
    static BACKENDS: LazyLock<Vec<Backend>> = LazyLock::new(Backend::available);
    let sum: usize = bytes.iter().copied().map(usize::from).sum();
    reading_by::<P>(bytes, &[BACKENDS[sum % BACKENDS.len()]], 1 + sum % 97);
}

/// Nothing panics; neither the back end nor the size of reads changes the result; what is accepted
/// survives writing and reading; and what is strictly valid reads the same forgivingly.
pub fn reading_by<P: Puzzle>(bytes: &[u8], backends: &[Backend], chunk: usize) {
    let read = |backend: Backend, chunk: usize| {
        let reading = Reader::new().backend(backend).read::<P::Grid>(Trickle { bytes, chunk });
        reading.map_err(|error| match error {
            ReadError::Malformed(fault) => fault,
            ReadError::Io(error) => panic!("bytes in memory cannot be read: {error}"),
        })
    };
    let plain = read(Backend::PLAIN, usize::MAX);
    for &backend in backends {
        assert_eq!(read(backend, chunk), plain, "on {}, {chunk} bytes at a time", backend.name());
    }

    if let Ok(reading) = &plain {
        let text = reading.grid.to_string();
        assert_eq!(text.parse::<P::Grid>().ok().as_ref(), Some(&reading.grid));
        assert_eq!(
            validate::<P::Grid>(text.as_bytes()).is_ok(),
            reading.grid.check_judge().is_ok()
        );
    }
    if let Ok(strict) = validate::<P::Grid>(bytes) {
        assert_eq!(strict.to_string().as_bytes(), bytes);
        let reading = plain.expect("a valid input is readable");
        assert_eq!((reading.grid, reading.warnings), (strict, Vec::new()));
    }
}

/// The bytes paint a grid, and the oracle, the proof and every solver on every back end agree on it.
///
/// Eight bytes give the puzzle, the sides, the background and the swans. Each further five paint
/// a rectangle, so one mutation can open a channel or raise a wall.
pub fn differential(bytes: &[u8]) {
    let Some((&[puzzle, rows, cols, background, swans @ ..], strokes)) =
        bytes.split_first_chunk::<8>()
    else {
        return;
    };
    let size = Size::new(1 + usize::from(rows) % 40, 2 + usize::from(cols) % 70);
    let at = |row: u8, col: u8| (usize::from(row) % size.rows, usize::from(col) % size.cols);
    let mut cells = Cells::filled(size, background);
    for &[row, col, height, width, value] in strokes.as_chunks().0 {
        let ((top, left), (height, width)) = (at(row, col), at(height, width));
        for row in top..size.rows.min(top + height + 1) {
            (left..size.cols.min(left + width + 1)).for_each(|col| cells[(row, col)] = value);
        }
    }

    match puzzle % 3 {
        0 => {
            let mut cells = cells.map(|value| value % 2);
            cells[at(swans[0], swans[1])] = Lake::SWAN;
            cells[at(swans[2], swans[3])] = Lake::SWAN;
            if at(swans[0], swans[1]) != at(swans[2], swans[3]) {
                agree::<Swans>(&cells);
            }
        }
        1 => agree::<Icebergs>(&bordered(&cells.map(|value| value % 11))),
        _ => agree::<Cheeses>(&bordered(&cells.map(|value| value % 2))),
    }
}

/// The cells inside a border of zeros.
pub fn bordered(cells: &Cells) -> Cells {
    let mut framed = Cells::filled(Size::new(cells.size().rows + 2, cells.size().cols + 2), 0);
    cells.size().positions().for_each(|(row, col)| framed[(row + 1, col + 1)] = cells[(row, col)]);
    framed
}

fn agree<P: Puzzle>(cells: &Cells) {
    let grid = P::Grid::from_cells(cells).expect("the painted grid is valid");
    let input = grid.into();
    let everyone = Lineup::ALL.on_every_backend();
    if everyone.compare(P::task(), &input, &mut |_| ()).agreed().is_none() {
        panic!("the solvers disagree on:\n{}", everyone.shrink(P::task(), &input));
    }
}

/// Gives out its bytes a few at a time, as a pipe may.
struct Trickle<'a> {
    bytes: &'a [u8],
    chunk: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.chunk);
        self.bytes.read(&mut buffer[..length])
    }
}
