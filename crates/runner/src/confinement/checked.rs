//! The only way to get a confinement.

use std::path::PathBuf;

use meltgrid_judge::Judged;

use super::setting::Confinement;
use crate::{Error, interrupt};

impl Confinement {
    /// A confinement that a probe has shown to hold. The inner error says why there can be none here.
    /// No program will be able to read the `private` files and folders, wherever they lie.
    pub fn checked(private: &[PathBuf]) -> Judged<Result<Self, String>> {
        interrupt::watch()?;
        let confinement = Self::new(private);
        Ok(fault(&confinement)?.map_or(Ok(confinement), Err))
    }
}

#[cfg(unix)]
fn fault(confinement: &Confinement) -> Result<Option<String>, Error> {
    super::probe::fault(confinement)
}

#[cfg(windows)]
fn fault(_: &Confinement) -> Result<Option<String>, Error> {
    Ok(Some("meltgrid has no sandbox for Windows".into()))
}
