//! A teacher's side of meltgrid. It serves the command `meltgrid`, and has no stable interface.
//!
//! [`class`] finds each student's program, [`grading`] runs the programs on a test set, and [`results`]
//! writes the marks down. [`package`] lays a test set out for a judge.

#![allow(missing_docs, reason = "only meltgrid's own crates use this one")]

pub mod class;
pub mod event;
pub mod files;
pub mod grading;
pub mod package;
pub mod results;
