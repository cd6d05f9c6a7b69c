//! Values that several commands take.

use std::hash::{BuildHasher, RandomState};

use meltgrid_grid::Size;

/// Parses `ROWSxCOLS`.
pub fn size(text: &str) -> Result<Size, String> {
    let sides = text.split_once(['x', 'X', '×']);
    let size =
        sides.and_then(|(rows, cols)| Some(Size::new(rows.parse().ok()?, cols.parse().ok()?)));
    let size = size.ok_or("expected ROWSxCOLS, such as 40x60")?;
    size.check().map(|()| size).map_err(|fault| fault.to_string())
}

/// The given seed, or a fresh one that is short enough to type.
pub fn seed_or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000)
}
