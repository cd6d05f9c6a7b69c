//! Makes, varies and shrinks the inputs of grid puzzles, and knows no puzzle itself.
//!
//! Use this crate through `meltgrid-verify`, which re-exports [`Shrinker`]. The hidden items are shared
//! between meltgrid's own crates, and may change.

pub mod dice;
pub mod draft;
pub mod form;
mod recipe;
pub mod shapes;
pub mod shrink;
pub mod vary;

pub use recipe::{Named, Recipe};
#[doc(inline)]
pub use shrink::Shrinker;
