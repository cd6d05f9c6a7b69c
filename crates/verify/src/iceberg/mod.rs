//! Iceberg as a [`Puzzle`].

mod certificate;
mod families;
mod mistakes;

use std::sync::LazyLock;

use meltgrid_grid::{Cells, Iceberg, Size};
use meltgrid_oracle::iceberg as oracle;
use meltgrid_proof::Refusal;
use meltgrid_solvers::Solver;
use meltgrid_solvers::iceberg::{self, Fate};

use crate::built_in::BuiltIn;
use crate::puzzle::{Internal, rows_of};
use crate::task::Task;
use crate::{Family, Mistake, Puzzle};

pub use certificate::certify;

/// Iceberg (Baekjoon 2573). One input is an [`Iceberg`].
#[derive(Clone, Copy, Debug)]
pub struct Icebergs;

impl Puzzle for Icebergs {
    type Grid = Iceberg;
    type Answer = Fate;

    const NAME: &'static str = "iceberg";
    const TITLE: &'static str = "Iceberg";
    const NUMBER: u32 = 2573;
    const STEP: &'static str = "year";
    const SAMPLES: &'static [&'static str] = &[include_str!("../../samples/iceberg/sample-1.in")];
    const SOLVERS: &'static [Solver<Iceberg, Fate>] = iceberg::SOLVERS;
    const FAMILIES: &'static [Family<Iceberg>] = families::ALL;
    const MISTAKES: &'static [Mistake<Iceberg>] = mistakes::ALL;

    fn task() -> &'static dyn Task {
        static TASK: LazyLock<BuiltIn<Icebergs>> = LazyLock::new(BuiltIn::new);
        &*TASK
    }

    fn oracle(iceberg: &Iceberg, on_step: &mut dyn FnMut(u32)) -> Fate {
        match oracle::solve(&rows_of(iceberg.heights()), on_step) {
            oracle::Fate::Splits(year) => Fate::Splits(year),
            oracle::Fate::MeltsAway(year) => Fate::MeltsAway(year),
        }
    }

    fn melt_times(iceberg: &Iceberg) -> Cells<u32> {
        iceberg::melt_years(iceberg)
    }

    fn prove(iceberg: &Iceberg) -> Result<Fate, Refusal> {
        let years = Self::melt_times(iceberg);
        let (fate, certificate) = certify(iceberg, &years);
        certificate.check().map(|()| fate)
    }

    fn printed(fate: Fate) -> u32 {
        fate.printed()
    }

    fn steps(fate: Fate) -> u32 {
        fate.year()
    }

    fn remark(fate: Fate) -> Option<&'static str> {
        match fate {
            Fate::Splits(0) => Some("the iceberg starts in several pieces, so the answer is 0"),
            Fate::MeltsAway(0) => Some("there is no ice, so the answer is 0"),
            _ => None,
        }
    }
}

impl Internal for Icebergs {
    const KOREAN_TITLE: &'static str = "빙산";
    const EDGE_CASES: &'static [(&'static str, &'static str)] = &[
        ("lowest-cell", "1"),
        ("highest-cell", "10"),
        ("low-neck", "10 1 10"),
        ("upright-neck", "10/1/10"),
        ("all-at-once", "3 2 3"),
        ("four-pieces", "0 5 0/5 1 5/0 4 0"),
        ("one-cell-lake", "10 2 10/2 0 2/10 2 10"),
    ];
    const THIN_SIZES: &'static [Size] =
        &[Size::new(3, 300), Size::new(300, 3), Size::new(35, 300), Size::new(300, 35)];
    const LARGE_BUT_BRIEF: &'static [(&'static str, Size)] = &[
        ("rough", Size::new(102, 102)),
        ("late-split", Size::new(102, 102)),
        ("snake", Size::new(141, 142)),
        ("three-way", Size::new(300, 300)),
        ("ring", Size::new(300, 300)),
    ];
    const WORST: &'static [&'static str] =
        &["solid", "nearly-flat", "rough", "dumbbell", "lakes", "lake-chain", "broken-chain"];
}
