//! Runs a program on many inputs in one process, to spare its runtime's start.
//!
//! Each runtime has a harness in `languages`. It reads the inputs, each after a line with its length in
//! bytes. For each it runs the program from a clean state, and prints one line: the exit status, the
//! microseconds, and the words of the output. It stops as soon as it cannot vouch for a clean state.

use std::time::Duration;

use crate::{Ending, Error, Limits, Outcome, Program, Runner};

impl Runner {
    /// Prepares a program for [`run_warm`](Self::run_warm). `None` for a command, for a language that
    /// starts quickly or has no harness, and if the harness does not build here.
    pub fn build_warm(&mut self, program: &Program) -> Result<Option<Program>, Error> {
        let Some(built) = &program.built else { return Ok(None) };
        let arguments = program.toolchain.harness(self, built)?;
        Ok(arguments.map(|arguments| Program { arguments, is_warm: true, ..program.clone() }))
    }

    /// Runs a program from [`build_warm`](Self::build_warm) on each input in turn, with the limits for all
    /// together. There are fewer outcomes than inputs if it passed a limit, or did something that might
    /// outlast a case.
    ///
    /// The outcomes count only where fresh runs bear them out: they have no standard error and no memory,
    /// their times are not a judge's, and the output is on one line.
    pub fn run_warm(
        &mut self,
        program: &Program,
        inputs: &[String],
        limits: Limits,
    ) -> Result<Vec<Outcome>, Error> {
        let batch: String =
            inputs.iter().map(|input| format!("{}\n{input}", input.len())).collect();
        let lines = self.run(program, batch.as_bytes(), limits)?.stdout;
        Ok(lines.split_inclusive('\n').map_while(outcome).take(inputs.len()).collect())
    }
}

/// `None` for a line that was cut off, or that the harness did not write.
fn outcome(line: &str) -> Option<Outcome> {
    let mut parts = line.strip_suffix('\n')?.strip_prefix("case ")?.splitn(3, ' ');
    let status = parts.next()?.parse().ok()?;
    let microseconds = parts.next()?.parse().ok()?;
    let ending = if status == 0 {
        Ending::Finished
    } else {
        Ending::Crashed(format!("exit status: {status}"))
    };
    let mut outcome = Outcome::new(ending, parts.next()?);
    outcome.exit_code = Some(status);
    outcome.time = Duration::from_micros(microseconds);
    Some(outcome)
}
