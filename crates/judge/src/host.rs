//! All that the judge asks of the world.

use std::time::Duration;

use futures_util::future::LocalBoxFuture;
use meltgrid_grid::Size;

use crate::{Error, Judged, Limits, Outcome};

/// Work that a host has yet to finish. Whatever goes wrong that is not the program's own doing is an
/// error, and never an [`Outcome`]: a missing compiler, a full disk, or a machine that is too busy.
pub type Pending<'a, T> = LocalBoxFuture<'a, Judged<T>>;

/// Runs programs and tells the time.
pub trait Host {
    /// Runs a program on an input, and stops it at its limits.
    fn run(&self, role: Role, input: String, limits: Limits) -> Pending<'_, Outcome>;

    /// Runs the program while nothing else does, if the host also works for others.
    fn run_alone(&self, input: String, limits: Limits) -> Pending<'_, Outcome> {
        self.run(Role::Program, input, limits)
    }

    /// Runs a puzzle file's checker on three files: the input, the output and the answer.
    fn run_checker(&self, _files: [String; 3], _limits: Limits) -> Pending<'_, Outcome> {
        Box::pin(async { Err(Error::Host("this host runs no checker".into())) })
    }

    /// Runs one of a puzzle file's generators, by its index, with a seed as its argument.
    fn run_generator(&self, _index: usize, _seed: u64, _limits: Limits) -> Pending<'_, Outcome> {
        Box::pin(async { Err(Error::Host("this host runs no generator".into())) })
    }

    /// Prepares to [run a program warm](Self::run_warm), and says whether it can.
    fn warm_up(&self, _role: Role) -> Pending<'_, bool> {
        Box::pin(async { Ok(false) })
    }

    /// Runs a program on one input after another in a single process, with the limits for all together.
    /// It stops early if it passes them, or if one run might have an effect on the next. Nothing is ever
    /// held against a program because of these outcomes.
    fn run_warm(
        &self,
        _role: Role,
        _inputs: Vec<String>,
        _limits: Limits,
    ) -> Pending<'_, Vec<Outcome>> {
        Box::pin(async { Ok(Vec::new()) })
    }

    /// Makes [`Role::Inspected`] ready, if it can. That may take a build, so it is asked for late.
    fn inspection(&self) -> Pending<'_, Inspection> {
        Box::pin(async { Ok(Inspection::Unavailable) })
    }

    /// Makes [`Role::OnPyPy`] ready for a program in Python, and says whether it could.
    fn prepare_pypy(&self) -> Pending<'_, bool> {
        Box::pin(async { Ok(false) })
    }

    /// The time since any fixed moment.
    fn elapsed(&self) -> Duration;

    /// How many runs may be under way at once.
    fn slots(&self) -> usize {
        1
    }

    /// What this host cannot measure as a judge would.
    fn blind_spots(&self) -> BlindSpots {
        BlindSpots::default()
    }

    /// Whether the user has asked to stop. Runs notice that themselves, so this is for work without any.
    fn is_interrupted(&self) -> bool {
        false
    }

    fn progress(&self, _progress: Progress) {}
}

/// The ways in which a host differs from a judge's machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BlindSpots {
    /// It has only a clock, which also runs while the program does not.
    pub time: bool,
    /// Its stack may be smaller. An overflow is then a failure only on a tiny grid, and is otherwise
    /// noted in the [`Tally`](crate::Tally).
    pub stack: bool,
    /// A program may go on after an access outside its memory, where on a judge it would crash.
    pub stray_accesses: bool,
}

impl BlindSpots {
    /// All of them, as in a browser.
    pub const ALL: Self = Self { time: true, stack: true, stray_accesses: true };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// The one that is being judged.
    Program,
    /// The same, made to print a trace when it goes wrong or is stopped at a limit.
    Inspected,
    /// The same, run by PyPy in place of CPython.
    OnPyPy,
    /// The trusted one that gives a described puzzle's answers.
    Reference,
    /// The one that checks a described puzzle's further rules.
    Validator,
}

/// What a host has for [`Role::Inspected`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inspection {
    Unavailable,
    /// The runtime's own traces, or a library's assertions.
    Plain,
    Sanitized,
}

/// What the judge is doing.
#[derive(Clone, Debug)]
pub enum Progress {
    /// The host is building the file of this name.
    Building(String),
    /// It is choosing a test set, and has looked at this many inputs.
    Choosing(u64),
    /// It is looking for a failure, and this many cases have passed.
    Searching(u64),
    /// It is running a case of this size again, on its own.
    Confirming(Size),
    /// It is shrinking a failure, which has this size so far.
    Shrinking(Size),
    Explaining,
}
