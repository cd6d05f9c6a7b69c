//! Picks a class's programs and runs them on a test set, for `grade` and for `export --against`.

mod against;
mod candidates;
mod choice;
mod feedback;
mod grader;
mod ledger;
mod marks;
mod program;
mod whole_class;

pub use self::against::further_tests;
pub use self::grader::Grader;
pub use self::ledger::Ledger;
pub use self::marks::Marks;
pub use self::program::Entry;
pub use self::whole_class::Marking;
