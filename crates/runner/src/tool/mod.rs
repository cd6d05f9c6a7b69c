//! Compilers and interpreters: finding one, and running it.

pub mod catalogue;
mod common;
mod find;
pub mod found;
mod place;
mod run;
#[cfg(windows)]
pub mod search;
