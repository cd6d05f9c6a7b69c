//! Decides what a program and its compiler may touch, and shows that the system keeps them to it.
//! `unix/confine` has the means of each system.

pub mod access;
#[cfg(unix)]
pub mod attempts;
mod checked;
pub mod installed;
#[cfg(unix)]
mod probe;
pub mod setting;
