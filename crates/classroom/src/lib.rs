//! A teacher's side of meltgrid. It serves the command `meltgrid`, and has no stable interface.
//!
//! [`class`] finds each student's files, [`grading`] picks their programs and runs them on a test set, and
//! [`results`] writes the marks down. [`roster`] reads a course site's list of the class, and fills it in.
//! [`package`] lays a test set out for a judge.

#![allow(missing_docs, reason = "only meltgrid's own crates use this one")]

pub mod class;
pub mod event;
pub mod files;
pub mod grading;
pub mod package;
pub mod results;
pub mod roster;
