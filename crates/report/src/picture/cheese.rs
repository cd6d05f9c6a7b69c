//! Cheese: the outside air, and the holes that it has not reached.

use meltgrid_grid::{Cells, Position};
use meltgrid_judge::message;
use meltgrid_verify::Cheeses;
use meltgrid_verify::solvers::{self, Method};

use crate::picture::{History, Ink, Paint, Pieces, Scene};

impl Paint for Cheeses {
    const LEGEND: &'static [(Ink, &'static str)] = &[
        (Ink::Cheese, "legend-cheese"),
        (Ink::Melted, "legend-melted"),
        (Ink::Water, "legend-air"),
        (Ink::Hole, "legend-hole"),
    ];

    fn paint<'a>(history: &'a History<Self>, hour: u32) -> Scene<'a> {
        let spaces = Pieces::of(&history.times, |time| time <= hour);
        let outside = spaces.at((0, 0));
        Scene {
            ink: Box::new(move |cell| match spaces.at(cell) {
                0 => Ink::Cheese,
                space if space == outside => Ink::Water,
                _ => Ink::Hole,
            }),
            marks: Vec::new(),
            remark: (hour == history.last).then(|| message!("gone")),
        }
    }

    fn watch(method: Method, grid: &Self::Grid, on_touch: impl FnMut(u32, Position)) {
        solvers::cheese::watch(method, grid, on_touch);
    }

    fn oracle_touches(history: &History<Self>, hour: u32) -> Cells {
        let Some(before) = hour.checked_sub(1) else { return history.times.map(|_| 0) };
        let spaces = Pieces::of(&history.times, |time| time <= before);
        let outside = spaces.at((0, 0));
        Cells::from_fn(history.times.size(), |cell| 1 + u8::from(spaces.at(cell) == outside))
    }
}
