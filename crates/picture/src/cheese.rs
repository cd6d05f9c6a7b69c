//! Cheese: the outside air, and the holes that it has not reached.

use meltgrid_texts::message;
use meltgrid_verify::Cheeses;

use crate::{History, Ink, Paint, Pieces, Scene};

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
}
