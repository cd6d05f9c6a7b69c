//! Why no verdict could be given.

use meltgrid_verify::task::answers::SolversDisagree;

use crate::fault::HelperFault;

pub type Judged<T> = Result<T, Error>;

/// Why there is no report on a program's runs. One that runs and fails is a [`Report`](crate::Report).
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the program does not compile:\n{0}")]
    Compile(String),
    /// A source file that the user named cannot be read, or is in no known language.
    #[error("{0}")]
    Source(String),
    /// A reference, a validator, a checker or a generator cannot be relied on.
    #[error(transparent)]
    Helper(Box<HelperFault>),
    #[error(transparent)]
    Solvers(#[from] SolversDisagree),
    /// The machine got in the way, so that we could not tell. That says nothing about the program.
    #[error("{0}")]
    Host(String),
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    /// Why nothing was judged: `machine`, or a helper such as `reference`. `None` if it was neither's doing.
    pub fn at_fault(&self) -> Option<&'static str> {
        match self {
            Self::Helper(fault) => Some(fault.kind.helper()),
            Self::Solvers(_) => Some("reference"),
            Self::Host(_) => Some("machine"),
            Self::Compile(_) | Self::Source(_) | Self::Interrupted => None,
        }
    }
}

impl From<HelperFault> for Error {
    fn from(fault: HelperFault) -> Self {
        Self::Helper(Box::new(fault))
    }
}
