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
        Self::JUDGE.check(self)
    }
}

/// Gives a grid type its text form.
macro_rules! impl_text {
    ($grid:ty) => {
        impl std::fmt::Display for $grid {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                Self::NOTATION.write(&self.to_cells(), f)
            }
        }

        impl std::fmt::Debug for $grid {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}\n{self}", stringify!($grid))
            }
        }

        impl std::str::FromStr for $grid {
            type Err = $crate::ReadError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::Reader::new().read(text.as_bytes()).map(|reading| reading.grid)
            }
        }
    };
}
pub(crate) use impl_text;
