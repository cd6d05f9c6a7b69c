//! Depth-first search, with the letters so far as the bits of a number. No quick method is known, so the
//! time is exponential in the number of letters, and three cuts keep it small.

use meltgrid_grid::{Cells, Position};
use meltgrid_verify::described::Board;

use crate::search::{FAR, cells, distances};

pub fn solve(board: &Board) -> String {
    let letters = cells::<char>(board).map(|letter| 1_u32 << (letter as u8 - b'A'));
    // No walk is longer than 26 cells, or than the number of different letters that are so near.
    let near = distances(letters.size(), &[(0, 0)], |cell, steps| {
        steps < 26 && letters[cell] != letters[(0, 0)]
    });
    let in_reach = letters.size().positions().filter(|&cell| near[cell] != FAR);
    let limit = in_reach.fold(0, |all, cell| all | letters[cell]).count_ones();
    let mut search = Search { letters, limit, longest: 0, tried: vec![((0, 0), 0); REMEMBERED] };
    search.enter((0, 0), 0);
    search.longest.to_string()
}

const REMEMBERED: usize = 1 << 14;

struct Search {
    letters: Cells<u32>,
    limit: u32,
    longest: u32,
    /// Recent pairs of a cell and the letters so far. Two walks that agree in both have the same future.
    tried: Vec<(Position, u32)>,
}

impl Search {
    fn enter(&mut self, cell: Position, before: u32) {
        let used = before | self.letters[cell];
        if used == before || self.longest == self.limit {
            return;
        }
        let hash = (used ^ (cell.0 << 26 | cell.1 << 21) as u32).wrapping_mul(0x9E37_79B9) >> 16;
        if std::mem::replace(&mut self.tried[hash as usize % REMEMBERED], (cell, used))
            == (cell, used)
        {
            return;
        }
        self.longest = self.longest.max(used.count_ones());
        for next in self.letters.size().neighbours(cell) {
            self.enter(next, used);
        }
    }
}
