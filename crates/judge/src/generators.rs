//! Inputs from a puzzle's own generators.

use std::ops::Range;
use std::path::Path;

use meltgrid_verify::cases::dice::Dice;
use meltgrid_verify::task::{Case, Input, Origin, Strictness, Task};

use crate::session::Session;
use crate::{Ending, FaultKind, HelperFault, Judged};

/// A seed below this fits an `int` in every language.
const SEED_LIMIT: u64 = 1_000_000_000;

/// The input of each generator in each of the rounds. The same seed and round give a generator the same seed.
pub async fn generated(session: &Session<'_>, seed: u64, rounds: Range<u64>) -> Judged<Vec<Case>> {
    let facts = session.task.facts();
    let paths = &facts.helpers.generators;
    let mut limits = session.settings.helper_limits;
    limits.output_bytes += facts.output_room(facts.longest_sides);

    let run = async |(round, index): (u64, usize)| {
        let seed = Dice::new(seed, round).seed() % SEED_LIMIT;
        let outcome = session.host.run_generator(index, seed, limits).await?;
        let name = format!("{} {seed}", paths[index].display());
        let printed = (outcome.ending == Ending::Finished).then_some(&outcome.stdout);
        let kind = match printed.map(|text| parse(session.task, text)) {
            Some(Ok(input)) => {
                let origin = Origin::named(format!("{}-{seed}", stem(&paths[index])), input.size());
                return Ok(Case::made(origin, input));
            }
            Some(Err(why)) => FaultKind::GeneratorPrintsNoInput { name, why },
            None => FaultKind::GeneratorFails { name },
        };
        Err(HelperFault { kind, input: None, outcome }.into())
    };
    let jobs = rounds.flat_map(|round| (0..paths.len()).map(move |index| (round, index)));
    session.each(jobs, run).await
}

/// Reads an input that a program printed. The error gives the place and the cause.
fn parse(task: &dyn Task, text: &str) -> Result<Input, String> {
    let reading = task.read(&mut text.as_bytes(), Strictness::Forgiving);
    let reading = reading.map_err(|fault| fault.to_string())?;
    if let Some(warning) = reading.warnings.first() {
        return Err(format!("{}: there is more here than the input", warning.place));
    }
    task.broken_rule(&reading.input).map_or(Ok(reading.input), Err)
}

/// A path's file name without its extension, and with nothing that the name of a test could not hold.
fn stem(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.split('.').next().unwrap_or_default().replace(|c: char| !c.is_alphanumeric(), "-")
}
