//! One program on a whole test set.

use std::time::Duration;

use meltgrid_judge::{BuiltIn, Grade, Host, Outcome, Verdict, grade, test_set};
use meltgrid_verify::Cheeses;
use meltgrid_verify::grid::{Cheese, Grid};

use crate::script::{SECOND, Script, hangs, prints, right, settings, taking};

/// The grade, and how long it took.
fn graded(mut program: impl FnMut(&Cheese, u32) -> Outcome) -> (Grade, Duration) {
    let host = Script::new(|_, input: &str| {
        let cheese = input.parse().unwrap();
        program(&cheese, right::<Cheeses>(&cheese))
    });
    let set =
        pollster::block_on(test_set(&BuiltIn::<Cheeses>::new(), &host, &settings(), Vec::new()))
            .unwrap();
    (pollster::block_on(grade(&host, settings().limits, &set.tests)).unwrap(), host.elapsed())
}

#[test]
fn every_case_runs_after_a_wrong_answer() {
    let (grade, _) = graded(|_, hours| prints(hours.min(3)));
    assert!(grade.verdicts.iter().all(Option::is_some) && (5..30).contains(&grade.passed()));
    assert_eq!(grade.first_failure(), Some((0, Verdict::WrongAnswer)));
}

#[test]
fn an_endless_program_costs_a_few_time_outs_and_the_rest_is_not_run() {
    let (grade, time) = graded(|_, _| hangs());
    assert_eq!((grade.passed(), grade.verdicts.iter().flatten().count()), (0, 2));
    assert!(time < 4 * SECOND, "{time:?}");

    let (grade, _) = graded(|_, hours| if hours == 1 { hangs() } else { prints(hours) });
    assert!(grade.passed() > 15 && grade.first_failure().unwrap().1 == Verdict::TimeLimit);
}

#[test]
fn a_run_that_is_a_little_over_the_limit_is_measured_again() {
    for (second_time, passed) in [(900, 33), (1100, 32)] {
        let mut times = [1200, second_time].into_iter();
        let (grade, _) = graded(|cheese, hours| {
            let is_timed = cheese.size().area() == 10_000 && hours == 1;
            taking(
                Duration::from_millis(if is_timed { times.next().unwrap() } else { 0 }),
                prints(hours),
            )
        });
        assert!(grade.passed() == passed && grade.time <= SECOND, "{grade:?}");
    }
}
