//! Each puzzle's checker beside what the oracle says.

use std::collections::BinaryHeap;
use std::fmt::Debug;

use meltgrid_oracle as oracle;
use meltgrid_proof::iceberg::Fate;
use meltgrid_proof::{Refusal, Table, cheese, iceberg, swans};

pub type Rows = Vec<Vec<u8>>;

pub trait Checked {
    type Answer: Copy + PartialEq + Debug;

    fn is_solid(cell: u8) -> bool {
        cell > 0
    }
    fn melt(rows: &[Vec<u8>]) -> Rows;
    fn answer(rows: &Rows) -> Self::Answer;
    /// Every answer that names this step.
    fn answers(step: u32) -> Vec<Self::Answer>;
    fn check(cols: usize, cells: &[u8], times: &[u32], answer: Self::Answer)
    -> Result<(), Refusal>;

    fn times(rows: &Rows) -> Vec<u32> {
        let (mut rows, mut times) = (rows.clone(), vec![0; rows.concat().len()]);
        while rows.concat().into_iter().any(Self::is_solid) {
            for (time, cell) in times.iter_mut().zip(rows.concat()) {
                *time += u32::from(Self::is_solid(cell));
            }
            rows = Self::melt(&rows);
        }
        times
    }
}

pub struct Swans;
pub struct Icebergs;
pub struct Cheeses;

impl Checked for Swans {
    type Answer = u32;

    fn is_solid(cell: u8) -> bool {
        cell == b'X'
    }
    fn melt(rows: &[Vec<u8>]) -> Rows {
        oracle::swans::melt(rows)
    }
    fn answer(rows: &Rows) -> u32 {
        oracle::swans::solve(rows, |_| ())
    }
    fn answers(step: u32) -> Vec<u32> {
        vec![step]
    }
    fn check(cols: usize, cells: &[u8], times: &[u32], answer: u32) -> Result<(), Refusal> {
        swans::check(Table::new(cols, cells)?, times, answer)
    }
}

impl Checked for Icebergs {
    type Answer = Fate;

    fn melt(rows: &[Vec<u8>]) -> Rows {
        oracle::iceberg::melt(rows)
    }
    fn answer(rows: &Rows) -> Fate {
        match oracle::iceberg::solve(rows, |_| ()) {
            oracle::iceberg::Fate::Splits(year) => Fate::Splits(year),
            oracle::iceberg::Fate::MeltsAway(year) => Fate::MeltsAway(year),
        }
    }
    fn answers(step: u32) -> Vec<Fate> {
        vec![Fate::Splits(step), Fate::MeltsAway(step)]
    }
    /// The order is read last, so it is worked out only when nothing else is wrong.
    fn check(cols: usize, cells: &[u8], years: &[u32], fate: Fate) -> Result<(), Refusal> {
        let heights = Table::new(cols, cells)?;
        match iceberg::check(heights, years, &[], fate) {
            Err(Refusal::Order) => iceberg::check(heights, years, &best_order(cols, years), fate),
            other => other,
        }
    }
}

/// Always goes on to the cell that melts last. The ice must lie inside a border.
fn best_order(cols: usize, years: &[u32]) -> Vec<u32> {
    let mut queue = BinaryHeap::from_iter(years.iter().copied().zip(0..).max());
    let (mut order, mut listed) = (Vec::new(), vec![false; years.len()]);
    while let Some((year, cell)) = queue.pop() {
        if year > 0 && !std::mem::replace(&mut listed[cell], true) {
            order.push(cell as u32);
            queue.extend(
                [cell - cols, cell - 1, cell + 1, cell + cols].map(|side| (years[side], side)),
            );
        }
    }
    order
}

impl Checked for Cheeses {
    type Answer = u32;

    fn melt(rows: &[Vec<u8>]) -> Rows {
        oracle::cheese::melt(rows)
    }
    fn answer(rows: &Rows) -> u32 {
        oracle::cheese::solve(rows, |_| ())
    }
    fn answers(step: u32) -> Vec<u32> {
        vec![step]
    }
    fn check(cols: usize, cells: &[u8], times: &[u32], answer: u32) -> Result<(), Refusal> {
        cheese::check(Table::new(cols, cells)?, times, answer)
    }
}

pub fn rows(cols: usize, cells: &[u8]) -> Rows {
    cells.chunks(cols).map(<[u8]>::to_vec).collect()
}

pub fn bordered(cols: usize, cells: &[u8]) -> Rows {
    let inner = cells.chunks(cols).map(|row| [&[0], row, &[0]].concat());
    [vec![0; cols + 2]].into_iter().chain(inner).chain([vec![0; cols + 2]]).collect()
}
