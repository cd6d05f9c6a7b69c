//! A lake: each swan's water, and on the last day a shortest route between them.

use std::collections::VecDeque;

use meltgrid_grid::{Cells, Lake, Position};
use meltgrid_judge::message;
use meltgrid_verify::Swans;
use meltgrid_verify::solvers::{self, Method};
use meltgrid_verify::task::Input;

use super::history::{History, Paint, Scene};
use super::ink::Ink;
use super::pieces::Pieces;

impl Paint for Swans {
    fn legend(&self) -> &'static [(Ink, &'static str)] {
        &[
            (Ink::Swan, "legend-swan"),
            (Ink::Ice, "legend-ice"),
            (Ink::Melted, "legend-melted"),
            (Ink::FirstWater, "legend-first-water"),
            (Ink::SecondWater, "legend-second-water"),
            (Ink::Water, "legend-water"),
            (Ink::Route, "legend-route"),
        ]
    }

    fn paint<'a>(&self, history: &'a History, day: u32) -> Scene<'a> {
        let times = &history.times;
        let swans = history.input.get::<Lake>().swans();
        let waters = Pieces::of(times, |time| time <= day);
        let [first, second] = swans.map(|swan| waters.at(swan));
        let route = if first == second { route(times, day, swans) } else { Vec::new() };
        let route = route.into_iter().map(|cell| (cell, Ink::Route));
        Scene {
            ink: Box::new(move |cell| match waters.at(cell) {
                0 => Ink::Ice,
                water if water == first => Ink::FirstWater,
                water if water == second => Ink::SecondWater,
                _ => Ink::Water,
            }),
            marks: route.chain(swans.map(|swan| (swan, Ink::Swan))).collect(),
            remark: (first == second).then(|| message!("swans-meet")),
        }
    }

    fn watch(&self, method: Method, input: &Input, on_touch: &mut dyn FnMut(u32, Position)) {
        solvers::swans::watch(method, input.get(), on_touch);
    }

    fn oracle_touches(&self, history: &History, day: u32) -> Cells {
        let waters = Pieces::of(&history.times, |time| time <= day);
        let swum = waters.at(history.input.get::<Lake>().swans()[0]);
        let scans = u8::from(day > 0);
        Cells::from_fn(history.times.size(), |cell| scans + u8::from(waters.at(cell) == swum))
    }
}

/// Neighbours differ by one step in their distance, so its remainder by 3 tells which is closer.
fn route(times: &Cells<u32>, day: u32, [from, to]: [Position; 2]) -> Vec<Position> {
    const ICE: u8 = 3;
    const UNREACHED: u8 = 4;
    let size = times.size();
    let mut distances = times.map(|time| if time <= day { UNREACHED } else { ICE });
    distances[from] = 0;
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front().filter(|&cell| cell != to) {
        let further = (distances[cell] + 1) % 3;
        size.neighbours(cell).for_each(|side| {
            if distances[side] == UNREACHED {
                distances[side] = further;
                queue.push_back(side);
            }
        });
    }
    let closer = |&cell: &Position| {
        size.neighbours(cell).find(|&side| distances[side] == (distances[cell] + 2) % 3)
    };
    std::iter::successors(Some(to), closer).collect()
}
