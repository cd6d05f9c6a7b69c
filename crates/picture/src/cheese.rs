//! Cheese: the outside air, and the holes that it has not reached.

use meltgrid_grid::Cells;
use meltgrid_texts::{Message, message};
use meltgrid_verify::Cheeses;

use crate::{History, Ink, Paint};

impl Paint for Cheeses {
    const LEGEND: &'static [(Ink, &'static str)] = &[
        (Ink::Cheese, "legend-cheese"),
        (Ink::Melted, "legend-melted"),
        (Ink::Water, "legend-air"),
        (Ink::Hole, "legend-hole"),
    ];

    fn paint(history: &History<Self>, hour: u32) -> (Cells<Ink>, Option<Message>) {
        let times = &history.times;
        let spaces = times.pieces(|time| time <= hour);
        let inks = Cells::from_fn(times.size(), |cell| match spaces[cell] {
            0 => Ink::Cheese,
            _ if hour > 0 && times[cell] == hour => Ink::Melted,
            space if space == spaces[(0, 0)] => Ink::Water,
            _ => Ink::Hole,
        });
        (inks, (hour == history.last).then(|| message!("gone")))
    }
}
