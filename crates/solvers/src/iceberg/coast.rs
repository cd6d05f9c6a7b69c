//! An iceberg that melts a year at a time, touching only the cells beside the sea.
//!
//! A cell stays on the coast for ten years at most, so all years together cost O(rows × cols).

use meltgrid_grid::{Grid, Iceberg};

use crate::flat::{Cell, Frame};

#[derive(Clone, Copy)]
struct Ice {
    height: u8,
    wet_sides: u8,
}

pub struct Coast {
    pub frame: Frame,
    ice: Vec<Ice>,
    coast: Vec<Cell>,
    melted: Vec<Cell>,
}

impl Coast {
    pub fn new(iceberg: &Iceberg) -> Self {
        let frame = Frame::around(iceberg.size());
        let heights = frame.wrap(iceberg.heights(), 0, |height| height);
        let mut ice: Vec<Ice> =
            heights.iter().map(|&height| Ice { height, wet_sides: 0 }).collect();
        for row in frame.rows() {
            let sides = frame.sides(row.start).map(|start| &heights[start..start + row.len()]);
            for (col, ice) in ice[row].iter_mut().enumerate() {
                ice.wet_sides = sides.iter().map(|side| u8::from(side[col] == 0)).sum();
            }
        }
        let coast = frame.select(|cell| (ice[cell].height > 0) & (ice[cell].wet_sides > 0));
        Self { frame, ice, coast, melted: Vec::new() }
    }

    /// The ice beside the sea.
    pub fn cells(&self) -> &[Cell] {
        &self.coast
    }

    /// Runs one year and lists the cells that reached 0 in it; `None` if no ice was left.
    pub fn advance(&mut self) -> Option<&[Cell]> {
        let Self { frame, ice, coast, melted } = self;
        let (frame, ice) = (*frame, ice.as_mut_slice());
        if coast.is_empty() {
            return None;
        }
        // Each cell is written to both lists and counted in one: rough ice would defeat a branch.
        melted.resize(coast.len(), 0);
        let (cells, melted) = (coast.as_mut_slice(), melted.as_mut_slice());
        let mut kept = 0;
        for index in 0..cells.len() {
            let cell = cells[index];
            let ice = &mut ice[cell as usize];
            ice.height = ice.height.saturating_sub(ice.wet_sides);
            (cells[kept], melted[index - kept]) = (cell, cell);
            kept += usize::from(ice.height > 0);
        }
        let gone = cells.len() - kept;
        coast.resize(kept + 4 * gone, 0);
        let cells = coast.as_mut_slice();
        for &cell in &melted[..gone] {
            for side in frame.sides(cell as usize) {
                let ice = &mut ice[side];
                cells[kept] = side as Cell;
                kept += usize::from((ice.height > 0) & (ice.wet_sides == 0));
                ice.wet_sides += 1;
            }
        }
        coast.truncate(kept);
        Some(&melted[..gone])
    }
}
