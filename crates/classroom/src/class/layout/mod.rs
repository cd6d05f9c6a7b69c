//! Decides whose each file is, from the whole of what was given.
//!
//! A course site's names are tried first, in `sites`. What no site has named is read as plain folders and files, in
//! `plain`. Either stops with an error where two readings fit.

mod blackboard;
mod canvas;
mod claim;
mod decide;
mod levels;
mod moodle;
mod plain;
mod reading;
mod seat;
mod sites;
mod tree;

pub use self::decide::{Wish, read};
pub use self::reading::{Layout, Unused};
