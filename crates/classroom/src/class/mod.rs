//! From what a class handed in to one program for each row of the marks.

mod archive;
mod folder;
mod gather;
mod item;
mod loose;
mod names;
mod notebook;
mod programs;
mod sites;
mod source;
mod work;

pub use self::gather::{Class, Entry};
pub use self::names::file_name_for;
pub use self::programs::Program;
