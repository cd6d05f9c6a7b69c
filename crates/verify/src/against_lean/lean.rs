//! Asks the compiled Lean checkers. `crates/proof/lean/Main.lean` describes the questions.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use meltgrid_proof::iceberg::Fate;

use crate::certificate::{Certificate, Claim};

const PROGRAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../proof/lean/.lake/build/bin/checker");

pub struct Lean {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Lean {
    pub fn start() -> Self {
        let started = Command::new(PROGRAM).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = started.expect("`make prove` builds the Lean checkers");
        let replies = BufReader::new(process.stdout.take().unwrap());
        Self { process, replies }
    }

    /// The result, in the words with which `{:?}` prints that of a Rust checker.
    pub fn check(&mut self, certificate: &Certificate) -> String {
        let (kind, step) = match certificate.claim {
            Claim::SwansMeet(day) => (0, day),
            Claim::Iceberg(Fate::Splits(year)) => (1, year),
            Claim::Iceberg(Fate::MeltsAway(year)) => (2, year),
            Claim::CheeseIsGone(hour) => (3, hour),
        };
        let cells: Vec<u32> = certificate.cells.iter().map(|&cell| cell.into()).collect();
        let claim = [kind, certificate.cols as u32, step];
        self.send(&[&claim, &cells, &certificate.times, &certificate.order]).unwrap();
        self.replies.by_ref().lines().next().expect("the Lean checker replies").unwrap()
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
