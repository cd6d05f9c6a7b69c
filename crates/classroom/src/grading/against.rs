//! Makes a test set stronger, with inputs that break programs which it lets through.

use std::collections::HashSet;

use meltgrid_grid::printable;
use meltgrid_judge::grading::{NUMBER_DIGITS, Test};
use meltgrid_judge::{Error, Judged, Verdict, printable_lines, stress};
use meltgrid_report::{InWords, Locale};
use meltgrid_verify::task::Case;

use super::grader::{Built, Grader};
use super::program::Program;
use crate::class::Class;
use crate::event::Event;

/// The tests to add, after which every program of the class that a search can break fails the set. Each
/// search takes the budget of the grader's settings.
pub fn further_tests(grader: &Grader, tests: &[Test], class: &Class) -> Judged<Vec<Test>> {
    let mut further = Vec::new();
    let mut seen = HashSet::new();
    let entries = grader.entries(class, tests)?;
    for (done, entry) in entries.iter().enumerate() {
        let file = printable(&entry.file);
        (grader.listener)(Event::Progress { done, total: entries.len(), label: file.clone() });
        let not_searched = |why: String| {
            Event::Warning(printable_lines(&format!("{file} was not searched: {why}")))
        };
        let event = match &entry.program {
            Err(why) => not_searched(why.text(Locale::English)),
            Ok(Program { identity: Some(identity), .. }) if !seen.insert(identity) => {
                Event::Searched(format!("{file} is the same as an earlier one"))
            }
            Ok(program) => {
                match pollster::block_on(try_to_catch(grader, program, tests, &mut further)) {
                    Ok(outcome) => Event::Searched(format!("{file} {outcome}")),
                    Err(Error::Compile(_)) => Event::Searched(format!("{file} does not compile")),
                    Err(Error::Interrupted) => return Err(Error::Interrupted),
                    Err(error) => not_searched(error.to_string()),
                }
            }
        };
        (grader.listener)(event);
    }
    Ok(further)
}

/// Says what came of it.
async fn try_to_catch(
    grader: &Grader<'_>,
    program: &Program,
    tests: &[Test],
    further: &mut Vec<Test>,
) -> Judged<String> {
    let (built, result) = grader.build(&program.sources, 1).await;
    result?;
    if !passes(grader, &built, further).await? {
        return Ok("fails a case that was added for another program".into());
    }
    if !passes(grader, &built, tests).await? {
        return Ok("fails the set as it is".into());
    }
    let report = stress(grader.task, &built.machine, &built.settings, Vec::new()).await?;
    let Some(failure) = report.failure else {
        return Ok(format!("passes the set, and {} cases of the search", report.tally.passed));
    };
    let number = tests.len() + further.len() + 1;
    let name = format!("{number:0NUMBER_DIGITS$}-against-{}", failure.trial.size);
    let new = grader.answer(vec![Case::given(&name, failure.trial.input)]).await?.tests;
    if new.is_empty() {
        return Ok(
            "fails on an input for which the reference is too slow, so that was not added".into()
        );
    }
    let is_caught = !passes(grader, &built, &new).await?;
    further.extend(new);
    Ok(if is_caught {
        format!("passed the set, and now fails {name}")
    } else {
        format!("failed {name}, which was added, but passed it in a second run")
    })
}

async fn passes(grader: &Grader<'_>, built: &Built, tests: &[Test]) -> Judged<bool> {
    Ok(grader.grade(built, tests, &[]).await?.verdict() == Verdict::Accepted)
}
