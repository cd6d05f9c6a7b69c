//! Values that several commands take.

use std::time::Duration;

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
    seed.unwrap_or_else(|| rand::random_range(..1_000_000))
}

/// Parses a number of seconds, up to a week.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=604_800.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "expected seconds from 0 to 604800, such as 2.5".into())
}

/// Parses a number of seconds above 0.
pub fn time_limit(text: &str) -> Result<Duration, String> {
    Some(seconds(text)?).filter(|time| !time.is_zero()).ok_or_else(|| "expected more than 0".into())
}
