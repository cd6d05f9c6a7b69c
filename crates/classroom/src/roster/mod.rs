//! The course site's own list of the class: who is on it, whose work is whose, and where the marks go.

mod columns;
mod find;
mod people;
mod table;
mod upload;

pub use self::find::Match;
pub use self::people::Roster;
pub use self::upload::Upload;
