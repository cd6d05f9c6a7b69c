//! Finds every position of the marbles that tilts lead to, rolling them one cell at a time.

use meltgrid_verify::described::Board;

use crate::naive::{Cell, Grid, SIDES, Step, cells_of, grid, printed, reachable, stepped};

/// The red and the blue marble, each `None` once it has dropped.
type Marbles = [Option<Cell>; 2];

pub fn solve(board: &Board) -> String {
    let toy = grid::<char>(board);
    let start = ['R', 'B'].map(|colour| Some(cells_of(&toy, colour)[0]));
    let tilts = |&marbles: &Marbles| SIDES.map(|side| tilted(&toy, marbles, side)).to_vec();
    let reached = reachable(&[start], &tilts);
    let wins = reached.iter().filter(|([red, blue], _)| red.is_none() && blue.is_some());
    printed(wins.map(|(_, &count)| count).min().filter(|&count| count <= 10), "-1")
}

fn tilted(toy: &Grid<char>, mut marbles: Marbles, side: Step) -> Marbles {
    loop {
        let before = marbles;
        for which in 0..2 {
            let next = marbles[which].and_then(|cell| stepped(toy, cell, side));
            if let Some(next) =
                next.filter(|next| toy[next] != '#' && !marbles.contains(&Some(*next)))
            {
                marbles[which] = (toy[&next] != 'O').then_some(next);
            }
        }
        if marbles == before {
            return marbles;
        }
    }
}
