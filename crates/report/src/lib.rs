//! Words and pictures: what meltgrid's reports say, in English and Korean, and how a grid is drawn.
//!
//! ```
//! use meltgrid_judge::message;
//! use meltgrid_report::{InWords, Locale};
//!
//! let cases = message!("cases", count = 2_usize);
//! assert_eq!(cases.text(Locale::English), "2 cases");
//! assert_eq!(cases.text(Locale::Korean), "2개 케이스");
//! ```
#![forbid(unsafe_code)]
#![allow(missing_docs, reason = "only meltgrid's own crates use this one")]

mod locale;
pub mod picture;
mod reader;
pub mod stress;
pub mod style;

pub use locale::{InWords, Locale};
