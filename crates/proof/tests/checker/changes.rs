//! On larger grids, every single change to a time or to the answer is refused.

use meltgrid_proof::Refusal;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::truth::{Checked, Cheeses, Icebergs, Rows, Swans, bordered, rows};

/// `draw` gets the columns, and cells that are true at a density which rises to all.
fn every_change_is_refused<P: Checked>(draw: impl Fn(&mut ChaCha8Rng, usize, Vec<bool>) -> Rows) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for percent in (43..=100).step_by(3) {
        let (height, cols) = (rng.random_range(5..16), rng.random_range(5..16));
        let solid = Vec::from_iter((0..height * cols).map(|_| rng.random_ratio(percent, 100)));
        let rows = draw(&mut rng, cols, solid);
        let (cols, cells) = (rows[0].len(), rows.concat());
        let (mut times, answer) = (P::times(&rows), P::answer(&rows));
        let steps = (0..times.iter().max().unwrap() + 3).chain([u32::MAX - 1, u32::MAX]);

        for other in steps.clone().flat_map(P::answers) {
            let verdict = P::check(cols, &cells, &times, other);
            assert_eq!(verdict.is_ok(), other == answer, "{other:?} for {rows:?}");
        }
        for cell in 0..cells.len() {
            let truth = times[cell];
            for time in steps.clone().filter(|&time| time != truth) {
                times[cell] = time;
                let verdict = P::check(cols, &cells, &times, answer);
                assert!(
                    matches!(verdict, Err(Refusal::Time { .. })),
                    "{time} at {cell} of {rows:?}"
                );
            }
            times[cell] = truth;
        }
    }
}

#[test]
fn in_lakes() {
    every_change_is_refused::<Swans>(|rng, cols, solid| {
        let mut cells = Vec::from_iter(solid.iter().map(|&ice| if ice { b'X' } else { b'.' }));
        let second = rng.random_range(1..cells.len());
        (cells[0], cells[second]) = (b'L', b'L');
        rows(cols, &cells)
    });
}

#[test]
fn in_icebergs() {
    every_change_is_refused::<Icebergs>(|rng, cols, solid| {
        let heights = solid.iter().map(|&ice| u8::from(ice) * rng.random_range(3..=10));
        bordered(cols, &Vec::from_iter(heights))
    });
}

#[test]
fn in_cheeses() {
    every_change_is_refused::<Cheeses>(|_, cols, solid| {
        bordered(cols, &Vec::from_iter(solid.into_iter().map(u8::from)))
    });
}
