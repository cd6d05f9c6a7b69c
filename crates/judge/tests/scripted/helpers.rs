//! A described puzzle's reference and validator.

use meltgrid_judge::{Error, FaultKind, Outcome, Report, Role, Verdict, stress};
use meltgrid_verify::described::Described;

use crate::script::{
    SECOND, Script, assert_findings, crashes, hangs, notes, prints, settings, taking,
};

const PUZZLE: &str = "header = 'rows cols'\nrows = [1, 200]\ncols = [1, 200]\nseparator = ''\ncells = [{ value = '.' }, { value = '#' }]\nvalidator = 'v'";

/// `behave` gets the numbers of cells and of `#`, and the latter is the answer.
fn judged(mut behave: impl FnMut(Role, usize, usize) -> Option<Outcome>) -> Result<Report, Error> {
    let host = Script::new(|role, input: &str| {
        let count = input.matches('#').count();
        behave(role, count + input.matches('.').count(), count).unwrap_or(prints(count))
    });
    pollster::block_on(stress(
        &Described::new("puzzle", PUZZLE.parse().unwrap()),
        &host,
        &settings(),
        Vec::new(),
    ))
}

#[track_caller]
fn fault(behave: impl FnMut(Role, usize, usize) -> Option<Outcome>) -> FaultKind {
    let Err(Error::Helper(fault)) = judged(behave) else { panic!("no helper was blamed") };
    fault.kind
}

#[test]
fn where_the_reference_is_too_slow_only_crashes_and_time_are_tested() {
    let mut waits = 0;
    let report = judged(|role, cells, _| match role {
        Role::Reference if cells > 1000 => Some(hangs()).inspect(|_| waits += 1),
        Role::Program if cells > 1000 => Some(prints("anything")),
        _ => None,
    });
    let report = report.unwrap();
    assert!(
        report.failure.is_none() && report.tally.uncompared >= 15 && waits <= 6,
        "{waits} {:?}",
        report.tally
    );
    assert!(notes(&report).contains("of up to 200x200. On those"), "{}", notes(&report));
    assert!((100..=1000).contains(&report.tally.largest_compared.unwrap().area()));

    let report = judged(|role, cells, _| match role {
        Role::Reference if cells > 1000 => Some(hangs()),
        Role::Program if cells > 30_000 => Some(crashes("")),
        _ => None,
    });
    let trial = report.unwrap().failure.unwrap().trial;
    assert_eq!((trial.verdict(), trial.expected), (Verdict::RuntimeError, None));
}

#[test]
fn a_reference_gets_more_time_than_a_program() {
    let report = judged(|role, cells, count| {
        (role == Role::Reference && cells > 30_000).then(|| taking(4 * SECOND, prints(count)))
    });
    assert_eq!(report.unwrap().tally.uncompared, 0);
}

#[test]
fn the_references_faults_are_its_own() {
    assert_eq!(
        fault(|role, _, count| (role == Role::Reference && count % 8 == 7).then(|| crashes(""))),
        FaultKind::ReferenceCrashes
    );
    assert_eq!(
        fault(|role, _, count| (role == Role::Reference && count == 1).then(hangs)),
        FaultKind::ReferenceHangs
    );
    // Both crash on an input that the statement probably rules out.
    assert_eq!(
        fault(|role, _, count| (role != Role::Validator && count % 8 == 7).then(|| crashes(""))),
        FaultKind::ReferenceCrashes
    );
    let mut runs = 0;
    let once_wrong = fault(|role, _, count| {
        runs += u32::from(role == Role::Reference);
        (role == Role::Reference && runs == 20).then(|| prints(count + 1))
    });
    assert!(matches!(once_wrong, FaultKind::ReferenceUnstable { .. }));
}

#[test]
fn the_validator_is_obeyed_while_shrinking_and_blamed_if_nothing_passes() {
    let report = judged(|role, _, count| match role {
        Role::Validator => (count % 3 != 0).then(|| crashes("")),
        Role::Program => (count % 3 != 0 || count > 3).then(|| prints("wrong")),
        _ => None,
    });
    assert_eq!(
        report.unwrap().failure.unwrap().trial.expected.unwrap().parse::<u32>().unwrap() % 3,
        0
    );
    assert!(matches!(
        fault(|role, _, _| (role == Role::Validator).then(|| crashes(""))),
        FaultKind::ValidatorRefusesNearlyAll { .. }
    ));
    assert_eq!(
        fault(|role, _, _| (role == Role::Validator).then(hangs)),
        FaultKind::ValidatorHangs
    );
}

#[test]
fn a_time_out_on_a_large_number_is_no_endless_loop() {
    let puzzle = "header = 'side k'\nside = [1, 3]\nnumbers = { k = [1, 1000000000] }\nseparator = ''\ncells = [{ value = '.' }]";
    for (hangs_from, findings) in [(50_000_000, &[][..]), (1, &["endless-loop"])] {
        let host = Script::new(|role, input: &str| {
            let steps: u64 = input.split_whitespace().nth(1).unwrap().parse().unwrap();
            if role == Role::Program && steps >= hangs_from { hangs() } else { prints(1) }
        });
        let problem = Described::new("puzzle", puzzle.parse().unwrap());
        let report = pollster::block_on(stress(&problem, &host, &settings(), Vec::new())).unwrap();
        assert_eq!(report.verdict(), Verdict::TimeLimit);
        assert_findings(&report, findings);
    }
}
