//! What every puzzle's input can do.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use crate::build::{Builder, Stored};
use crate::{Backend, Cells, Constraints, ReadError, Size, Violation};

/// A valid input of some puzzle. It prints in the judge's format, and parses like
/// [`Reader`](crate::Reader) with the warnings dropped. Only this crate implements it.
pub trait Grid:
    Stored + Clone + Eq + Debug + Display + FromStr<Err = ReadError> + Send + Sync + 'static
{
    /// What the judge promises about its inputs.
    const JUDGE: Constraints;

    /// The sides.
    fn size(&self) -> Size;

    /// A copy of the cells, to read or to edit.
    fn to_cells(&self) -> Cells;

    /// Makes a grid of the cells, if they obey the puzzle's rules.
    fn from_cells(cells: &Cells) -> Result<Self, Violation> {
        cells.size().check()?;
        let mut builder = Builder::new(cells.size().cols, Backend::best());
        for row in cells.rows() {
            builder.push(row)?;
        }
        builder.finish()
    }

    /// Checks that the judge could give this input to a program.
    fn check_judge(&self) -> Result<(), Violation> {
        Self::JUDGE.check(self.size(), || self.to_cells())
    }
}
