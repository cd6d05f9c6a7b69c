//! Finds what belongs to a program.

pub mod neighbours;
