//! Two flood fills, the second with green painted red. Time: O(cells).

use meltgrid_grid::Cells;
use meltgrid_verify::described::Board;

use crate::search::{cells, regions};

pub fn solve(board: &Board) -> String {
    let picture = cells::<char>(board);
    let blurred = picture.map(|colour| if colour == 'G' { 'R' } else { colour });
    format!("{} {}", count(&picture), count(&blurred))
}

fn count(picture: &Cells<char>) -> usize {
    let size = picture.size();
    let alike = |cell| size.neighbours(cell).filter(move |&next| picture[next] == picture[cell]);
    regions(size, |_| true, alike).len()
}
