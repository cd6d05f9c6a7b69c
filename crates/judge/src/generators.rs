//! Inputs from a puzzle's own generators.

use std::cell::RefCell;
use std::ops::Range;

use meltgrid_grid::Size;
use meltgrid_verify::cases::dice::Dice;

use crate::error::Judged;
use crate::session::Session;
use crate::{Case, Ending, Error, FaultKind, HelperFault, Host, Origin, Problem};

/// A seed below this fits an `int` in every language.
const SEED_LIMIT: u64 = 1_000_000_000;

/// The input of each generator in each of the rounds. The same seed and round give a generator the same seed.
pub async fn generated<P: Problem, H: Host>(
    session: &Session<'_, P, H>,
    seed: u64,
    rounds: Range<u64>,
) -> Judged<Vec<(Origin, P::Input)>, H> {
    let Session { problem, host, settings, .. } = session;
    let (paths, made) = (problem.generators(), RefCell::new(Vec::new()));
    let mut limits = settings.helper_limits;
    limits.output_bytes += problem.output_room(problem.longest_sides());
    let run = async |(round, index): (u64, usize)| {
        let seed = Dice::new(seed, round).seed() % SEED_LIMIT;
        let outcome = host.run_generator(index, seed, limits).await.map_err(Error::Host)?;
        let name = format!("{} {seed}", paths[index]);
        let kind = match (outcome.ending == Ending::Finished)
            .then(|| problem.parse(&outcome.stdout))
        {
            Some(Ok(input)) => {
                let origin =
                    Case::given(*problem, format!("{}-{seed}", stem(&paths[index])), input.clone())
                        .origin;
                made.borrow_mut().push(((round, index), origin, input));
                return Ok(None::<()>);
            }
            Some(Err(why)) => FaultKind::GeneratorPrintsNoInput { name, why },
            None => FaultKind::GeneratorFails { name },
        };
        Err(Error::Helper(Box::new(HelperFault {
            kind,
            input: String::new(),
            size: Size::new(0, 0),
            outcome,
        })))
    };
    let jobs = rounds.flat_map(|round| (0..paths.len()).map(move |index| (round, index)));
    session.until_found(jobs, run).await?;
    let mut made = made.into_inner();
    made.sort_by_key(|&(job, ..)| job);
    Ok(made.into_iter().map(|(_, origin, input)| (origin, input)).collect())
}

/// A path's file name without its extension, and with nothing that the name of a test could not hold.
fn stem(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.split('.').next().unwrap_or(name).replace(|c: char| !c.is_alphanumeric(), "-")
}
