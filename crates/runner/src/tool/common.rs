//! Files that are made once, and then serve every build of a class.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use tempfile::TempDir;

use crate::Error;
use crate::temporary::temporary_folder;

/// Its clones share the files.
#[derive(Clone, Default)]
pub struct Common(Arc<Mutex<HashMap<&'static str, Slot>>>);

/// Each has a lock of its own, so that only those who need it wait while it is made.
type Slot = Arc<Mutex<State>>;

enum State {
    /// It has been asked for this often.
    Unmade(usize),
    Made(TempDir),
    Impossible,
}

impl Common {
    /// The folder that `make` has filled; `None` if the tool refused, and for the first `wait` who ask. Waiting
    /// spares a single program what only many repay.
    pub fn folder(
        &self,
        name: &'static str,
        wait: usize,
        make: impl FnOnce(&Path) -> Result<(), Error>,
    ) -> Result<Option<PathBuf>, Error> {
        let unmade = || Arc::new(Mutex::new(State::Unmade(0)));
        let state = self
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(name)
            .or_insert_with(unmade)
            .clone();
        let mut state = state.lock().unwrap_or_else(PoisonError::into_inner);
        if let State::Unmade(asked) = *state {
            *state = State::Unmade(asked + 1);
            if asked >= wait {
                let folder = temporary_folder()?;
                *state = match make(folder.path()) {
                    Ok(()) => State::Made(folder),
                    Err(Error::Compile(_) | Error::ToolFailed { .. }) => State::Impossible,
                    Err(other) => return Err(other),
                };
            }
        }
        Ok(if let State::Made(folder) = &*state { Some(folder.path().into()) } else { None })
    }
}
