//! Cheese, by joining empty spaces as the walls between them melt.
//!
//! A cell is air when it shares a root with the corner. Each space waits with a list of the cheese
//! around it, which is looked at again when the space joins the air. Nothing is flooded.
//! Time: O(n log n) for n cells. Memory: O(n).

use meltgrid_grid::{Cheese, Grid};

use crate::flat::{Cell, Frame};
use crate::sets::Sets;

const EMPTY: u8 = 0;
const CHEESE: u8 = 1;
const FRAME: u8 = 2;

pub fn solve(cheese: &Cheese) -> u32 {
    let frame = Frame::around(cheese.size());
    let mut cells = frame.wrap(cheese.cells(), FRAME, |cell| cell);
    let (mut spaces, _) = Sets::of_pieces(frame, |cell| cells[cell] == EMPTY);
    let walls = Walls::new(frame, &cells, &mut spaces);
    // No cell comes before the corner, so it stays its set's root.
    let air = frame.index((0, 0));

    let mut suspects: Vec<Cell> = walls.around(air).collect();
    let mut melting = Vec::new();
    let mut hours = 0;
    loop {
        melting.extend(suspects.drain(..).map(|cell| cell as usize).filter(|&cell| {
            let on_air = |&side: &usize| cells[side] == EMPTY && spaces.root(side) == air;
            cells[cell] == CHEESE && frame.sides(cell).into_iter().filter(on_air).count() >= 2
        }));
        if melting.is_empty() {
            return hours;
        }
        for cell in melting.drain(..) {
            if std::mem::replace(&mut cells[cell], EMPTY) == EMPTY {
                continue;
            }
            spaces.attach(cell, air);
            for side in frame.sides(cell) {
                if cells[side] == CHEESE {
                    suspects.push(side as Cell);
                    continue;
                }
                let space = spaces.root(side);
                if spaces.join(space, air) {
                    suspects.extend(walls.around(space));
                }
            }
        }
        hours += 1;
    }
}

/// The cheese beside each space at the start, as pairs of the space's root and a cell, sorted.
struct Walls(Vec<(Cell, Cell)>);

impl Walls {
    fn new(frame: Frame, cells: &[u8], spaces: &mut Sets) -> Self {
        let mut pairs = Vec::new();
        for empty in frame.select(|cell| cells[cell] == EMPTY) {
            let space = spaces.root(empty as usize) as Cell;
            let walls =
                frame.sides(empty as usize).into_iter().filter(|&side| cells[side] == CHEESE);
            pairs.extend(walls.map(|wall| (space, wall as Cell)));
        }
        pairs.sort_unstable_by_key(|&(space, _)| space);
        Self(pairs)
    }

    fn around(&self, space: usize) -> impl Iterator<Item = Cell> {
        let first = self.0.partition_point(|&(root, _)| (root as usize) < space);
        self.0[first..]
            .iter()
            .take_while(move |&&(root, _)| root as usize == space)
            .map(|&(_, wall)| wall)
    }
}
