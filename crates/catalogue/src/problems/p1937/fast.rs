//! Takes the cells from the least bamboo up. The longest walk into each poorer neighbour is then known
//! already. Time: O(cells × log cells).

use meltgrid_grid::Cells;
use meltgrid_verify::described::Board;

use crate::search::cells;

pub fn solve(board: &Board) -> String {
    let (bamboo, size) = (cells::<u32>(board), board.size());
    let mut order = Vec::from_iter(size.positions());
    order.sort_unstable_by_key(|&cell| bamboo[cell]);
    let mut longest = Cells::filled(size, 0_u32);
    for cell in order {
        let poorer = size.neighbours(cell).filter(|&before| bamboo[before] < bamboo[cell]);
        longest[cell] = 1 + poorer.map(|before| longest[before]).max().unwrap_or(0);
    }
    longest.values().iter().max().unwrap_or(&0).to_string()
}
