//! Tries all sets of one door, of two, and so on. Each further door is one that the first prisoner who is
//! still inside can walk up to.

use std::collections::BTreeSet;

use meltgrid_verify::described::Board;

use crate::naive::{Cell, Grid, beside, cells_of, each_case, grid, walk};

pub fn solve(board: &Board) -> String {
    each_case(board, |case| {
        let prison = grid::<char>(case);
        let mut sets = BTreeSet::from([BTreeSet::new()]);
        loop {
            let mut larger = BTreeSet::new();
            for open in sets {
                let Some(doors) = next_doors(&prison, &open) else { return open.len().to_string() };
                larger.extend(doors.into_iter().map(|door| &open | &BTreeSet::from([door])));
            }
            assert!(!larger.is_empty(), "a prisoner is walled in");
            sets = larger;
        }
    })
}

/// `None` if both are free.
fn next_doors(prison: &Grid<char>, open: &BTreeSet<Cell>) -> Option<Vec<Cell>> {
    let is_shut = |cell: Cell| prison[&cell] == '#' && !open.contains(&cell);
    let room_of =
        |prisoner| walk(prison, &[prisoner], &|cell| prison[&cell] != '*' && !is_shut(cell));
    let mut rooms = cells_of(prison, '$').into_iter().map(room_of);
    let room = rooms.find(|room| room.keys().all(|&cell| beside(prison, cell).len() == 4))?;
    Some(room.keys().flat_map(|&cell| beside(prison, cell)).filter(|&cell| is_shut(cell)).collect())
}
