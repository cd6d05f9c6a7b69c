//! Grading's policy: which tests there are, how they are grouped, which of them run, and what they earn.

mod audition;
mod groups;
mod preview;
mod run;
mod strength;
mod test_set;

pub use self::audition::{Samples, Showing};
pub use self::groups::{Group, grouped, rounded, score};
pub use self::run::{Grade, grade};
pub use self::strength::Strength;
pub use self::test_set::{NUMBER_DIGITS, Test, TestSet, small_tests, test_set};
