//! Shows an input in a message of bounded length, and keeps the whole of it in a file.

use std::fmt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::task::Input;

/// The most bytes that a message gives to the input, and to each answer.
const INPUT_BYTES: usize = 1800;
const ANSWER_BYTES: usize = 300;
/// Of an input that is too long, this many lines are shown, each cut to so many bytes.
const FIRST_LINES: usize = 12;
const LINE_BYTES: usize = 100;

/// Prints as the end of a message that leads up to an input.
#[derive(Clone)]
pub struct Evidence {
    shown: String,
    /// The file, or why it could not be written.
    file: Result<PathBuf, String>,
}

impl Evidence {
    pub fn of(input: &Input) -> Self {
        let text = input.to_string();
        let file = saved(&text).map_err(|error| error.to_string());
        if text.len() <= INPUT_BYTES {
            return Self { shown: format!("on this input:\n{text}"), file };
        }
        let lines = text.lines().take(FIRST_LINES).map(|line| cut(line, LINE_BYTES) + "\n");
        let start = String::from_iter(lines);
        Self { shown: format!("on an input of {} that starts:\n{start}", input.size()), file }
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref().ok()
    }
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.file {
            Ok(path) => write!(f, "{}The whole input is in {}", self.shown, path.display()),
            Err(why) => write!(f, "{}The input could not be saved: {why}", self.shown),
        }
    }
}

/// Says what the solver should have answered, and what it did.
pub fn mismatch<A: fmt::Debug>(expected: &A, got: &Result<A, String>) -> String {
    let brief = |answer: &dyn fmt::Debug| cut(&format!("{answer:?}"), ANSWER_BYTES);
    match got {
        Ok(got) => format!("expected {}, got {}", brief(expected), brief(got)),
        Err(message) => format!("expected {}, panicked with {}", brief(expected), brief(message)),
    }
}

/// Tells the user now. `eprintln!` would be captured until the test ends, and hidden if it passes.
pub fn say(notice: &str) {
    _ = writeln!(io::stderr(), "{notice}");
}

/// Writes a new file among the system's temporary ones.
fn saved(text: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("meltgrid-").suffix(".in").tempfile()?;
    file.write_all(text.as_bytes())?;
    Ok(file.into_temp_path().keep()?)
}

fn cut(text: &str, most_bytes: usize) -> String {
    match text.char_indices().find(|&(offset, _)| offset >= most_bytes) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
