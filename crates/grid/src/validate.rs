//! A judge's validator: strict to the byte, and independent of the forgiving reader.

use std::io::Read;

use crate::build::Builder;
use crate::error::counted;
use crate::notation::{LETTERS, Notation};
use crate::place::{described, quoted};
use crate::{Backend, Grid, Malformed, Place, ReadError, Rule, Violation};

/// Reads an input that is exactly in the judge's format and within the judge's constraints.
///
/// ```
/// use meltgrid_grid::{Lake, validate};
///
/// assert!(validate::<Lake>(&b"1 2\nLL\n"[..]).is_ok());
/// let error = validate::<Lake>(&b"1 2\nLL"[..]).unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 3: found the end of the input, expected a line feed");
/// ```
pub fn validate<G: Grid>(source: impl Read) -> Result<G, ReadError> {
    // No valid input is this long, so a fault lies in what is read.
    let enough = 3 * G::JUDGE.sides.end().pow(2) + 1024;
    let mut text = Vec::new();
    source.take(enough as u64).read_to_end(&mut text)?;
    Ok(Cursor { text: &text, at: 0 }.grid()?)
}

type Checked<T> = Result<T, Box<Malformed>>;

struct Cursor<'a> {
    text: &'a [u8],
    at: usize,
}

impl<'a> Cursor<'a> {
    fn grid<G: Grid>(&mut self) -> Checked<G> {
        let rows = self.side::<G>()?;
        self.expect(b' ', "one space")?;
        let cols = self.side::<G>()?;
        self.expect(b'\n', "a line feed")?;

        let mut builder = Builder::<G>::new(cols, Backend::best());
        for row in 0..rows {
            if self.at == self.text.len() {
                let expected = format!("row {} of {rows}", row + 1);
                return Err(self.unexpected(Rule::RowCount, &expected));
            }
            let cells = self.row(G::NOTATION, cols)?;
            builder.push(&cells).map_err(|fault| self.locate(fault, G::NOTATION))?;
        }
        if let Some(next) = self.text.get(self.at) {
            let rule = if next.is_ascii_whitespace() { Rule::Layout } else { Rule::RowCount };
            let expected = format!("the end of the input after {}", counted(rows, "row"));
            return Err(self.unexpected(rule, &expected));
        }
        let grid = builder.finish().and_then(|grid| grid.check_judge().map(|()| grid));
        grid.map_err(|fault| self.locate(fault, G::NOTATION))
    }

    fn side<G: Grid>(&mut self) -> Checked<usize> {
        let digits = String::from_utf8_lossy(self.digits());
        if digits.is_empty() {
            return Err(self.unexpected(Rule::Header, "a header `ROWS COLS`"));
        }
        match digits.parse() {
            Ok(side) if G::JUDGE.sides.contains(&side) && !digits.starts_with('0') => {
                self.at += digits.len();
                Ok(side)
            }
            _ => Err(Violation::side(quoted(&digits), &G::JUDGE.sides).at(self.place(self.at))),
        }
    }

    fn row(&mut self, notation: Notation, cols: usize) -> Checked<Vec<u8>> {
        let wrong_width = |cursor: &Self, found: String| {
            Violation::new(Rule::RowWidth, found, counted(cols, "cell")).at(cursor.place(cursor.at))
        };
        let mut cells = Vec::with_capacity(cols);
        for col in 0..cols {
            if matches!(self.text.get(self.at), None | Some(b'\n')) {
                return Err(wrong_width(self, format!("a row of {}", counted(col, "cell"))));
            }
            if col > 0 && notation != Notation::Letters {
                self.expect(b' ', "one space")?;
            }
            cells.push(self.cell(notation)?);
        }
        match self.text[self.at..] {
            [b'.' | b'X' | b'L', ..] | [b' ', b'0'..=b'9', ..] => {
                Err(wrong_width(self, "a longer row".into()))
            }
            _ => self.expect(b'\n', "a line feed").map(|()| cells),
        }
    }

    fn cell(&mut self, notation: Notation) -> Checked<u8> {
        let next = self.text.get(self.at);
        let (value, length) = match notation {
            Notation::Letters => {
                (LETTERS.iter().position(|letter| Some(letter) == next).map(|i| i as u8), 1)
            }
            Notation::Numbers { .. } => (notation.number(self.digits()), self.digits().len()),
        };
        if let Some(value) = value {
            self.at += length;
            return Ok(value);
        }
        let blank = next.is_some_and(u8::is_ascii_whitespace);
        let rule = if blank { Rule::Layout } else { Rule::Cell };
        Err(self.unexpected(rule, &notation.expected_cell()))
    }

    fn digits(&self) -> &'a [u8] {
        let rest = &self.text[self.at..];
        &rest[..rest.iter().take_while(|byte| byte.is_ascii_digit()).count()]
    }

    fn expect(&mut self, byte: u8, name: &str) -> Checked<()> {
        if self.text.get(self.at) != Some(&byte) {
            return Err(self.unexpected(Rule::Layout, name));
        }
        self.at += 1;
        Ok(())
    }

    fn unexpected(&self, rule: Rule, expected: &str) -> Box<Malformed> {
        let found = match String::from_utf8_lossy(&self.text[self.at..]).chars().next() {
            None => "the end of the input".into(),
            Some('\n') => "a line feed".into(),
            Some('0'..='9') => quoted(&String::from_utf8_lossy(self.digits())),
            Some(other) => described(other),
        };
        let from_windows = self.text.get(self.at) == Some(&b'\r');
        Violation::new(rule, found, expected)
            .at(self.place(self.at))
            .or_hint(from_windows.then_some("save the file with LF line ends"))
    }

    /// Places a fault at its cell, or at the header if it has none.
    fn locate(&self, fault: Violation, notation: Notation) -> Box<Malformed> {
        let offset = fault.cell.map_or(0, |(row, col)| {
            let after = |byte, start: usize, count| {
                let found = memchr::memchr_iter(byte, &self.text[start..]).take(count).last();
                found.map_or(start, |index| start + index + 1)
            };
            let line = after(b'\n', 0, row + 1);
            if notation == Notation::Letters { line + col } else { after(b' ', line, col) }
        });
        fault.at(self.place(offset))
    }

    fn place(&self, offset: usize) -> Place {
        Place::in_text(self.text, offset)
    }
}
