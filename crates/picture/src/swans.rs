//! A lake: each swan's water, and on the last day a shortest route between them.

use std::collections::VecDeque;

use meltgrid_grid::{Cells, Position};
use meltgrid_texts::{Message, message};
use meltgrid_verify::Swans;

use crate::{History, Ink, Paint};

impl Paint for Swans {
    const LEGEND: &'static [(Ink, &'static str)] = &[
        (Ink::Swan, "legend-swan"),
        (Ink::Ice, "legend-ice"),
        (Ink::Melted, "legend-melted"),
        (Ink::FirstWater, "legend-first-water"),
        (Ink::SecondWater, "legend-second-water"),
        (Ink::Water, "legend-water"),
        (Ink::Route, "legend-route"),
    ];

    fn paint(history: &History<Self>, day: u32) -> (Cells<Ink>, Option<Message>) {
        let (times, [first, second]) = (&history.times, history.grid.swans());
        let waters = times.pieces(|time| time <= day);
        let mut inks = Cells::from_fn(times.size(), |cell| match waters[cell] {
            0 => Ink::Ice,
            _ if day > 0 && times[cell] == day => Ink::Melted,
            water if water == waters[first] => Ink::FirstWater,
            water if water == waters[second] => Ink::SecondWater,
            _ => Ink::Water,
        });
        let met = waters[first] == waters[second];
        if met {
            draw_route(&mut inks, first, second);
        }
        (inks[first], inks[second]) = (Ink::Swan, Ink::Swan);
        (inks, met.then(|| message!("swans-meet")))
    }
}

fn draw_route(inks: &mut Cells<Ink>, from: Position, to: Position) {
    let size = inks.size();
    let mut distances = Cells::filled(size, u32::MAX);
    distances[from] = 0;
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front() {
        for side in size.neighbours(cell) {
            if inks[side] != Ink::Ice && distances[side] == u32::MAX {
                distances[side] = distances[cell] + 1;
                queue.push_back(side);
            }
        }
    }
    let closer =
        |&cell: &Position| size.neighbours(cell).find(|&side| distances[side] < distances[cell]);
    std::iter::successors(Some(to), closer).for_each(|cell| inks[cell] = Ink::Route);
}
