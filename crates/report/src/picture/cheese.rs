//! Cheese: the outside air, and the holes that it has not reached.

use meltgrid_grid::{Cells, Position};
use meltgrid_judge::message;
use meltgrid_verify::Cheeses;
use meltgrid_verify::solvers::{self, Method};
use meltgrid_verify::task::Input;

use super::history::{History, Paint, Scene};
use super::ink::Ink;
use super::pieces::Pieces;

impl Paint for Cheeses {
    fn legend(&self) -> &'static [(Ink, &'static str)] {
        &[
            (Ink::Cheese, "legend-cheese"),
            (Ink::Melted, "legend-melted"),
            (Ink::Water, "legend-air"),
            (Ink::Hole, "legend-hole"),
        ]
    }

    fn paint<'a>(&self, history: &'a History, hour: u32) -> Scene<'a> {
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

    fn watch(&self, method: Method, input: &Input, on_touch: &mut dyn FnMut(u32, Position)) {
        solvers::cheese::watch(method, input.get(), on_touch);
    }

    fn oracle_touches(&self, history: &History, hour: u32) -> Cells {
        let Some(before) = hour.checked_sub(1) else { return history.times.map(|_| 0) };
        let spaces = Pieces::of(&history.times, |time| time <= before);
        let outside = spaces.at((0, 0));
        Cells::from_fn(history.times.size(), |cell| 1 + u8::from(spaces.at(cell) == outside))
    }
}
