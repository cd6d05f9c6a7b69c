//! An iceberg's fate and the order that proves it, from its melt years.

use meltgrid_grid::{Cells, Grid, Iceberg};
use meltgrid_proof::iceberg as proof;
use meltgrid_solvers::iceberg::Fate;

use crate::certificate::{Certificate, Claim};
use crate::rising;

/// Reads the fate from the melt years, and gathers what proves it.
pub fn certify<'a>(iceberg: &'a Iceberg, years: &'a Cells<u32>) -> (Fate, Certificate<'a>) {
    let (fate, order) = fate_and_order(years);
    let claim = match fate {
        Fate::Splits(year) => proof::Fate::Splits(year),
        Fate::MeltsAway(year) => proof::Fate::MeltsAway(year),
    };
    let certificate = Certificate {
        cols: iceberg.size().cols,
        cells: iceberg.heights().values().into(),
        times: years.values().into(),
        order,
        claim: Claim::Iceberg(claim),
    };
    (fate, certificate)
}

/// Runs time backwards from the cell that melts last. A cell that is reached only in some year
/// before its own is cut off from that cell as of that year, so the earliest such year is the split.
fn fate_and_order(table: &Cells<u32>) -> (Fate, Vec<u32>) {
    let years = table.values();
    let last = years.iter().copied().max().unwrap_or(0);
    let Some(start) = years.iter().position(|&year| year == last && year > 0) else {
        return (Fate::MeltsAway(0), Vec::new());
    };
    let mut fate = Fate::MeltsAway(last);
    let mut order = Vec::new();
    let years_back = |cell: usize| (years[cell] > 0).then(|| last - years[cell]);
    rising::visit(table.size(), start, years_back, |cell, back| {
        order.push(cell as u32);
        if last - back < years[cell] {
            fate = Fate::Splits(last - back);
        }
    });
    let starts_whole = order.len() == years.iter().filter(|&&year| year > 0).count();
    (if starts_whole { fate } else { Fate::Splits(0) }, order)
}
