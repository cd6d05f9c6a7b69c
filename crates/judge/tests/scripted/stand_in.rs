//! A host such as a browser, whose speed and stack are not the judge's.

use meltgrid_judge::{BlindSpots, Ending, Outcome, Report, Verdict, stress};
use meltgrid_verify::grid::{Grid, Lake};
use meltgrid_verify::{Puzzle, Swans};

use crate::script::{Script, assert_findings, hangs, prints, right, settings};

fn in_a_browser(mut program: impl FnMut(&Lake) -> Outcome) -> Report {
    let mut host = Script::new(|_, input: &str| program(&input.parse().unwrap()));
    host.blind_spots = BlindSpots::ALL;
    pollster::block_on(stress(Swans::task(), &host, &settings(), Vec::new())).unwrap()
}

fn overflows() -> Outcome {
    Outcome::new(Ending::OutOfStack, "")
}

#[test]
#[ignore = "slow: run by `make test-all`"]
fn an_overflow_is_noted_with_the_size_that_passed() {
    let mut largest = 0;
    let report = in_a_browser(|lake| match lake.size().area() {
        area @ ..=150 => {
            largest = area.max(largest);
            prints(right::<Swans>(lake))
        }
        _ => overflows(),
    });
    assert_eq!(report.verdict(), Verdict::Accepted);
    assert!(report.tally.overflowed.as_ref().unwrap().size.area() > 150);
    assert_eq!(report.tally.passed_up_to().unwrap().area(), largest);
}

#[test]
fn running_out_of_time_or_memory_is_shown_with_its_input() {
    let out_of_memory = Outcome::new(Ending::OutOfMemory, "");
    for (outcome, verdict) in [(hangs(), Verdict::TimeLimit), (out_of_memory, Verdict::MemoryLimit)]
    {
        let report = in_a_browser(|lake| match lake.size().area() {
            ..=150 => prints(right::<Swans>(lake)),
            _ => outcome.clone(),
        });
        assert_eq!(report.verdict(), verdict);
        assert!((151..400).contains(&report.failure.unwrap().trial.size.area()));
    }
}

#[test]
fn on_a_tiny_grid_it_is_the_programs_fault() {
    assert_eq!(in_a_browser(|_| hangs()).verdict(), Verdict::TimeLimit);
    assert_eq!(in_a_browser(|_| overflows()).verdict(), Verdict::RuntimeError);
}

#[test]
fn one_pause_of_the_computer_is_no_hang() {
    let mut runs = 0;
    let report = in_a_browser(|lake| {
        runs += 1;
        if runs == 3 { hangs() } else { prints(right::<Swans>(lake)) }
    });
    assert_eq!(report.verdict(), Verdict::Accepted);
}

#[test]
fn overflows_on_larger_grids_do_not_hide_a_pattern() {
    let report = in_a_browser(|lake| match (lake.size().area(), right::<Swans>(lake)) {
        (101.., _) => overflows(),
        (_, 0) => prints(7),
        (_, answer) => prints(answer),
    });
    assert_findings(&report, &["only-when: It fails only when the answer is 0"]);
}
