//! Cheese, by joining empty spaces as the walls between them melt.
//!
//! Every space is a set from the start, with a list of its cells. When one joins the corner's set
//! it is air, and its cells touch the cheese around them. Nothing is flooded.
//! Time: O(n log n) at worst for n cells, and near O(n) in practice. Memory: O(n).

use meltgrid_grid::{Cheese, Grid};

use crate::flat::{Cell, Frame};
use crate::sets::Sets;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Empty,
    Cheese,
    /// Cheese with one side on air.
    Touched,
    /// Melting or melted cheese, and the frame.
    Gone,
}

/// Ends a list of cells; cell 0 is in the frame.
const END: Cell = 0;

pub fn solve(cheese: &Cheese) -> u32 {
    let frame = Frame::around(cheese.size());
    let mut kinds =
        frame.wrap(
            cheese.cells(),
            Kind::Gone,
            |cell| if cell == 0 { Kind::Empty } else { Kind::Cheese },
        );
    let (mut spaces, _) = Sets::of_pieces(frame, |cell| kinds[cell] == Kind::Empty);
    let mut next_in_space = vec![END; frame.area()];
    for cell in frame.select(|cell| kinds[cell] == Kind::Empty) {
        let root = spaces.root(cell as usize);
        if root != cell as usize {
            next_in_space[cell as usize] = std::mem::replace(&mut next_in_space[root], cell);
        }
    }
    let cells_of = |root: usize| {
        std::iter::successors(Some(root as Cell), |&cell| {
            Some(next_in_space[cell as usize]).filter(|&next| next != END)
        })
    };

    // No cell comes before the corner, so it stays its set's root.
    let air = frame.index((0, 0));
    let (mut fresh_air, mut melting) = (Vec::from_iter(cells_of(air)), Vec::new());
    let mut hours = 0;
    loop {
        while let Some(cell) = fresh_air.pop() {
            for side in frame.sides(cell as usize) {
                match kinds[side] {
                    Kind::Cheese => kinds[side] = Kind::Touched,
                    Kind::Touched => {
                        kinds[side] = Kind::Gone;
                        melting.push(side as Cell);
                    }
                    Kind::Empty => {
                        let space = spaces.root(side);
                        if spaces.join(space, air) {
                            fresh_air.extend(cells_of(space));
                        }
                    }
                    Kind::Gone => {}
                }
            }
        }
        if melting.is_empty() {
            return hours;
        }
        std::mem::swap(&mut fresh_air, &mut melting);
        hours += 1;
    }
}
