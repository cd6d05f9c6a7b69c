//! Finds all unions anew for each day.

use meltgrid_verify::described::Board;

use crate::naive::{Cell, beside, grid, number, pieces};

pub fn solve(board: &Board) -> String {
    let (mut people, opens) = (grid::<usize>(board), number(board, "l")..=number(board, "r"));
    let (countries, mut days) = (Vec::from_iter(people.keys().copied()), 0);
    loop {
        let open_to = |cell: Cell| {
            let is_open = |next: &Cell| opens.contains(&people[&cell].abs_diff(people[next]));
            beside(&people, cell).into_iter().filter(is_open).collect()
        };
        let unions = pieces(&countries, &open_to);
        if unions.len() == countries.len() {
            return days.to_string();
        }
        for union in unions {
            let mean = union.iter().map(|cell| people[cell]).sum::<usize>() / union.len();
            people.extend(union.into_iter().map(|cell| (cell, mean)));
        }
        days += 1;
    }
}
