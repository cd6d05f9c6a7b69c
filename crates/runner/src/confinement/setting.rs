//! What all confined runs of one command have in common.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::access::{Access, Room};
use super::installed;

/// Keeps programs and compilers to their own files. [`Confinement::checked`] gives one that is known to hold.
#[derive(Clone)]
pub struct Confinement {
    /// What stays closed even if it lies in a folder that a runtime needs.
    private: Vec<PathBuf>,
    /// What every process may read.
    system: Vec<PathBuf>,
    /// The system's commands that a compiler may start, and those that a program may.
    pub(crate) commands_to_build: Vec<PathBuf>,
    pub(crate) commands_to_run: Vec<PathBuf>,
}

/// Each entry of a folder that cannot be opened whole adds 3 µs to every start.
const MOST_COMMANDS_TO_RUN: usize = 100;

impl Confinement {
    /// The current folder, the temporary one and meltgrid itself are always private.
    pub(super) fn new(private: &[PathBuf]) -> Self {
        let own = [env::current_dir(), env::current_exe(), Ok(env::temp_dir())];
        let all = own.iter().flatten().chain(private);
        let private = all.filter_map(|path| path.canonicalize().ok()).collect();
        let mut confinement = Self {
            private,
            system: Vec::new(),
            commands_to_build: Vec::new(),
            commands_to_run: Vec::new(),
        };
        confinement.system = confinement.without_private(installed::of_the_system());
        let all = confinement.without_private(installed::commands());
        // They are many only if meltgrid itself is installed among them.
        confinement.commands_to_run = if all.len() > MOST_COMMANDS_TO_RUN {
            confinement.without_private(installed::basic_commands())
        } else {
            all.clone()
        };
        confinement.commands_to_build = all;
        confinement
    }

    pub(crate) fn access(&self, readable: &[PathBuf], scratch: &Path, room: Room) -> Access {
        let readable = self.system.iter().chain(readable).map(Into::into).collect();
        Access { readable, scratch: scratch.into(), room }
    }

    /// The real paths of those that exist, less what is private or open to all already.
    pub(crate) fn without_private(&self, paths: Vec<PathBuf>) -> Vec<PathBuf> {
        let real: BTreeSet<PathBuf> =
            paths.iter().filter_map(|path| path.canonicalize().ok()).collect();
        // `pip install` puts another meltgrid beside Python, and that solves the puzzles as well as this one.
        let twins = real.iter().map(|path| path.join("meltgrid")).filter(|twin| twin.is_file());
        let private = Vec::from_iter(twins.chain(self.private.iter().cloned()));
        let mut open = Vec::new();
        for path in real {
            add_around(path, &private, &mut open);
        }
        open.retain(|path| !self.system.iter().any(|folder| path.starts_with(folder)));
        open
    }
}

/// A folder can only be opened whole. So one that holds something private is replaced by its other entries.
fn add_around(path: PathBuf, private: &[PathBuf], open: &mut Vec<PathBuf>) {
    if !private.iter().any(|secret| secret.starts_with(&path)) {
        open.push(path);
    } else if !private.contains(&path) {
        let entries = fs::read_dir(&path).into_iter().flatten().flatten();
        // A link can be followed to whatever is open anyway, and must open nothing more.
        for entry in entries.filter(|entry| !entry.path().is_symlink()) {
            add_around(entry.path(), private, open);
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_opened_around_what_is_private_and_around_any_meltgrid() {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().canonicalize().unwrap();
        for name in
            ["bin/meltgrid", "bin/python", "lib/course/cases/1.out", "lib/course/a", "lib/b/c"]
        {
            fs::create_dir_all(home.join(name).with_file_name("")).unwrap();
            fs::write(home.join(name), "").unwrap();
        }
        std::os::unix::fs::symlink("meltgrid", home.join("bin/mg")).unwrap();

        let confinement = Confinement::new(&[home.join("lib/course/cases")]);
        let wanted = ["bin", "lib", "missing"].map(|name| home.join(name));
        let mut open = confinement.without_private(wanted.into());
        open.sort();
        assert_eq!(open, ["bin/python", "lib/b", "lib/course/a"].map(|name| home.join(name)));
    }
}
