//! An iceberg: its heights, with a colour for each piece.

use meltgrid_grid::{Cells, Iceberg, Position};
use meltgrid_judge::message;
use meltgrid_verify::Icebergs;
use meltgrid_verify::solvers::{self, Method};
use meltgrid_verify::task::Input;

use super::history::{History, Paint, Scene};
use super::ink::Ink;
use super::pieces::Pieces;

impl Paint for Icebergs {
    fn legend(&self) -> &'static [(Ink, &'static str)] {
        &[
            (Ink::Piece { hue: 0, height: 7 }, "legend-heights"),
            (Ink::Melted, "legend-melted"),
            (Ink::Water, "legend-sea"),
        ]
    }

    fn paint<'a>(&self, history: &'a History, year: u32) -> Scene<'a> {
        let times = &history.times;
        let heights = history.input.get::<Iceberg>().heights();
        let pieces = Pieces::of(times, |time| time > year);
        let remark = match pieces.count {
            0 => Some(message!("gone")),
            1 => None,
            count => Some(message!("pieces", count = u64::from(count))),
        };
        let ink = move |cell| match pieces.at(cell) {
            0 => Ink::Water,
            piece => {
                // Each side has taken 1 for every year since it became sea.
                let sides = times.size().neighbours(cell);
                let lost: u32 = sides.map(|side| year.saturating_sub(times[side])).sum();
                Ink::piece(piece - 1, heights[cell] - lost as u8)
            }
        };
        Scene { ink: Box::new(ink), marks: Vec::new(), remark }
    }

    fn watch(&self, method: Method, input: &Input, on_touch: &mut dyn FnMut(u32, Position)) {
        solvers::iceberg::watch(method, input.get(), on_touch);
    }

    fn oracle_touches(&self, history: &History, year: u32) -> Cells {
        let scans = 1 + u8::from(year > 0);
        history.times.map(|time| scans + u8::from(time > year))
    }
}
