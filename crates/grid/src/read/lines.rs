//! Splits a stream into lines through one small buffer, whatever its encoding and line ends.

use std::io::{ErrorKind, Read};
use std::ops::Range;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::Line;
use super::plain::Words;
use crate::{Place, ReadError, Rule, Violation};

/// The most bytes in a line, and in all the text around the rows.
pub const TEXT_LIMIT: usize = 1 << 20;

/// The buffer starts small for the sake of tiny inputs, and stays small enough for the cache.
const FIRST_BUFFER: usize = 1 << 12;
const STEADY_BUFFER: usize = 1 << 16;

pub struct Lines<'a> {
    source: DecodeReaderBytes<&'a mut dyn Read, [u8; 1024]>,
    buffer: Vec<u8>,
    current: Range<usize>,
    unread: Range<usize>,
    number: usize,
    /// Looking ahead for the LF of a CRLF could block, so it is skipped when it comes.
    after_cr: bool,
    exhausted: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a mut dyn Read) -> Result<Self, ReadError> {
        Ok(Self {
            source: DecodeReaderBytesBuilder::new()
                .utf8_passthru(true)
                .strip_bom(true)
                .build_with_buffer(source, [0; 1024])?,
            buffer: vec![0; FIRST_BUFFER],
            current: 0..0,
            unread: 0..0,
            number: 0,
            after_cr: false,
            exhausted: false,
        })
    }

    /// The current line, without its end.
    pub fn text(&self) -> &[u8] {
        &self.buffer[self.current.clone()]
    }

    /// A copy of the current line.
    pub fn line(&self) -> Line {
        Line::new(self.number, self.text())
    }

    /// The place `index` characters into the current line.
    pub fn place(&self, index: usize) -> Place {
        Place::new(self.number, self.text(), index)
    }

    /// Moves to the next line. At the end, that is an empty one and the result is false.
    pub fn advance(&mut self) -> Result<bool, ReadError> {
        self.number += 1;
        let mut searched = 0;
        let (length, line_end) = loop {
            if self.after_cr && !self.unread.is_empty() {
                self.unread.start += usize::from(self.buffer[self.unread.start] == b'\n');
                self.after_cr = false;
            }
            let unread = &self.buffer[self.unread.clone()];
            if let Some(index) = memchr::memchr2(b'\n', b'\r', &unread[searched..]) {
                break (searched + index, Some(unread[searched + index]));
            }
            searched = unread.len();
            if searched > TEXT_LIMIT || !self.refill()? {
                break (searched, None);
            }
        };
        self.current = self.unread.start..self.unread.start + length;
        self.unread.start = self.current.end + usize::from(line_end.is_some());
        self.after_cr = line_end == Some(b'\r');
        if length > TEXT_LIMIT {
            let fault = Violation::new(Rule::TextLimit, "a line of over 1 MB", "a row of a grid");
            return Err(fault.at(self.place(0)).into());
        }
        Ok(length > 0 || line_end.is_some())
    }

    fn refill(&mut self) -> Result<bool, ReadError> {
        let was_full = self.unread.end == self.buffer.len();
        if self.unread.start > 0 {
            self.buffer.copy_within(self.unread.clone(), 0);
            self.unread = 0..self.unread.len();
        }
        if was_full {
            self.buffer.resize(self.buffer.len().max(STEADY_BUFFER).max(2 * self.unread.end), 0);
        }
        while !self.exhausted {
            match self.source.read(&mut self.buffer[self.unread.end..]) {
                Ok(0) => self.exhausted = true,
                Ok(count) => {
                    self.unread.end += count;
                    return Ok(true);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(false)
    }
}

impl Line {
    /// Reads to the end, or refuses a text of over `most_bytes`.
    pub fn read_all(mut source: impl Read, most_bytes: usize) -> Result<Vec<Self>, ReadError> {
        let mut lines = Lines::new(&mut source)?;
        let mut all = Vec::new();
        let mut bytes = 0;
        while lines.advance()? {
            bytes += lines.text().len() + 1;
            if bytes > most_bytes {
                let fault =
                    Violation::new(Rule::TextLimit, format!("over {most_bytes} bytes"), "one grid");
                return Err(fault.at(lines.place(0)).into());
            }
            if !Words::split_at(lines.text(), false).is_blank() {
                all.push(lines.line());
            }
        }
        Ok(all)
    }
}
