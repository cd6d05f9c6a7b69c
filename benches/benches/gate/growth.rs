//! Fails if the work for each cell grows with the grid by more than a solver's bound allows.

use anyhow::{Result, ensure};

use crate::count;

/// A smaller iceberg has no room for most of a chain of lakes, and so is an easier kind of input.
const SIDES: [usize; 2] = [384, 768];

/// The solvers whose opening comment allows a factor of log n, by puzzle. All else must be linear.
const LOGARITHMIC: &[(&str, &str)] = &[
    ("swans", "plain-union-find"),
    ("swans", "union-find"),
    ("swans", "bitset"),
    ("iceberg", "plain-union-find"),
    ("iceberg", "frontier"),
    ("iceberg", "union-find"),
    ("iceberg", "bitset"),
    ("cheese", "union-find"),
];

/// A family's grids at two sizes are alike, but not the same grid scaled.
const SLACK: f64 = 1.15;

/// A search that stops at its goal sees more of one maze than of another, by luck. A bound is about the
/// worst case, so growth that looks too steep is measured again, on the costliest of this many grids.
const SEEDS: u64 = 8;

pub fn check() -> Result<()> {
    let [small, large] = SIDES.map(count::all);
    let [few_cells, many_cells] = SIDES.map(|side| side.pow(2) as f64);
    let (small, mut excesses) = (small?, Vec::new());
    println!("instructions a cell, at sides {SIDES:?}");
    for ((name, &before), &after) in small.iter().zip(large?.values()) {
        let (mut before, mut after) = (before as f64 / few_cells, after as f64 / many_cells);
        let may_log = LOGARITHMIC.iter().any(|(puzzle, solver)| {
            name.starts_with(puzzle) && name.rsplit('/').next() == Some(solver)
        });
        let allowed = SLACK * if may_log { many_cells.log(few_cells) } else { 1.0 };
        if after / before > allowed {
            before = count::highest(name, SIDES[0], SEEDS)? as f64 / few_cells;
            after = count::highest(name, SIDES[1], SEEDS)? as f64 / many_cells;
        }
        let growth = after / before;
        println!("{name:34}{before:>8.2}{after:>8.2}   ×{growth:.2} of {allowed:.2} allowed");
        if growth > allowed {
            excesses.push(format!("{name} (×{growth:.2})"));
        }
    }
    ensure!(excesses.is_empty(), "work grows faster than its bound: {}", excesses.join(", "));
    println!("all {} benchmarks keep to their bounds", small.len());
    Ok(())
}
