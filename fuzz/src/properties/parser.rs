//! What must hold of the built-in puzzles' parser, for any bytes at all.
//!
//! The vector reader and the plain one split lines and read headers with the same code, so comparing them
//! is not enough. A text is also held to its own words, and to a copy that is saved in another way.
//! A fuzzer's inputs are short, so the ends of buffers and of long rows are reached on purpose.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Read};
use std::sync::LazyLock;

use meltgrid_verify::cases::dice::Dice;
use meltgrid_verify::grid::{
    Backend, Cells, Grid, Lake, Malformed, ReadError, Reader, Reading, Size, validate,
};
use meltgrid_verify::{Cheeses, Icebergs, Puzzle, Swans};

/// The sizes through which the reader's buffer grows, each with the inputs in a thousand that are moved there.
const BUFFER_ENDS: [(usize, usize); 2] = [(1 << 16, 10), (1 << 12, 150)];

/// The inputs in a thousand after which a wide grid is read.
const WIDE_GRIDS: usize = 100;

type Outcome<G> = Result<Reading<G>, Box<Malformed>>;

/// The first byte picks the puzzle: `c` is cheese, `i` iceberg, and `s` swans. The rest is a grid's text.
pub fn parser(bytes: &[u8]) {
    // Every other choice follows from the bytes, so that each mutation chooses anew.
    let dice = &mut Dice::new(BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes), 0);
    match bytes.split_first() {
        Some((b'c', text)) => reads_rightly::<Cheeses>(text, dice),
        Some((b'i', text)) => reads_rightly::<Icebergs>(text, dice),
        Some((_, text)) => reads_rightly::<Swans>(text, dice),
        None => {}
    }
}

fn reads_rightly<P: Puzzle>(text: &[u8], dice: &mut Dice) {
    static BACKENDS: LazyLock<Vec<Backend>> = LazyLock::new(Backend::available);
    let backend = dice.one_of(&BACKENDS);
    let outcome = reading_by::<P>(text, &[backend], dice.within(1..=97));
    if text.is_ascii() {
        reads_alike_when_saved_otherwise(text, &outcome, backend, dice);
    }
    if dice.per_mille(WIDE_GRIDS) {
        reads_a_wide_grid::<P>(backend, dice);
    }
}

/// A fuzzer seldom makes several long rows of one width. So such a grid is drawn, and read both as it is
/// and with one byte spoilt.
fn reads_a_wide_grid<P: Puzzle>(backend: Backend, dice: &mut Dice) {
    let grid = wide_grid::<P::Grid>(dice);
    let mut text = grid.to_string().into_bytes();
    let read_back = read::<P::Grid>(&text, backend, usize::MAX).map(|reading| reading.grid);
    assert_eq!(read_back.as_ref(), Ok(&grid), "on {}", backend.name());
    refuses_a_header_that_wraps(&grid, backend, dice);

    let mut at = dice.below(text.len());
    if dice.per_mille(500) {
        // The last bytes of a line are the tail of its last vector.
        at += text[at..].iter().position(|&byte| byte == b'\n').expect("every line ends");
        at = at.saturating_sub(dice.within(1..=3));
    }
    let spoilt = dice.one_of(b"0129 .XL/:?\n");
    if dice.per_mille(750) {
        text[at] = spoilt;
    } else {
        text.insert(at, spoilt);
    }
    _ = reading_by::<P>(&text, &[backend], usize::MAX);
}

/// Nothing panics; neither the back end nor the size of reads changes the result; what is accepted is what
/// the text says, and survives writing and reading; and what is strictly valid reads the same forgivingly.
pub fn reading_by<P: Puzzle>(text: &[u8], backends: &[Backend], chunk: usize) -> Outcome<P::Grid> {
    let plain = read::<P::Grid>(text, Backend::PLAIN, usize::MAX);
    for &backend in backends {
        let outcome = read(text, backend, chunk);
        assert_eq!(outcome, plain, "on {}, {chunk} bytes at a time", backend.name());
    }

    if let Ok(Reading { grid, warnings, .. }) = &plain {
        let written = grid.to_string();
        assert_eq!(written.parse::<P::Grid>().ok().as_ref(), Some(grid));
        assert_eq!(validate::<P::Grid>(written.as_bytes()).is_ok(), grid.check_judge().is_ok());
        if warnings.is_empty() && text.is_ascii() {
            assert_same_words(text, grid);
        }
    }
    if let Ok(strict) = validate::<P::Grid>(text) {
        assert_eq!(strict.to_string().as_bytes(), text);
        let reading = plain.as_ref().expect("a valid input is readable");
        assert!(reading.grid == strict && reading.warnings.is_empty(), "{reading:?}");
    }
    plain
}

/// A text from which nothing was left out has the grid's rows as its lines, perhaps under a true header.
fn assert_same_words(text: &[u8], grid: &impl Grid) {
    let found = words_by_line(text);
    let mut expected = words_by_line(grid.to_string().as_bytes());
    let header = expected.remove(0);
    let rows = if found.len() > expected.len() {
        let sides = found[0].iter().map(|side| side.trim_start_matches('0'));
        assert!(sides.eq(&header), "the header {:?} was read as {header:?}", found[0]);
        &found[1..]
    } else {
        &found
    };
    assert_eq!(rows.len(), expected.len(), "{grid}");
    for (found, expected) in rows.iter().zip(&expected) {
        // The cells of a lake, and of a cheese, may be written with spaces or without.
        let is_packed = found.len() == 1 || expected.len() == 1;
        let is_same = found == expected || (is_packed && found.concat() == expected.concat());
        assert!(is_same, "the row {found:?} was read as {expected:?}");
    }
}

fn words_by_line(text: &[u8]) -> Vec<Vec<String>> {
    let is_gap = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let words = |line: &str| {
        Vec::from_iter(line.split(is_gap).filter(|word| !word.is_empty()).map(str::to_uppercase))
    };
    let text = String::from_utf8_lossy(text);
    text.split(['\r', '\n']).map(words).filter(|words| !words.is_empty()).collect()
}

/// Other line ends change nothing. Nor does a blank line above, which can move the text across the end of
/// the reader's buffer.
fn reads_alike_when_saved_otherwise<G: Grid>(
    text: &[u8],
    outcome: &Outcome<G>,
    backend: Backend,
    dice: &mut Dice,
) {
    let line_end = dice.one_of(&["\n", "\r\n", "\r"]);
    let lines = String::from_utf8_lossy(text).replace("\r\n", "\n").replace('\r', "\n");
    let lines = format!("\n{lines}").replace('\n', line_end);
    let buffer_end = BUFFER_ENDS.into_iter().find(|&(_, share)| dice.per_mille(share));
    let spaces = buffer_end.map_or(0, |(end, _)| end.saturating_sub(dice.below(lines.len() + 1)));
    let saved = " ".repeat(spaces) + &lines;

    match (read::<G>(saved.as_bytes(), backend, usize::MAX), outcome) {
        (Ok(other), Ok(reading)) => {
            assert_eq!(
                (other.grid, other.warnings.len()),
                (reading.grid.clone(), reading.warnings.len())
            );
        }
        (Err(other), Err(fault)) => {
            assert_eq!((other.rule, &other.found), (fault.rule, &fault.found));
            let is_empty = fault.found == "an empty input";
            assert!(is_empty || other.place.line == fault.place.line + 1, "{other}, and {fault}");
        }
        (other, _) => panic!("{outcome:?}, but after {spaces} spaces with {line_end:?}: {other:?}"),
    }
}

/// Random cells in a few rows of up to 200, or now and then in a few columns.
fn wide_grid<G: Grid>(dice: &mut Dice) -> G {
    let size = Size::new(dice.within(3..=4), dice.within(3..=200));
    let is_turned = dice.per_mille(100);
    let heights = Cells::from_fn(size, |cell| {
        let is_inside = size.neighbours(cell).count() == 4;
        if is_inside { dice.below(14).min(10) as u8 } else { 0 }
    });
    let cheese = heights.map(|height| height % 2);
    let mut lake = Cells::from_fn(size, |_| dice.one_of(&[Lake::WATER, Lake::ICE]));
    for row in [0, size.rows - 1] {
        lake[(row, dice.below(size.cols))] = Lake::SWAN;
    }
    // The puzzle takes the first of these that keeps its rules.
    let turn = |cells: Cells| if is_turned { cells.transposed() } else { cells };
    let mut grids =
        [lake, heights, cheese].into_iter().map(turn).flat_map(|cells| G::from_cells(&cells));
    grids.next().expect("one of them is for this puzzle")
}

/// A side that is too large for some type of integer is not taken for a smaller one.
fn refuses_a_header_that_wraps<G: Grid>(grid: &G, backend: Backend, dice: &mut Dice) {
    let mut sides = [grid.size().rows as u128, grid.size().cols as u128];
    sides[dice.below(2)] += 1 << dice.one_of(&[8, 16, 32, 64]);
    let text = grid.to_string();
    let (_, rows) = text.split_once('\n').expect("a grid has a header");
    let text = format!("{} {}\n{rows}", sides[0], sides[1]);
    assert!(read::<G>(text.as_bytes(), backend, usize::MAX).is_err(), "{text}");
}

fn read<G: Grid>(bytes: &[u8], backend: Backend, chunk: usize) -> Outcome<G> {
    let reading = Reader::new().backend(backend).read(Trickle { bytes, chunk });
    reading.map_err(|error| match error {
        ReadError::Malformed(fault) => fault,
        ReadError::Io(error) => panic!("bytes in memory cannot be read: {error}"),
    })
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
