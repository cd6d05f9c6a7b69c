//! A stroke of the brush.

use meltgrid_grid::{Cells, Grid, Position, ReadError};

/// The text of a grid after a stroke over these cells, which are counted row by row from 0.
pub fn painted<G: Grid>(text: &str, path: &[usize], value: u8) -> Result<String, ReadError> {
    let grid: G = text.parse()?;
    let size = grid.size();
    let cells = path.iter().filter(|&&index| index < size.area());
    let path = Vec::from_iter(cells.map(|index| (index / size.cols, index % size.cols)));
    Ok(stroke(grid, &path, value).to_string())
}

/// Cells that the puzzle's rules do not allow to change are passed over. If no more cells may have the value,
/// as with swans, the stroke drags the one nearest to its start, and leaves the cells on its way as they were.
fn stroke<G: Grid>(grid: G, path: &[Position], value: u8) -> G {
    let before = grid.to_cells();
    let filled =
        path.iter().fold(grid, |grid, &cell| changed(&grid, &[(cell, value)]).unwrap_or(grid));
    let Some(&start) = path.first().filter(|_| filled.to_cells() == before) else { return filled };
    let alike = filled.size().positions().filter(|&cell| before[cell] == value);
    let nearest = alike.min_by_key(|cell| cell.0.abs_diff(start.0) + cell.1.abs_diff(start.1));
    let dragged = nearest.and_then(|from| {
        let mut ends = path.iter().rev().filter(|&&to| to == from || before[to] != value);
        ends.find_map(|&to| changed(&filled, &[(from, 0), (to, value)]))
    });
    dragged.unwrap_or(filled)
}

fn changed<G: Grid>(grid: &G, changes: &[(Position, u8)]) -> Option<G> {
    let mut cells: Cells = grid.to_cells();
    changes.iter().for_each(|&(cell, value)| cells[cell] = value);
    G::from_cells(&cells).ok()
}
