//! An example of racing another solver against ours: `cargo bench --bench race`.

use meltgrid_verify::grid::{Grid, Lake, Size};
use meltgrid_verify::{Puzzle, Swans, race};

/// Bisects over the days.
fn my_solver(lake: &Lake) -> u32 {
    let (melt_days, [first, second]) = (Swans::melt_times(lake), lake.swans());
    let days = Vec::from_iter(0..(lake.size().rows + lake.size().cols) as u32);
    days.partition_point(|&day| {
        let waters = melt_days.pieces(|melts| melts <= day);
        waters[first] != waters[second]
    }) as u32
}

fn main() {
    let times = race::<Swans>(Size::new(1500, 1500), my_solver);
    println!("{}", times.unwrap());
}
