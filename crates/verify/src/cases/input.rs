//! An input of any puzzle, with its type erased.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use meltgrid_grid::{Grid, Size};

/// A lake, an iceberg, a board of a puzzle file or any other input. It prints as a program reads it,
/// and is cheap to clone.
///
/// Everything that works for every puzzle takes this type, and so is compiled only once.
#[derive(Clone)]
pub struct Input {
    content: Arc<dyn Content>,
    size: Size,
}

trait Content: Any + fmt::Display + Send + Sync {
    fn equals(&self, other: &Input) -> bool;
}

impl<T: Any + fmt::Display + PartialEq + Send + Sync> Content for T {
    fn equals(&self, other: &Input) -> bool {
        other.downcast() == Some(self)
    }
}

impl Input {
    pub fn new(content: impl Any + fmt::Display + PartialEq + Send + Sync, size: Size) -> Self {
        Self { content: Arc::new(content), size }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The content, if it has that type.
    pub fn downcast<T: Any>(&self) -> Option<&T> {
        let content: &dyn Any = &*self.content;
        content.downcast_ref()
    }

    /// The content, for the puzzle that made this input and so knows its type.
    pub fn get<T: Any>(&self) -> &T {
        self.downcast().expect("a puzzle is given only its own inputs")
    }
}

impl<G: Grid> From<G> for Input {
    fn from(grid: G) -> Self {
        let size = grid.size();
        Self::new(grid, size)
    }
}

impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        self.content.equals(other)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.content.fmt(f)
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Input\n{self}")
    }
}
