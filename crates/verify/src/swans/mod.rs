//! Swan Lake as a [`Puzzle`].

mod families;
mod mistakes;

use std::sync::LazyLock;

use meltgrid_grid::{Cells, Grid, Lake, Size};
use meltgrid_proof::Refusal;
use meltgrid_solvers::{Solver, swans};

use crate::built_in::BuiltIn;
use crate::certificate::{Certificate, Claim};
use crate::puzzle::{Internal, rows_of};
use crate::sketch::LETTERS;
use crate::task::Task;
use crate::{Family, Mistake, Puzzle, rising};

/// Swan Lake (Baekjoon 3197).
#[derive(Clone, Copy, Debug)]
pub struct Swans;

impl Puzzle for Swans {
    type Grid = Lake;
    type Answer = u32;

    const NAME: &'static str = "swans";
    const TITLE: &'static str = "Swan Lake";
    const NUMBER: u32 = 3197;
    const STEP: &'static str = "day";
    const SAMPLES: &'static [&'static str] = &[
        include_str!("../../samples/swans/sample-1.in"),
        include_str!("../../samples/swans/sample-2.in"),
        include_str!("../../samples/swans/sample-3.in"),
    ];
    const SOLVERS: &'static [Solver<Lake, u32>] = swans::SOLVERS;
    const FAMILIES: &'static [Family<Lake>] = families::ALL;
    const MISTAKES: &'static [Mistake<Lake>] = mistakes::ALL;

    fn task() -> &'static dyn Task {
        static TASK: LazyLock<BuiltIn<Swans>> = LazyLock::new(BuiltIn::new);
        &*TASK
    }

    fn oracle(lake: &Lake, on_step: &mut dyn FnMut(u32)) -> u32 {
        meltgrid_oracle::swans::solve(&rows_of(&letters(lake)), on_step)
    }

    fn melt_times(lake: &Lake) -> Cells<u32> {
        swans::melt_days(lake)
    }

    fn prove(lake: &Lake) -> Result<u32, Refusal> {
        let days = Self::melt_times(lake);
        let (day, certificate) = certify(lake, &days);
        certificate.check().map(|()| day)
    }

    fn printed(day: u32) -> u32 {
        day
    }

    fn conditions(lake: &Lake) -> Vec<(&'static str, bool)> {
        let [first, second] = lake.swans();
        vec![
            ("when-swans-share-a-row", first.0 == second.0),
            ("when-swans-share-a-col", first.1 == second.1),
        ]
    }
}

/// Reads the answer from the melt days, and gathers what proves it.
pub fn certify<'a>(lake: &'a Lake, days: &'a Cells<u32>) -> (u32, Certificate<'a>) {
    let size = lake.size();
    let days = days.values();
    let [first, second] = lake.swans().map(|(row, col)| row * size.cols + col);
    let mut answer = 0;
    rising::visit(
        size,
        first,
        |cell| Some(days[cell]),
        |cell, day| answer = if cell == second { day } else { answer },
    );
    let certificate = Certificate {
        cols: size.cols,
        cells: letters(lake).values().to_vec().into(),
        times: days.into(),
        order: Vec::new(),
        claim: Claim::SwansMeet(answer),
    };
    (answer, certificate)
}

fn letters(lake: &Lake) -> Cells {
    lake.to_cells().map(|cell| LETTERS[usize::from(cell)])
}

impl Internal for Swans {
    const KOREAN_TITLE: &'static str = "백조의 호수";
    const EDGE_CASES: &'static [(&'static str, &'static str)] = &[
        ("side-by-side", "LL"),
        ("one-above-the-other", "L/L"),
        ("one-cell-of-ice", "LXL"),
        ("one-cell-of-water", "L/./L"),
        ("two-cells-of-ice", "L/X/X/L"),
        ("corner-to-corner", "LX/XL"),
        ("three-cells-of-ice", "L/X/X/X/L"),
        ("way-around", "LXL/..."),
    ];
    const THIN_SIZES: &'static [Size] =
        &[Size::new(1, 1500), Size::new(1500, 1), Size::new(5, 1500), Size::new(1500, 5)];
    const LARGE_BUT_BRIEF: &'static [(&'static str, Size)] = &[
        ("ponds", Size::new(257, 257)),
        ("maze", Size::new(301, 401)),
        ("pinholes", Size::new(400, 300)),
        ("diagonal", Size::new(200, 1500)),
        ("adjacent", Size::new(1500, 200)),
        ("solid", Size::new(270, 270)),
        ("open", Size::new(1500, 1500)),
        ("critical", Size::new(1500, 1500)),
    ];
    const WORST: &'static [&'static str] = &[
        "solid",
        "open",
        "critical",
        "pinholes",
        "corridors",
        "switchbacks",
        "maze",
        "stairs",
        "sieve",
        "canals",
        "diagonal",
    ];
}
