//! The views of work show what the solvers really do.
//!
//! The oracle's own files are compiled into this test, over helpers that count.

#[path = "../../oracle/src/cheese.rs"]
mod cheese;
#[path = "../../oracle/src/iceberg.rs"]
mod iceberg;
#[path = "../../oracle/src/swans.rs"]
mod swans;

use std::cell::RefCell;

use meltgrid_report::picture::{Work, history};
use meltgrid_verify::grid::{Cells, Grid, Size};
use meltgrid_verify::solvers::{self, Method};
use meltgrid_verify::task::choice;
use meltgrid_verify::{Case, Cheeses, Icebergs, Puzzle, Swans};

type Cell = (usize, usize);
const METHODS: [Method; 2] = [Method::Frontier, Method::UnionFind];

thread_local! {
    /// The cells that the oracle came to, for each step so far.
    static STEPS: RefCell<Vec<Vec<Cell>>> = RefCell::default();
}

fn touch(cell: &Cell) {
    STEPS.with_borrow_mut(|steps| steps.last_mut().unwrap().push(*cell));
}

fn next_step(_: u32) {
    STEPS.with_borrow_mut(|steps| steps.push(Vec::new()));
}

fn cells(grid: &[Vec<u8>]) -> impl Iterator<Item = Cell> {
    Size::new(grid.len(), grid[0].len()).positions().inspect(touch)
}

fn neighbours(grid: &[Vec<u8>], cell: Cell) -> impl Iterator<Item = Cell> {
    Size::new(grid.len(), grid[0].len()).neighbours(cell)
}

fn unmarked(grid: &[Vec<u8>]) -> Vec<Vec<bool>> {
    vec![vec![false; grid[0].len()]; grid.len()]
}

fn search(grid: &[Vec<u8>], start: Cell, passable: impl Fn(u8) -> bool, seen: &mut [Vec<bool>]) {
    let mut waiting = vec![start];
    while let Some((row, col)) = waiting.pop() {
        if passable(grid[row][col]) && !std::mem::replace(&mut seen[row][col], true) {
            touch(&(row, col));
            waiting.extend(neighbours(grid, (row, col)));
        }
    }
}

fn grids<P: Puzzle>() -> impl Iterator<Item = P::Grid> {
    choice::random_cases(P::task(), 1, 0, 24).take(150).map(|case| Case::<P>::from(case).grid())
}

/// `set_up` is the number of scans that the oracle makes before its first step.
fn assert_true_to_the_oracle<P: Puzzle>(set_up: usize, run: impl Fn(&Cells)) {
    for grid in grids::<P>() {
        STEPS.set(vec![Vec::new()]);
        run(&grid.to_cells());
        let (mut steps, history) = (STEPS.take(), history(&grid.clone().into()).unwrap());
        steps[0].drain(..set_up * grid.size().area());
        let work = Work::of_oracle(&history);
        assert!(work.counts().iter().copied().eq(steps.iter().map(|cells| cells.len() as u64)));
        for (step, cells) in (0..).zip(steps) {
            let mut touches = Cells::filled(grid.size(), 0);
            cells.into_iter().for_each(|cell| touches[cell] += 1);
            assert_eq!(work.touches(&history, step), touches, "step {step} of\n{grid}");
        }
    }
}

fn rows(cells: &Cells) -> Vec<Vec<u8>> {
    cells.rows().map(<[u8]>::to_vec).collect()
}

#[test]
fn the_oracles_view_is_what_its_code_does() {
    let letters = |lake: &Cells| rows(&lake.map(|value| b".XL"[usize::from(value)]));
    assert_true_to_the_oracle::<Swans>(1, |lake| _ = swans::solve(&letters(lake), next_step));
    assert_true_to_the_oracle::<Icebergs>(0, |ice| _ = iceberg::solve(&rows(ice), next_step));
    assert_true_to_the_oracle::<Cheeses>(0, |board| _ = cheese::solve(&rows(board), next_step));
}

#[test]
fn a_watched_solver_gives_the_right_answer() {
    for method in METHODS {
        for lake in grids::<Swans>() {
            assert_eq!(solvers::swans::watch(method, &lake, |_, _| ()), Swans::expected(&lake));
        }
        for ice in grids::<Icebergs>() {
            assert_eq!(solvers::iceberg::watch(method, &ice, |_, _| ()), Icebergs::expected(&ice));
        }
        for board in grids::<Cheeses>() {
            let hours = solvers::cheese::watch(method, &board, |_, _| ());
            assert_eq!(hours, Cheeses::expected(&board));
        }
    }
}

#[test]
fn the_fast_solvers_touch_only_the_fronts() {
    fn counts<P: Puzzle>(grid: &P::Grid) -> [Vec<u64>; 2] {
        METHODS.map(|method| {
            Work::of_solver(&history(&grid.clone().into()).unwrap(), method).counts().to_vec()
        })
    }
    // The frontier melts from two shores a day, and swims one cell on, and at last four.
    // Union-find takes up every cell at the start, and then only the seam in the middle.
    assert_eq!(counts::<Swans>(&"LXXXXXL".parse().unwrap()), [[1, 3, 3, 6], [7, 0, 0, 1]]);
    // Both go round 14 cells of air, and then look around the one that melted.
    assert_eq!(counts::<Cheeses>(&"00000\n00100\n00000".parse().unwrap()), [[0, 15], [0, 15]]);
    // The frontier lowers the cell every year. The other comes when it is due, and to refreeze it.
    let tower = "0 0 0\n0 9 0\n0 0 0".parse().unwrap();
    assert_eq!(counts::<Icebergs>(&tower), [[0, 1, 1, 2], [0, 0, 0, 2]]);
}
