//! A puzzle file's validator on its own, for the commands that judge no program.

use anyhow::Result;
use meltgrid_judge::{Limits, Settings, printable_lines, validate};
use meltgrid_runner::Machine;
use meltgrid_verify::task::{Facts, Helpers, Input};

use crate::confining::{Whose, confinement};

/// It allows everything if the puzzle has no validator.
pub struct Validator(Option<Machine>);

impl Validator {
    pub fn of(facts: &Facts) -> Result<Self> {
        if !facts.has_validator() {
            return Ok(Self(None));
        }
        let helpers = Helpers { validator: facts.helpers.validator.clone(), ..Helpers::default() };
        let mut machine =
            Machine::start(Some(1), confinement(Whose::Nobodys, facts, &[])?, |_, _| ())?;
        machine.build_helpers(&helpers, Limits::of(facts))?;
        Ok(Self(Some(machine)))
    }

    /// Its last words, if it refuses the input.
    pub fn refusal(&self, input: &Input) -> Result<Option<String>> {
        let Some(machine) = &self.0 else { return Ok(None) };
        let refusal = pollster::block_on(validate(machine, Settings::HELPER_LIMITS, input))?;
        Ok(refusal.map(|run| run.last_words().map_or("it gives no reason".into(), printable_lines)))
    }
}
