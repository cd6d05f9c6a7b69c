//! `check`, as people with a solver of their own use it.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use meltgrid_verify::described::Board;
use meltgrid_verify::grid::{Grid, Lake, Size};
use meltgrid_verify::{Case, Check, Icebergs, Puzzle, Swans, race};

/// What is tried on any machine, however slow the solver.
const WITHOUT_GROWING: Check = Check::new().growing_time(Duration::ZERO);
/// No limit of time, so that a busy machine changes nothing.
const UNHURRIED: Check = Check::new().growing_time(Duration::MAX).shrinking_time(Duration::MAX);

for_every_puzzle!(
    a_right_solver_passes_and_a_naive_one_has_little_to_do,
    the_worst_cases_are_drawn
);

fn a_right_solver_passes_and_a_naive_one_has_little_to_do<P: Puzzle>() {
    let (mut calls, mut naive_work, mut largest) = (0, 0, 0);
    let solver = |grid: &P::Grid| {
        let (answer, area) = (P::solve(grid), grid.size().area());
        (calls, largest) = (calls + 1, area.max(largest));
        naive_work += area * (P::steps(answer) as usize + 1);
        P::printed(answer)
    };
    WITHOUT_GROWING.run::<P>(solver).unwrap();
    assert!(calls > 2000);
    assert_eq!(largest, P::Grid::JUDGE.sides.end().pow(2));
    assert!(naive_work < 150_000_000, "{naive_work}");
}

fn the_worst_cases_are_drawn<P: Puzzle>() {
    let worst = Case::<P>::worst(Size::new(40, 50));
    assert!(worst.len() >= 3 && worst.iter().all(|case| case.grid().size() == Size::new(40, 50)));
}

#[test]
fn a_panic_is_a_failure() {
    let failure = UNHURRIED
        .run::<Swans>(|lake| [Swans::solve(lake); 1000][lake.size().rows - 1])
        .unwrap_err();
    assert_eq!((failure.grid.size().rows, failure.grid.size().cols), (1001, 1));
    assert!(failure.to_string().contains("panicked with \"index out of bounds"));
}

#[test]
fn a_cap_of_255_is_found_on_any_machine() {
    let check = WITHOUT_GROWING.cases(0).shrinking_time(Duration::ZERO);
    let failure = check.run::<Icebergs>(|ice| Icebergs::solve(ice).printed().min(255)).unwrap_err();
    assert_eq!((failure.expected, failure.got), (484, Ok(255)));
    let failure = check.run::<Swans>(|lake| Swans::solve(lake).min(255)).unwrap_err();
    assert!(failure.expected > 255);
}

#[test]
fn a_fast_solver_meets_the_longest_life_and_the_message_is_short() {
    let check = UNHURRIED.cases(0).shrinking_time(Duration::ZERO);
    let failure = check.run::<Swans>(|lake| Swans::solve(lake).min(1024)).unwrap_err();
    assert_eq!(failure.expected, 1499);

    let message = failure.to_string();
    let file = failure.file().unwrap();
    assert!(message.len() < 3000, "{} bytes", message.len());
    assert!(message.contains("until its 0ns were up") && message.contains("1500 1500\nLXXX"));
    assert!(message.ends_with(&format!("The whole input is in {}", file.display())));
    assert!(std::fs::read_to_string(file).unwrap() == failure.grid.to_string());
    std::fs::remove_file(file).unwrap();
}

#[test]
fn a_count_of_16_bits_is_found_for_a_puzzle_file_and_long_answers_are_cut() {
    let puzzle = LETTERS.replace("[1, 3]", "[1, 300]").replace("[1, 10]", "[1, 300]");
    let count = |board: &Board| board.to_string().matches('a').count();
    let reference = |board: &Board| (count(board) as i64, board.to_string());
    let solver = |board: &Board| ((count(board) as i16).into(), board.to_string());
    let check = UNHURRIED.cases(0).shrinking_time(Duration::ZERO);
    let difference = check.compare(&puzzle.parse().unwrap(), reference, solver).unwrap_err();
    assert!(difference.expected.0 > 32_767);
    assert!(difference.to_string().len() < 3000);
    std::fs::remove_file(difference.file().unwrap()).unwrap();
}

#[test]
fn a_race_has_a_lap_for_each_worst_case_and_no_wrong_solver_runs_it() {
    let size = Size::new(9, 12);
    let laps = race::<Icebergs>(size, |ice| Icebergs::solve(ice).printed()).unwrap().laps;
    let worst = Case::<Icebergs>::worst(size);
    assert!(laps.iter().map(|lap| lap.family.as_str()).eq(worst.iter().map(Case::name)));
    let failure = race::<Swans>(size, |lake| Swans::solve(lake).max(1)).unwrap_err();
    assert_eq!(failure.grid.to_string(), "1 2\nLL\n");
}

/// Starts itself again, as a test whose solver is slow to panic, and reads what that prints.
#[test]
fn shrinking_says_that_it_is_at_work_and_prints_no_more_panics() {
    const FAIL: &str = "MELTGRID_TEST_FAILS";
    if std::env::var_os(FAIL).is_some() {
        let mut panics = 0;
        let failure = UNHURRIED.run::<Swans>(|lake| {
            if lake.size().area() > 20 {
                panics += 1;
                std::thread::sleep(Duration::from_millis(if panics == 2 { 1100 } else { 0 }));
                panic!("too large");
            }
            Swans::solve(lake)
        });
        return assert!(failure.is_err() && panics > 2);
    }

    let child = Command::new(std::env::current_exe().unwrap())
        .args(["shrinking_says_that_it_is_at_work", "--nocapture"])
        .env(FAIL, "1")
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&child.stderr);
    assert!(child.status.success(), "{printed}");
    assert_eq!(printed.matches("shrinking it for up to").count(), 1, "{printed}");
    assert_eq!(printed.matches("too large").count(), 1, "{printed}");
}

fn a_cell_number_of_16_bits<P: Puzzle>() {
    let solver =
        |grid: &P::Grid| P::printed(P::solve(grid)) + u32::from(grid.size().area() > 65_535);
    let failure = UNHURRIED.cases(0).run::<P>(solver).unwrap_err();
    assert!((65_536..66_000).contains(&failure.grid.size().area()), "{}", failure.grid.size());

    let (family, seed) = (failure.origin.name(), failure.origin.seed().unwrap());
    let first = P::family(family).unwrap().generate(failure.origin.size(), seed).unwrap();
    assert!(first.size().area() > 65_535);
    assert!(failure.to_string().contains(&format!("{family}, {}, seed {seed}", first.size())));
}

#[test]
#[ignore = "slow: run by `make test-all`"]
fn faults_that_need_over_65_535_cells_are_found_with_their_family_and_seed() {
    a_cell_number_of_16_bits::<Swans>();
    a_cell_number_of_16_bits::<Icebergs>();
}

#[test]
fn a_solver_may_recurse_once_for_every_cell() {
    fn descend(depth: usize) -> u32 {
        let frame = std::hint::black_box([0_u32; 16]);
        if depth == 0 { 0 } else { descend(depth - 1).max(std::hint::black_box(frame)[0]) }
    }
    WITHOUT_GROWING
        .cases(0)
        .run::<Swans>(|lake| Swans::solve(lake) + descend(lake.size().area()))
        .unwrap();
}

/// Starts itself again, as a test that hangs, and reads what that prints.
#[test]
fn the_input_of_a_hang_is_printed_while_it_hangs() {
    const HANG: &str = "MELTGRID_TEST_HANGS";
    let hangs = |lake: &Lake| {
        while lake.to_string() == "1 3\nLXL\n" {
            std::thread::park();
        }
        Swans::solve(lake)
    };
    if std::env::var_os(HANG).is_some() {
        let (done, waiting) = std::sync::mpsc::channel();
        let check = Check::new().patience(Duration::from_millis(300));
        std::thread::spawn(move || done.send(check.run::<Swans>(hangs).is_ok()));
        // Ending at last makes the other side fail, rather than wait for ever.
        return assert!(waiting.recv_timeout(Duration::from_secs(60)).is_err());
    }

    let mut child = Command::new(std::env::current_exe().unwrap())
        .arg("the_input_of_a_hang_is_printed_while_it_hangs")
        .env(HANG, "1")
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let notice = Vec::from_iter(lines.skip_while(|line| !line.contains("one-cell-of-ice")).take(3));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(notice[0].starts_with("the solver has not returned after 300ms"), "{notice:?}");
    assert_eq!(notice[1..], ["1 3", "LXL"]);
}

/// How many cells at the start of the first row follow a pattern that no family or shape draws.
fn matched<T: PartialEq>(
    row: impl IntoIterator<Item = T>,
    pattern: impl IntoIterator<Item = T>,
) -> usize {
    row.into_iter().zip(pattern).take_while(|(cell, wanted)| cell == wanted).count()
}

const LETTERS: &str = "header = 'rows cols'\nrows = [1, 3]\ncols = [1, 10]\nseparator = ''\ncells = [{ value = 'a' }, { value = 'b' }, { value = 'c' }, { value = 'd' }]";

fn matched_on(board: &Board) -> usize {
    matched(board.rows::<char>().remove(0), "bdaccadb".chars())
}

#[test]
fn a_comparison_breeds_its_way_to_a_rare_answer() {
    let check = Check::new().cases(20_000);
    let difference =
        check.compare(&LETTERS.parse().unwrap(), matched_on, |board| matched_on(board).min(7));
    assert_eq!(difference.unwrap_err().board.to_string(), "1 8\nbdaccadb\n");
}

#[test]
fn the_costliest_grid_is_climbed_to_and_is_valid() {
    let (puzzle, size) = (LETTERS.parse().unwrap(), Size::new(1, 8));
    let (board, cost) = Check::new().costliest_board(&puzzle, size, matched_on).unwrap();
    assert_eq!((board.to_string().as_str(), cost), ("1 8\nbdaccadb\n", 8));

    let pattern = [0, 10, 1, 2, 1, 10, 9, 10];
    let cost = |iceberg: &<Icebergs as Puzzle>::Grid| {
        assert!(iceberg.check_judge().is_ok() && iceberg.size() == Size::new(3, 9));
        matched(iceberg.to_cells().rows().nth(1).unwrap(), &pattern)
    };
    assert_eq!(
        Check::new().cases(10_000).costliest::<Icebergs, _>(Size::new(3, 9), cost).unwrap().1,
        8
    );
    assert!(Check::new().costliest::<Swans, _>(Size::new(1, 1), |_| 0).is_none());
}
