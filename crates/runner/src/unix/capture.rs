//! Keeps a bounded part of what a program prints.

use std::io::{self, PipeReader, Read};
use std::os::fd::{AsFd, BorrowedFd};

/// Keeps the first and the last bytes of a pipe: compilers say what matters first, crashes last.
pub struct Capture {
    pipe: Option<PipeReader>,
    head: Vec<u8>,
    head_size: usize,
    tail: Vec<u8>,
    total: usize,
}

const TAIL_SIZE: usize = 4096;

impl Capture {
    pub fn new(pipe: PipeReader, head_size: usize) -> Self {
        Self { pipe: Some(pipe), head: Vec::new(), head_size, tail: Vec::new(), total: 0 }
    }

    /// The pipe, until it closes.
    pub fn pipe(&self) -> Option<BorrowedFd<'_>> {
        self.pipe.as_ref().map(AsFd::as_fd)
    }

    pub fn overflowed(&self) -> bool {
        self.total > self.head_size
    }

    /// Reads once from a pipe that is ready.
    pub fn read(&mut self) -> io::Result<()> {
        let mut buffer = [0; 1 << 14];
        let Some(pipe) = &mut self.pipe else { return Ok(()) };
        let count = pipe.read(&mut buffer)?;
        if count == 0 {
            self.pipe = None;
        }
        let (head, tail) = buffer[..count].split_at(count.min(self.head_size - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(tail);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL_SIZE));
        self.total += count;
        Ok(())
    }

    pub fn into_text(self) -> String {
        let gap: &[u8] =
            if self.total > self.head.len() + self.tail.len() { b"\n[...]\n" } else { b"" };
        String::from_utf8_lossy(&[&self.head, gap, &self.tail].concat()).into_owned()
    }
}
