//! Builds the programs that a puzzle file names.

use std::path::Path;

use meltgrid_judge::{Error, FaultKind, HelperFault, Helpers, Judged, Role, Settings};

use crate::{Ending, Language, Limits, Machine, Outcome, Program, Sources};

impl Machine {
    /// Builds all helpers, and returns their limits, which are generous. `native` is what the puzzle's
    /// judge allows a program in C.
    pub fn build_helpers(&mut self, helpers: &Helpers, native: Limits) -> Judged<Limits> {
        let mut limits = Settings::HELPER_LIMITS;
        if let Some(path) = &helpers.reference {
            self.add(Role::Reference, self.build_helper("reference", path)?);
            let usual = language_of(path)?.allowance(native);
            limits.time = limits.time.max(2 * usual.time);
            limits.memory_mb = limits.memory_mb.max(2 * usual.memory_mb);
        }
        if let Some(path) = &helpers.validator {
            self.add(Role::Validator, self.build_helper("validator", path)?);
        }
        if let Some(path) = &helpers.checker {
            self.checker = Some(self.build_helper("checker", path)?);
        }
        for path in &helpers.generators {
            self.generators.push(self.build_helper("generator", path)?);
        }
        Ok(limits)
    }

    fn build_helper(&self, helper: &'static str, path: &Path) -> Judged<Program> {
        let built = self.build(Sources::beside(path, language_of(path)?), Settings::HELPER_LIMITS);
        pollster::block_on(built).map_err(|error| match error {
            Error::Compile(errors) => {
                let kind = FaultKind::DoesNotCompile { helper, errors };
                HelperFault { kind, input: None, outcome: Outcome::new(Ending::Finished, "") }
                    .into()
            }
            Error::Host(cause) => Error::Host(format!("cannot build the {helper}: {cause}")),
            Error::Source(cause) => Error::Source(format!("cannot build the {helper}: {cause}")),
            other => other,
        })
    }
}

fn language_of(path: &Path) -> Judged<Language> {
    let unknown = || format!("cannot tell the language of {} by its name", path.display());
    Language::of_file(path).ok_or_else(|| Error::Source(unknown()))
}
