//! Makes a test set stronger, with inputs that break programs which it lets through.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use meltgrid_grid::printable;
use meltgrid_judge::{Case, Test};
use meltgrid_report::{InWords, Locale};
use meltgrid_runner::Error;

use super::Grader;
use crate::class::{Class, Program};
use crate::diagnostics;
use crate::subject::Subject;
use crate::terminal::{self, say};

/// The tests to add, after which every program at the paths that a search can break fails the set.
pub fn further_tests<S: Subject>(
    grader: &Grader<S>,
    paths: &[PathBuf],
    budget: Duration,
) -> Result<Vec<Test>> {
    let (class, mut further) = (Class::gather(paths, false)?, Vec::new());
    let bar = terminal::progress(class.entries.len() as u64, "");
    let mut seen = Vec::new();
    for entry in bar.wrap_iter(class.entries.iter()) {
        let file = printable(&entry.file);
        bar.set_message(file.clone());
        let outcome = match &entry.program {
            Ok(Program { identity: Some(identity), .. }) if seen.contains(&identity) => {
                Ok("is the same as an earlier one".into())
            }
            Ok(program) => {
                seen.extend(&program.identity);
                pollster::block_on(try_to_catch(grader, program, budget, &mut further))
            }
            Err(why) => Err(anyhow::anyhow!(why.text(Locale::English))),
        };
        match outcome {
            Ok(outcome) => bar.suspend(|| say!("{file} {outcome}"))?,
            Err(error) if matches!(error.downcast_ref(), Some(Error::Interrupted)) => {
                return Err(error);
            }
            Err(error) if matches!(error.downcast_ref(), Some(Error::Compile(_))) => {
                bar.suspend(|| say!("{file} does not compile"))?
            }
            Err(error) => bar.suspend(|| {
                diagnostics::warning(diagnostics::lines(&format!(
                    "{file} was not searched: {error:#}"
                )))
            }),
        }
    }
    Ok(further)
}

/// Says what came of it.
async fn try_to_catch<S: Subject>(
    grader: &Grader<'_, S>,
    program: &Program,
    budget: Duration,
    further: &mut Vec<Test>,
) -> Result<String> {
    let built = grader.build(program).await?;
    if !grader.passes(&built, further).await? {
        return Ok("fails a case that was added for another program".into());
    } else if !grader.passes(&built, &grader.tests).await? {
        return Ok("fails the set as it is".into());
    }
    let report = grader.search(&built, budget).await?;
    let Some(failure) = report.failure else {
        return Ok(format!("passes the set, and {} cases of the search", report.tally.passed));
    };
    grader.subject.second_opinion(&failure.trial.input)?;
    let name =
        format!("{:02}-against-{}", grader.tests.len() + further.len() + 1, failure.trial.size);
    let tests = grader
        .tests_of(vec![Case::given(grader.subject.problem(), &name, failure.trial.input)])
        .await?;
    if tests.is_empty() {
        return Ok(
            "fails on an input for which the reference is too slow, so that was not added".into()
        );
    }
    let is_sure = !grader.passes(&built, &tests).await?;
    further.extend(tests);
    Ok(if is_sure {
        format!("passed the set, and now fails {name}")
    } else {
        format!("failed {name}, which was added, but passed it in a second run")
    })
}
