//! Whether a command's programs run confined, and what is done where they cannot.

use std::path::PathBuf;

use meltgrid_judge::{Error, Judged};
use meltgrid_runner::Confinement;
use meltgrid_verify::task::Facts;

use crate::diagnostics;

/// Whose source a command runs, besides the puzzle's helpers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Whose {
    Nobodys,
    TheUsersOwn,
    OtherPeoples,
}

/// The confinement for a command that was not given `--unconfined`. `private` are the files and folders that it
/// was given to work on. Where there can be none, the user's own programs still run, and other people's do not.
pub fn confinement(
    whose: Whose,
    facts: &Facts,
    private: &[PathBuf],
) -> Judged<Option<Confinement>> {
    if whose == Whose::Nobodys && facts.helpers.paths().next().is_none() {
        return Ok(None);
    }
    let private = Vec::from_iter(private.iter().chain(facts.helpers.paths()).cloned());
    let why = match Confinement::checked(&private)? {
        Ok(confinement) => return Ok(Some(confinement)),
        Err(why) => why,
    };
    if whose == Whose::OtherPeoples {
        return Err(Error::Host(format!(
            "programs cannot be confined here: {why}\n\
             Unconfined, a program could read the answers, or change your files.\n\
             Use a Linux machine, or on Windows use WSL 2 (`wsl --install`, or `wsl --update` if you have it).\n\
             If you trust these programs, pass --unconfined."
        )));
    }
    diagnostics::note(format_args!("programs run unconfined, with your own rights: {why}"));
    Ok(None)
}
