//! One program on a whole test set.

use std::cell::Cell;
use std::time::Duration;

use meltgrid_judge::grading::{Grade, grade, grouped, score, test_set};
use meltgrid_judge::{Host, Outcome, Verdict};
use meltgrid_verify::described::Described;
use meltgrid_verify::grid::{Cheese, Grid};
use meltgrid_verify::{Cheeses, Puzzle};

use crate::script::{SECOND, Script, hangs, prints, right, settings, taking};

struct Graded {
    grade: Grade,
    score: f64,
    took: Duration,
}

impl Graded {
    fn count(&self, verdict: Option<Verdict>) -> usize {
        self.grade.verdicts.iter().filter(|&&given| given == verdict).count()
    }
}

/// The program is told the right answer.
fn graded(mut program: impl FnMut(&Cheese, u32) -> Outcome) -> Graded {
    let host = Script::new(|_, input: &str| {
        let cheese = input.parse().unwrap();
        program(&cheese, right::<Cheeses>(&cheese))
    });
    let set =
        pollster::block_on(test_set(Cheeses::task(), &host, &settings(), Vec::new())).unwrap();
    let groups = grouped(Cheeses::task().facts(), &set.tests, false, &[]).unwrap();
    let grade = pollster::block_on(grade(Cheeses::task(), &host, &settings(), &set.tests, &groups))
        .unwrap();
    Graded { score: score(&groups, &grade.verdicts), grade, took: host.elapsed() }
}

#[test]
fn every_case_runs_after_a_wrong_answer() {
    let graded = graded(|_, hours| prints(hours.min(3)));
    assert_eq!(graded.count(None), 0);
    assert!(
        graded.count(Some(Verdict::Accepted)) > 5 && graded.count(Some(Verdict::WrongAnswer)) > 3
    );
    assert_eq!(graded.grade.verdict(), Verdict::WrongAnswer);
}

#[test]
fn an_endless_program_costs_a_few_time_outs_and_the_rest_is_not_run() {
    let endless = graded(|_, _| hangs());
    assert_eq!(endless.count(Some(Verdict::Accepted)), 0);
    // Each of the four groups is shown to fail, and no more than that.
    assert_eq!(endless.count(Some(Verdict::TimeLimit)), 4);
    assert!(endless.took < 7 * SECOND, "{:?}", endless.took);

    let sometimes = graded(|_, hours| if hours == 1 { hangs() } else { prints(hours) });
    assert!(sometimes.count(Some(Verdict::Accepted)) > 15);
    assert_eq!(sometimes.grade.verdict(), Verdict::TimeLimit);
}

#[test]
fn a_group_does_not_lose_its_points_to_the_time_outs_of_another() {
    let graded =
        graded(
            |cheese, hours| {
                if cheese.size().area() < 100 && hours == 1 { hangs() } else { prints(hours) }
            },
        );
    assert!(graded.count(None) > 0, "no test was put off");
    assert_eq!(graded.score, 50.0);
}

#[test]
fn a_run_that_is_a_little_over_the_limit_is_measured_again() {
    for (second_time, time_outs) in [(900, 0), (1100, 1)] {
        let mut times = [1200, second_time].into_iter();
        let graded = graded(|cheese, hours| {
            let milliseconds = if cheese.size().area() == 10_000 { times.next() } else { None };
            taking(Duration::from_millis(milliseconds.unwrap_or(0)), prints(hours))
        });
        assert_eq!(graded.score, if time_outs == 0 { 100.0 } else { 60.0 });
        assert_eq!(graded.count(Some(Verdict::TimeLimit)), time_outs);
        assert!(graded.grade.time <= SECOND, "{:?}", graded.grade);
    }
}

#[test]
fn the_names_of_over_a_hundred_tests_sort_in_their_order() {
    let file = "header = 'rows cols k'\nnumbers = { k = [1, 1000] }\nrows = [1, 60]\ncols = [1, 50]\nseparator = ' '\ncells = [{ range = [0, 99] }]";
    let task = Described::new("heights", file.parse().unwrap());
    let host = Script::new(|_, input: &str| prints(input.len()));
    let tests = pollster::block_on(test_set(&task, &host, &settings(), Vec::new())).unwrap().tests;
    assert!(tests.len() > 100, "{}", tests.len());
    assert!(tests.is_sorted_by_key(|test| &test.name));
}

/// The grade of a program that prints one thing in a fresh process and another in a warm one, and how many
/// fresh runs it took. Each is told the right answer.
fn graded_warm(fresh: fn(u32) -> Outcome, warm: fn(u32) -> Option<Outcome>) -> (Grade, usize) {
    let answer = |input: &str| right::<Cheeses>(&input.parse().unwrap());
    let runs = Cell::new(0);
    let mut host = Script::new(|_, input: &str| {
        runs.update(|runs| runs + 1);
        fresh(answer(input))
    });
    host.warm = Some(Box::new(move |_, input| warm(answer(input))));
    let task = Cheeses::task();
    let set = pollster::block_on(test_set(task, &host, &settings(), Vec::new())).unwrap();
    let groups = grouped(task.facts(), &set.tests, false, &[]).unwrap();
    let grade = pollster::block_on(grade(task, &host, &settings(), &set.tests, &groups)).unwrap();
    (grade, runs.get())
}

#[test]
fn warm_runs_spare_most_fresh_ones_and_give_the_same_verdicts() {
    let (all_fresh, most_runs) = graded_warm(|hours| prints(hours.min(3)), |_| None);
    let (warm, runs) =
        graded_warm(|hours| prints(hours.min(3)), |hours| Some(prints(hours.min(3))));
    assert_eq!(warm.verdicts, all_fresh.verdicts);
    assert!(2 * runs < most_runs, "{runs} of {most_runs}");
}

#[test]
fn warm_runs_count_for_nothing_if_a_fresh_one_ends_otherwise_or_needs_much_memory() {
    let all_are = |grade: &Grade, verdict| grade.verdicts.iter().all(|&it| it == Some(verdict));
    assert!(all_are(&graded_warm(prints, |_| Some(prints(-1))).0, Verdict::Accepted));
    assert!(all_are(
        &graded_warm(|_| prints(-1), |hours| Some(prints(hours))).0,
        Verdict::WrongAnswer
    ));
    let hungry = |hours| {
        let mut outcome = prints(hours);
        outcome.memory_bytes = 250 << 20;
        outcome
    };
    let (grade, runs) = graded_warm(hungry, |hours| Some(prints(hours)));
    assert_eq!(runs, grade.verdicts.len());
}
