//! Asks the compiled Lean models. `crates/proof/lean/Main.lean` describes the questions.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use meltgrid_grid::{Cells, Lake};
use meltgrid_proof::iceberg::Fate;

use crate::Puzzle;
use crate::certificate::{Certificate, Claim};
use crate::sketch::{LETTERS, Sketched};

const PROGRAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../proof/lean/.lake/build/bin/models");

pub struct Lean {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Lean {
    pub fn start() -> Self {
        let started = Command::new(PROGRAM).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = started.expect("`make prove` builds the Lean models");
        let replies = BufReader::new(process.stdout.take().unwrap());
        Self { process, replies }
    }

    /// The result, in the words with which `{:?}` prints that of a Rust checker.
    pub fn check(&mut self, certificate: &Certificate) -> String {
        let (topic, step) = match certificate.claim {
            Claim::SwansMeet(day) => ("swans meet", day),
            Claim::Iceberg(Fate::Splits(year)) => ("iceberg splits", year),
            Claim::Iceberg(Fate::MeltsAway(year)) => ("iceberg melts away", year),
            Claim::CheeseIsGone(hour) => ("cheese is gone", hour),
        };
        self.ask([
            &widened(topic.as_bytes()),
            &[certificate.cols as u32, step],
            &widened(&certificate.cells),
            &certificate.times,
            &certificate.order,
        ])
    }

    /// The reply to a question that needs only a grid, such as `is valid`.
    pub fn ask_about<P: Puzzle>(&mut self, question: &str, cells: &Cells) -> String {
        let topic = format!("{} {question}", P::NAME);
        // The specification has a lake's letters. A value that has no letter stays as it is.
        let is_lake = P::Grid::MARKER == Some(Lake::SWAN);
        let letter = |cell: u8| *LETTERS.get(usize::from(cell)).unwrap_or(&cell);
        let cells = cells.map(|cell| if is_lake { letter(cell) } else { cell });
        let cols = cells.size().cols as u32;
        self.ask([&widened(topic.as_bytes()), &[cols, 0], &widened(cells.values()), &[], &[]])
    }

    fn ask(&mut self, question: [&[u32]; 5]) -> String {
        self.send(&question).unwrap();
        self.replies.by_ref().lines().next().expect("Lean replies").unwrap()
    }

    fn send(&mut self, lists: &[&[u32]]) -> std::io::Result<()> {
        let mut bytes = Vec::new();
        for list in lists {
            bytes.extend((list.len() as u32).to_le_bytes());
            bytes.extend(list.iter().flat_map(|number| number.to_le_bytes()));
        }
        self.process.stdin.as_mut().unwrap().write_all(&bytes)
    }
}

impl Drop for Lean {
    fn drop(&mut self) {
        // If the process is gone already, the test has failed and says why.
        let _ = self.send(&[&[]]);
        let _ = self.process.wait();
    }
}

fn widened(bytes: &[u8]) -> Vec<u32> {
    bytes.iter().map(|&byte| byte.into()).collect()
}
