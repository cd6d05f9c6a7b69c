//! The input of Iceberg.

use std::time::Duration;

use fearless_simd::dispatch;

use crate::build::Stored;
use crate::notation::Notation;
use crate::text::impl_text;
use crate::{Backend, Cells, Constraints, Grid, Position, Size};

/// Heights from 0 to 10 inside a border of sea (Baekjoon 2573).
///
/// ```
/// let iceberg: meltgrid_grid::Iceberg = "3 3\n0 0 0\n0 7 0\n0 0 0\n".parse()?;
/// assert_eq!(iceberg.heights()[(1, 1)], 7);
/// # Ok::<(), meltgrid_grid::ReadError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Iceberg(Cells);

impl Iceberg {
    /// The greatest height.
    pub const MAX_HEIGHT: u8 = 10;

    /// The heights; 0 is sea.
    pub fn heights(&self) -> &Cells {
        &self.0
    }
}

impl Grid for Iceberg {
    const JUDGE: Constraints = Constraints {
        sides: 3..=300,
        solid_cells: Some(1..=10_000),
        one_piece: true,
        time_limit: Duration::from_secs(1),
        memory_limit_mb: 256,
    };

    fn size(&self) -> Size {
        self.0.size()
    }

    fn to_cells(&self) -> Cells {
        self.0.clone()
    }
}

impl Stored for Iceberg {
    const NOTATION: Notation = Notation::Numbers { highest: Self::MAX_HEIGHT };
    type Word = u8;

    fn store_row(heights: &mut Vec<u8>, row: &[u8], backend: Backend) -> u8 {
        heights.extend_from_slice(row);
        dispatch!(backend.level(), _simd => row.iter().fold(0, |highest, &height| height.max(highest)))
    }

    fn assemble(size: Size, heights: Vec<u8>, _: &[Position]) -> Self {
        Self(Cells::from_values(size, heights).expect("the builder counts its rows"))
    }
}

impl_text!(Iceberg);
