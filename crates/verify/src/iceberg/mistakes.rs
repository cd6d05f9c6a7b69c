//! Faulty solvers of Iceberg.

use meltgrid_grid::{Cells, Grid, Iceberg};

use crate::cases::shapes;
use crate::task::Flaws;
use crate::{Behaviour, Mistake};

pub const ALL: &[Mistake<Iceberg>] = &[
    Mistake {
        name: "never-stops",
        explanation: "The loop has no exit for an iceberg that melts away in one piece: \
                      when no ice is left, print 0.",
        sketch: "1",
        flaws: Flaws::only(Flaw::NoExit as u8),
        run: simulate,
    },
    Mistake {
        name: "prints-melt-year",
        explanation: "The program prints the year in which the ice vanished, \
                      but an iceberg that never splits has the answer 0.",
        sketch: "1",
        flaws: Flaws::only(Flaw::MeltYear as u8),
        run: simulate,
    },
    Mistake {
        name: "melts-in-place",
        explanation: "A cell that reached 0 this year already counts as sea this year: \
                      count all wet sides first, and lower the heights afterwards.",
        sketch: "4 1 4",
        flaws: Flaws::only(Flaw::InPlace as u8),
        run: simulate,
    },
    Mistake {
        name: "negative-is-not-sea",
        explanation: "Heights drop below 0 and then fail the test for sea: stop them at 0.",
        sketch: "1 5/5 3",
        flaws: Flaws::only(Flaw::Negative as u8),
        run: simulate,
    },
    Mistake {
        name: "one-per-year",
        explanation: "A height drops by 1 a year, but it should drop by its number of wet sides.",
        sketch: "2 1 2",
        flaws: Flaws::only(Flaw::ByOne as u8),
        run: simulate,
    },
    Mistake {
        name: "joins-diagonally",
        explanation: "Ice that touches only at a corner is in two pieces: \
                      search in four directions, not eight.",
        sketch: "0 4/4 1",
        flaws: Flaws::only(Flaw::Diagonal as u8),
        run: simulate,
    },
    Mistake {
        name: "exactly-two",
        explanation: "The program looks for exactly two pieces, \
                      but an iceberg can split into three or more at once.",
        sketch: "0 4 0/4 1 4",
        flaws: Flaws::only(Flaw::ExactlyTwo as u8),
        run: simulate,
    },
    Mistake {
        name: "lakes-melt-nothing",
        explanation: "Only the outer sea melts ice here, but every 0 is sea, \
                      even in a lake that the ice encloses.",
        sketch: "0 2 2/2 0 2/2 2 2",
        flaws: Flaws::only(Flaw::OuterSea as u8),
        run: simulate,
    },
];

enum Flaw {
    NoExit,
    MeltYear,
    InPlace,
    Negative,
    ByOne,
    Diagonal,
    ExactlyTwo,
    OuterSea,
}

fn simulate(iceberg: &Iceberg, flaws: Flaws) -> Behaviour {
    let has = |flaw: Flaw| flaws.has(flaw as u8);
    let mut heights = iceberg.heights().map(i32::from);
    // While anything melts at all, some cell loses height every year.
    let cap = iceberg.size().area() as u32 * u32::from(Iceberg::MAX_HEIGHT);
    for year in 0..=cap {
        match count_pieces(&heights, has(Flaw::Diagonal)) {
            0 if has(Flaw::NoExit) => break,
            0 if has(Flaw::MeltYear) => return Behaviour::Prints(year),
            0 => return Behaviour::Prints(0),
            1 => {}
            3.. if has(Flaw::ExactlyTwo) => {}
            _ => return Behaviour::Prints(year),
        }
        let next_year = melt(&heights, flaws);
        if next_year == heights {
            break;
        }
        heights = next_year;
    }
    Behaviour::Hangs
}

fn melt(before: &Cells<i32>, flaws: Flaws) -> Cells<i32> {
    let has = |flaw: Flaw| flaws.has(flaw as u8);
    let size = before.size();
    let outer_sea =
        (has(Flaw::OuterSea)).then(|| shapes::reach(size, (0, 0), false, |cell| before[cell] == 0));
    let mut after = before.clone();
    for cell in size.positions().filter(|&cell| before[cell] > 0) {
        let seen = if has(Flaw::InPlace) { &after } else { before };
        let is_sea = |side| outer_sea.as_ref().map_or(seen[side] == 0, |sea| sea[side]);
        let wet_sides = size.neighbours(cell).filter(|&side| is_sea(side)).count() as i32;
        let loss = if has(Flaw::ByOne) { wet_sides.min(1) } else { wet_sides };
        after[cell] -= if has(Flaw::Negative) { loss } else { loss.min(before[cell]) };
    }
    after
}

/// Counts no further than 3.
fn count_pieces(heights: &Cells<i32>, by_corners: bool) -> usize {
    let size = heights.size();
    let mut pieces: Vec<Cells<bool>> = Vec::new();
    for cell in size.positions().filter(|&cell| heights[cell] > 0) {
        if pieces.len() < 3 && !pieces.iter().any(|piece| piece[cell]) {
            pieces.push(shapes::reach(size, cell, by_corners, |cell| heights[cell] > 0));
        }
    }
    pieces.len()
}
