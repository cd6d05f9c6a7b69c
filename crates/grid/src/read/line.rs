//! Lines as words, for formats that this crate does not know.

use std::borrow::Cow;

use super::plain::Words;
use crate::Place;

/// A line that is not blank, from a text in any of the forms that [`Reader`](crate::Reader) takes.
///
/// ```
/// let lines = meltgrid_grid::Line::read_all("\u{feff}\r\n7, 8\r\n".as_bytes(), 100)?;
/// assert_eq!(lines[0].words(true), [(0, "7".into()), (3, "8".into())]);
/// assert_eq!(lines[0].place(3).to_string(), "line 2, column 4");
/// # Ok::<(), meltgrid_grid::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Line {
    pub(super) number: usize,
    text: Vec<u8>,
}

impl Line {
    /// A line by its number from 1, and its bytes without the line's end.
    #[doc(hidden)]
    pub fn new(number: usize, text: &[u8]) -> Self {
        Self { number, text: text.into() }
    }

    /// Its bytes, without the line's end.
    #[doc(hidden)]
    pub fn bytes(&self) -> &[u8] {
        &self.text
    }

    /// The runs of text between spaces and tabs, and if asked between commas and semicolons too,
    /// each with the number of characters before it.
    pub fn words(&self, at_punctuation: bool) -> Vec<(usize, String)> {
        Words::split_at(&self.text, at_punctuation).placed()
    }

    /// Whether it holds nothing but commas, semicolons and spaces.
    pub fn is_punctuation(&self) -> bool {
        self.split().is_blank()
    }

    /// The place of a separator that has no word before it, and one after it.
    pub fn empty_cell(&self, at_punctuation: bool) -> Option<usize> {
        Words::split_at(&self.text, at_punctuation).empty_cell
    }

    /// The place `index` characters into the line, or its end if that comes first.
    pub fn place(&self, index: usize) -> Place {
        Place::new(self.number, &self.text, index)
    }

    /// The place where its text starts.
    pub(super) fn start(&self) -> Place {
        self.place(self.split().start())
    }

    pub(super) fn split(&self) -> Words {
        Words::split(&self.text)
    }

    pub(super) fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.text)
    }
}
