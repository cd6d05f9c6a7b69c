//! Keeps each result as it comes, so that a run that was cut short can go on.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use meltgrid_report::style::shown;

use super::marks::Marks;
use crate::event::{Event, Listener};
use crate::files::STAGE_PREFIX;

/// A hidden file in the current folder, with one line of JSON for each program. Its name is a hash of all that a
/// result depends on besides the program, so other tests or limits never meet it.
pub struct Ledger {
    path: PathBuf,
    /// By the program's identity.
    earlier: HashMap<String, Marks>,
    has_failed: bool,
}

impl Ledger {
    pub fn open(circumstances: &str) -> Self {
        let path = PathBuf::from(format!("{STAGE_PREFIX}grade-{}", &circumstances[..16]));
        // The last line may have been cut short with the run.
        let bytes = fs::read(&path).unwrap_or_default();
        let lines = bytes.split(|&byte| byte == b'\n');
        let earlier = lines.filter_map(|line| serde_json::from_slice(line).ok()).collect();
        Self { path, earlier, has_failed: false }
    }

    pub fn earlier(&self, identity: &str) -> Option<&Marks> {
        self.earlier.get(identity)
    }

    pub fn add(&mut self, identity: &str, marks: &Marks, listener: Listener) {
        let line = format!("\n{}", serde_json::json!([identity, marks]));
        let file = File::options().create(true).append(true).open(&self.path);
        if let Err(error) = file.and_then(|mut file| file.write_all(line.as_bytes()))
            && !self.has_failed
        {
            self.has_failed = true;
            let path = shown(&self.path);
            listener(Event::Warning(format!(
                "cannot write {path}, so a run that is cut short will start again: {error}"
            )));
        }
    }

    /// Whether there is anything to go on from.
    pub fn has_results(&self) -> bool {
        self.path.exists()
    }

    /// Deletes it, once all results have been handed over.
    pub fn close(self) {
        let _ = fs::remove_file(&self.path);
    }
}
