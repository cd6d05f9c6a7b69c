//! Cheese as a [`Puzzle`].

mod families;
mod mistakes;

use std::sync::LazyLock;

use meltgrid_grid::{Cells, Cheese, Grid, Size};
use meltgrid_proof::Refusal;
use meltgrid_solvers::{Solver, cheese};

use crate::built_in::BuiltIn;
use crate::certificate::{Certificate, Claim};
use crate::puzzle::{Internal, rows_of};
use crate::task::Task;
use crate::{Family, Mistake, Puzzle};

/// Cheese (Baekjoon 2638). One input is a [`Cheese`].
#[derive(Clone, Copy, Debug)]
pub struct Cheeses;

impl Puzzle for Cheeses {
    type Grid = Cheese;
    type Answer = u32;

    const NAME: &'static str = "cheese";
    const TITLE: &'static str = "Cheese";
    const NUMBER: u32 = 2638;
    const STEP: &'static str = "hour";
    const SAMPLES: &'static [&'static str] = &[include_str!("../../samples/cheese/sample-1.in")];
    const SOLVERS: &'static [Solver<Cheese, u32>] = cheese::SOLVERS;
    const FAMILIES: &'static [Family<Cheese>] = families::ALL;
    const MISTAKES: &'static [Mistake<Cheese>] = mistakes::ALL;

    fn task() -> &'static dyn Task {
        static TASK: LazyLock<BuiltIn<Cheeses>> = LazyLock::new(BuiltIn::new);
        &*TASK
    }

    fn oracle(cheese: &Cheese, on_step: &mut dyn FnMut(u32)) -> u32 {
        meltgrid_oracle::cheese::solve(&rows_of(&cheese.to_cells()), on_step)
    }

    fn melt_times(cheese: &Cheese) -> Cells<u32> {
        cheese::melt_hours(cheese)
    }

    fn prove(cheese: &Cheese) -> Result<u32, Refusal> {
        let hours = Self::melt_times(cheese);
        let (hour, certificate) = certify(cheese, &hours);
        certificate.check().map(|()| hour)
    }

    fn printed(hours: u32) -> u32 {
        hours
    }

    fn remark(hours: u32) -> Option<&'static str> {
        (hours == 0).then_some("there is no cheese, so the answer is 0")
    }
}

/// Reads the answer from the melt hours, and gathers what proves it.
pub fn certify<'a>(cheese: &'a Cheese, hours: &'a Cells<u32>) -> (u32, Certificate<'a>) {
    let answer = hours.values().iter().copied().max().unwrap_or(0);
    let certificate = Certificate {
        cols: cheese.size().cols,
        cells: cheese.to_cells().values().to_vec().into(),
        times: hours.values().into(),
        order: Vec::new(),
        claim: Claim::CheeseIsGone(answer),
    };
    (answer, certificate)
}

impl Internal for Cheeses {
    const KOREAN_TITLE: &'static str = "치즈";
    const EDGE_CASES: &'static [(&'static str, &'static str)] = &[
        ("one-crumb", "1"),
        ("two-crumbs", "1 0 1"),
        ("small-square", "1 1/1 1"),
        ("large-square", "1 1 1/1 1 1/1 1 1"),
        ("cross", "0 1 0/1 1 1/0 1 0"),
        ("one-hole", "1 1 1/1 0 1/1 1 1"),
        ("open-bay", "1 0 1/1 0 1/1 1 1"),
    ];
    const THIN_SIZES: &'static [Size] = &[Size::new(5, 100), Size::new(100, 5)];
    const LARGE_BUT_BRIEF: &'static [(&'static str, Size)] = &[
        ("crumb", Size::new(100, 100)),
        ("maze", Size::new(100, 100)),
        ("solid", Size::new(100, 100)),
    ];
    const WORST: &'static [&'static str] = &["solid", "porous", "spiral", "stairs", "chessboard"];
}
