//! Rare answers, costly inputs, warm runs, and what is said of a failure on any puzzle.

use std::time::Duration;

use meltgrid_judge::{
    Outcome, Reduction, Report, Role, Runtime, Settings, Source, Verdict, message, stress,
};
use meltgrid_report::{InWords, Locale};
use meltgrid_verify::cases::Shrinker;
use meltgrid_verify::described::Described;
use meltgrid_verify::described::{Board, Description};
use meltgrid_verify::task::{Case, Strictness, Task};

use crate::script::{
    SECOND, Script, assert_findings, crashes, findings, hangs, notes, prints, settings, taking,
};

type Rows = Vec<Vec<u32>>;

fn rows_of(input: &str) -> Rows {
    input
        .lines()
        .skip(1)
        .map(|line| line.split(' ').map(|cell| cell.parse().unwrap()).collect())
        .collect()
}

/// A puzzle with sides up to `side`, and cells from 0 to `highest`.
fn description(side: usize, highest: u32) -> Description {
    let sides = format!("header = 'rows cols'\nrows = [1, {side}]\ncols = [1, {side}]");
    format!("{sides}\nseparator = ' '\ncells = [{{ range = [0, {highest}] }}]").parse().unwrap()
}

fn native(seconds: u32) -> Settings {
    let mut settings = settings();
    settings.budget = seconds * SECOND;
    settings.source = Some(Source::new("a.rs", "", Runtime::Rust));
    settings
}

fn report_of(side: usize, highest: u32, seconds: u32, host: &Script) -> Report {
    let puzzle = Described::new("puzzle", description(side, highest));
    pollster::block_on(stress(&puzzle, host, &native(seconds), Vec::new())).unwrap()
}

fn pair<'a>(
    reference: impl Fn(&Rows) -> Outcome + 'a,
    program: impl Fn(&Rows) -> Outcome + 'a,
) -> Script<'a> {
    Script::new(move |role, input| {
        if role == Role::Reference { reference(&rows_of(input)) } else { program(&rows_of(input)) }
    })
}

fn count(rows: &Rows, value: u32) -> usize {
    rows.iter().flatten().filter(|&&cell| cell == value).count()
}

/// How many cells of the first row follow a pattern that no shape draws.
fn matched(rows: &Rows) -> usize {
    rows[0]
        .iter()
        .zip([1, 0, 0, 2, 1, 2, 2, 0, 1, 0, 2, 0])
        .take_while(|&(&cell, wanted)| cell == wanted)
        .count()
}

#[test]
fn a_fault_just_past_a_rare_answer_is_found_and_a_pass_gives_the_range() {
    let up_to = |limit: usize| {
        move |rows: &Rows| {
            prints(Some(matched(rows) as i32).filter(|&it| it as usize <= limit).unwrap_or(-1))
        }
    };
    let report = report_of(12, 2, 150, &pair(up_to(10), up_to(11)));
    assert_eq!(report.failure.unwrap().trial.input.to_string(), "1 11\n1 0 0 2 1 2 2 0 1 0 2\n");

    let report = report_of(12, 2, 150, &pair(up_to(10), up_to(10)));
    assert_eq!((report.tally.answer_range, report.tally.different_answers()), (Some((-1, 10)), 12));
    assert!(
        report
            .coverage()
            .unwrap()
            .text(Locale::English)
            .ends_with("12 different answers, from -1 to 10.")
    );
}

#[test]
fn answers_of_several_numbers_have_no_range() {
    let answer = |rows: &Rows| {
        prints(if rows.len() > 1 { "7\n9".into() } else { count(rows, 1).to_string() })
    };
    let coverage = report_of(5, 1, 1, &pair(answer, answer)).coverage().unwrap();
    assert!(coverage.text(Locale::English).ends_with("7 different answers."));
}

/// Answers 0 after that many nanoseconds for each strictly rising walk, as a search with no memory does.
fn walking(nanoseconds: f64) -> impl Fn(&Rows) -> Outcome {
    move |rows| {
        let size = meltgrid_grid::Size::new(rows.len(), rows[0].len());
        let (mut cells, mut walks) =
            (Vec::from_iter(size.positions()), vec![vec![0.0; size.cols]; size.rows]);
        cells.sort_by_key(|&(row, col)| rows[row][col]);
        for (row, col) in cells {
            let lower = size.neighbours((row, col)).filter(|&(r, c)| rows[r][c] < rows[row][col]);
            walks[row][col] = 1.0 + lower.map(|(r, c)| walks[r][c]).sum::<f64>();
        }
        let seconds = walks.iter().flatten().sum::<f64>() * nanoseconds / 1e9;
        taking(Duration::from_secs_f64(seconds.min(1e3)), prints(0))
    }
}

#[test]
fn an_explosion_is_shown_on_a_small_grid_and_blamed_only_if_the_reference_avoids_it() {
    let report = report_of(60, 1000, 2, &pair(|_| prints(0), walking(50.0)));
    let failure = report.failure.as_ref().unwrap();
    assert_eq!((report.verdict(), failure.reduction), (Verdict::TimeLimit, Reduction::Outgrown));
    assert!(failure.trial.size.area() < 300, "{}", failure.trial.size);
    assert_findings(&report, &["slow-algorithm: Your program's time explodes"]);

    let report = report_of(60, 1000, 2, &pair(walking(1.0), walking(50.0)));
    assert_eq!(report.verdict(), Verdict::TimeLimit);
    assert_findings(&report, &[]);
    assert!(notes(&report).contains("did not show whether the algorithm"));
}

/// The report on that one input.
fn report_on(text: &str, host: &Script) -> Report {
    let puzzle = Described::new("puzzle", description(60, 1000));
    let input = puzzle.read(&mut text.as_bytes(), Strictness::Forgiving).unwrap().input;
    let given = vec![Case::given("given", input)];
    let settings = Settings { explore: false, ..native(60) };
    pollster::block_on(stress(&puzzle, host, &settings, given)).unwrap()
}

#[test]
fn an_explosion_with_spoilt_timings_is_still_shown_on_a_small_grid() {
    // A pause of the machine makes every run that is long enough to be timed look alike.
    let paused = |rows: &Rows| {
        let mut outcome = walking(50.0)(rows);
        if outcome.time > Duration::from_millis(2) {
            outcome.time = outcome.time.max(Duration::from_millis(100));
        }
        outcome
    };
    let row = |row: usize| Vec::from_iter((row..row + 60).map(|it| it.to_string())).join(" ");
    let slope = format!("60 60\n{}\n", Vec::from_iter((0..60).map(row)).join("\n"));
    let report = report_on(&slope, &pair(|_| prints(0), paused));
    let failure = report.failure.as_ref().unwrap();
    assert_eq!(failure.reduction, Reduction::Outgrown);
    assert!(failure.trial.size.area() < 900, "{}", failure.trial.size);
}

#[test]
fn a_crash_that_takes_long_to_come_is_shrunk() {
    let late = || taking(Duration::from_millis(600), crashes(""));
    let program = |rows: &Rows| if count(rows, 777) > 0 { late() } else { prints(0) };
    let report = report_on("2 3\n5 6 7\n8 777 9\n", &pair(|_| prints(0), program));
    assert_eq!(report.failure.unwrap().trial.input.to_string(), "1 1\n777\n");
}

#[test]
fn a_hang_is_no_explosion() {
    let report = report_of(
        60,
        2,
        2,
        &pair(|_| prints(0), |rows| if count(rows, 1) > 30 { hangs() } else { prints(0) }),
    );
    assert!(findings(&report).iter().all(|text| !text.starts_with("slow-algorithm")));
    assert_ne!(report.failure.unwrap().reduction, Reduction::Outgrown);
}

#[test]
fn the_search_climbs_to_a_cost_that_no_shape_has() {
    // Each cell that is as in a pattern of no regular shape doubles the time. It takes 46 of the 64.
    let program = |rows: &Rows| {
        let cells = (0..).zip(rows.iter().flatten());
        let alike = cells.filter(|&(place, &cell)| cell == place * place * place % 67 % 3).count();
        taking(SECOND.mul_f64(2_f64.powi(alike as i32 - 46)), prints(0))
    };
    let report = report_of(8, 2, 100, &pair(|_| prints(0), program));
    assert_eq!(report.verdict(), Verdict::TimeLimit);
    let origin = message!("exception", what = &report.failure.unwrap().origin);
    assert!(origin.text(Locale::English).contains("changed by the search"));
}

#[test]
fn a_quadratic_is_not_blamed_if_the_reference_is_one_too() {
    let quadratic = |nanoseconds: usize| {
        move |rows: &Rows| {
            taking(
                Duration::from_nanos(
                    (nanoseconds * (rows.len() * rows[0].len()).pow(2) / 100) as u64,
                ),
                prints(0),
            )
        }
    };
    let report = report_of(320, 1, 2, &pair(|_| prints(0), quadratic(300)));
    assert_findings(&report, &["slow-algorithm: Your algorithm does too much work"]);
    // With no time for random grids, the first failure is at the full size.
    let at_full_size = report_of(320, 1, 0, &pair(|_| prints(0), quadratic(300)));
    assert!(at_full_size.failure.unwrap().trial.size.area() < 200 * 200);
    assert_findings(&report_of(320, 1, 2, &pair(quadratic(10), quadratic(300))), &[]);
}

fn with_warm(
    warm: impl Fn(Role, usize) -> Option<usize>,
    program: impl Fn(&Rows) -> usize,
) -> Report {
    let mut host = pair(|rows| prints(count(rows, 1)), |rows| prints(program(rows)));
    host.warm = Some(Box::new(|role, input| warm(role, count(&rows_of(input), 1)).map(prints)));
    report_of(12, 1, 2, &host)
}

#[test]
fn warm_runs_clear_cases_but_never_decide_a_verdict() {
    let right = |rows: &Rows| count(rows, 1);
    let honest = with_warm(|_, answer| Some(answer), right).tally;
    assert!(honest.screened > 1000 && honest.passed > honest.screened, "{honest:?}");

    for liar in [Role::Program, Role::Reference] {
        for lie in [Some(999), None] {
            let report = with_warm(
                |role, answer| if role == liar && answer > 2 { lie } else { Some(answer) },
                right,
            );
            assert_eq!(report.verdict(), Verdict::Accepted);
            assert!(report.tally.screened == 0 || (liar, lie) == (Role::Reference, None));
        }
    }

    // This program is right only when it is warm, on all but the smallest grids.
    let hidden = with_warm(
        |_, answer| Some(answer),
        |rows| right(rows) + usize::from(rows.len() * rows[0].len() > 1),
    );
    assert_eq!((hidden.verdict(), hidden.tally.screened), (Verdict::WrongAnswer, 0));
}

fn wrong_when(condition: impl Fn(&Rows) -> bool) -> Report {
    let answer = |rows: &Rows| rows.iter().flatten().sum::<u32>() % 7 + rows.len() as u32;
    report_of(
        12,
        2,
        20,
        &pair(
            |rows| prints(answer(rows)),
            |rows| prints(if condition(rows) { 9000 } else { answer(rows) }),
        ),
    )
}

#[test]
fn conditions_on_the_cells_are_found_for_any_puzzle() {
    let only = |text: &str| format!("only-when: It fails only when {text}.");
    let zeros = |rows: &Rows| {
        let size = meltgrid_grid::Size::new(rows.len(), rows[0].len());
        (size, Vec::from_iter(size.positions().filter(|&(row, col)| rows[row][col] == 0)))
    };
    assert_findings(&wrong_when(|rows| count(rows, 0) == 0), &[&only("no cell is `0`")]);
    assert_findings(&wrong_when(|rows| count(rows, 0) > 1), &[&only("more than one cell is `0`")]);
    let on_the_edge = wrong_when(|rows| {
        let (size, zeros) = zeros(rows);
        zeros.iter().any(|&cell| size.neighbours(cell).count() < 4)
    });
    assert_findings(&on_the_edge, &[&only("a cell on the edge is `0`")]);
    let lonely = wrong_when(|rows| {
        let (size, zeros) = zeros(rows);
        zeros.iter().any(|&cell| size.neighbours(cell).all(|beside| !zeros.contains(&beside)))
    });
    assert_findings(&lonely, &[&only("some `0` has no `0` beside it")]);
}

#[test]
fn a_twin_passes_and_is_one_edit_away() {
    let failure = wrong_when(|rows| count(rows, 0) > 1).failure.unwrap();
    let twin = failure.twin.unwrap();
    assert_eq!(rows_of(&failure.trial.input.to_string()).concat(), [0, 0]);
    assert_eq!(rows_of(&twin.input.to_string()).concat(), [1, 0]);
    assert_eq!(twin.difference.text(Locale::English), "the cell in row 1, column 1");
    assert!(wrong_when(|_| true).failure.unwrap().twin.is_none());
}

#[test]
fn shrinking_leaps_to_a_smaller_failure_that_no_edit_leads_to() {
    // Shrinking only lowers cells, so it makes no 2 from a grid of ones.
    let fails = |rows: &Rows| *rows == [[1; 3]; 3] || count(rows, 2) == 2;
    let host = pair(|_| prints(0), |rows| prints(u8::from(fails(rows))));
    let (puzzle, mut settings) = (Described::new("puzzle", description(12, 2)), native(2));
    let board = puzzle
        .read(&mut "3 3\n1 1 1\n1 1 1\n1 1 1\n".as_bytes(), Strictness::Strict)
        .unwrap()
        .input;
    settings.explore = false;
    let given = vec![Case::given("given", board)];
    let report = pollster::block_on(stress(&puzzle, &host, &settings, given)).unwrap();
    // A row and a column of two are equally small.
    assert_eq!(rows_of(&report.failure.unwrap().trial.input.to_string()).concat(), [2, 2]);
}

#[test]
fn a_count_that_overflows_shrinks_to_about_that_many_cells() {
    let scattered = |rows: &Rows| count(rows, 1) >= 1024 && rows.len() > 1 && rows[0].len() > 1;
    let puzzle = description(60, 1);
    let line = |row: usize| {
        Vec::from_iter((0..60).map(|col| ["1", "1", "0"][(row + col) % 3])).join(" ") + "\n"
    };
    let text = format!("60 60\n{}", String::from_iter((0..60).map(line)));
    let start = puzzle.read(text.as_bytes()).unwrap().0;
    let shrinker = Shrinker::new(Described::new("puzzle", puzzle).form(None), start.into());
    let smallest = shrinker.finish(&mut |input| scattered(&input.get::<Board>().rows()));
    assert!(smallest.size().area() < 1080, "{}", smallest.size());
}
