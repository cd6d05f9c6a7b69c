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
fn running_out_is_noted_and_not_blamed() {
    for outcome in [hangs(), overflows(), Outcome::new(Ending::OutOfMemory, "")] {
        let report = in_a_browser(|lake| match lake.size().area() {
            ..=150 => prints(right::<Swans>(lake)),
            _ => outcome.clone(),
        });
        assert_eq!(report.verdict(), Verdict::Accepted);
        let [(_, smallest)] = &report.tally.excused[..] else { panic!("{:?}", report.tally) };
        assert!(smallest.size.area() > 150, "{smallest}");
        assert!(report.tally.largest_compared.unwrap().area() <= 150);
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
