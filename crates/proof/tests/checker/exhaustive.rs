//! On tiny grids, every table is tried with every answer.

use meltgrid_proof::{Table, iceberg};

use crate::truth::{Checked, Cheeses, Icebergs, Rows, Swans, bordered, rows};

/// Calls `visit` with every sequence of that length over the values.
fn sequences<T: Copy>(length: usize, values: &[T], mut visit: impl FnMut(&[T])) {
    let mut sequence = vec![values[0]; length];
    for mut digits in 0..values.len().pow(length as u32) {
        for item in &mut sequence {
            *item = values[digits % values.len()];
            digits /= values.len();
        }
        visit(&sequence);
    }
}

/// Gives the `free` cells every time up to 1 past the last true one. Returns the number of tries.
fn only_the_truth_passes<P: Checked>(rows: &Rows, free: impl Fn(usize, u8) -> bool) -> usize {
    let (cols, cells, truth) = (rows[0].len(), rows.concat(), P::times(rows));
    let free = Vec::from_iter((0..cells.len()).filter(|&cell| free(cell, cells[cell])));
    let steps = Vec::from_iter(0..=truth.iter().max().unwrap() + 1);
    let answers = Vec::from_iter(steps.iter().flat_map(|&step| P::answers(step)));
    let (mut times, mut accepted, mut tries) = (truth.clone(), Vec::new(), 0);
    sequences(free.len(), &steps, |values| {
        free.iter().zip(values).for_each(|(&cell, &time)| times[cell] = time);
        for &answer in &answers {
            tries += 1;
            if P::check(cols, &cells, &times, answer).is_ok() {
                accepted.push((times.clone(), answer));
            }
        }
    });
    assert_eq!(accepted, [(truth, P::answer(rows))], "{rows:?}");
    tries
}

/// The inner cells of a bordered grid.
fn inner(rows: &Rows) -> impl Fn(usize, u8) -> bool {
    let (height, cols) = (rows.len(), rows[0].len());
    move |cell, _| {
        (1..height - 1).contains(&(cell / cols)) && (1..cols - 1).contains(&(cell % cols))
    }
}

#[test]
fn lakes_of_up_to_six_cells() {
    let mut tries = 0;
    for (height, cols) in [(1, 2), (1, 3), (1, 4), (2, 2), (1, 5), (5, 1), (2, 3), (3, 2)] {
        sequences(height * cols, b".XL", |cells| {
            if cells.iter().filter(|&&cell| cell == b'L').count() == 2 {
                tries += only_the_truth_passes::<Swans>(&rows(cols, cells), |_, _| true);
            }
        });
    }
    assert_eq!(tries, 1_917_437);
}

const FOUR_CELLS: [(usize, usize); 4] = [(1, 1), (1, 4), (2, 2), (3, 1)];

#[test]
fn icebergs_of_up_to_four_cells() {
    let mut tries = 0;
    for (height, cols) in FOUR_CELLS {
        sequences(height * cols, &[0, 1, 4, 7], |cells| {
            let rows = bordered(cols, cells);
            tries += only_the_truth_passes::<Icebergs>(&rows, inner(&rows));
        });
    }
    assert_eq!(tries, 2_213_942);
}

/// The lists are of any length, and may repeat a cell, or name sea or a cell that does not exist.
#[test]
fn no_order_proves_a_wrong_fate() {
    for (height, cols) in FOUR_CELLS {
        sequences(height * cols, &[1, 4, 9], |cells| {
            let rows = bordered(cols, cells);
            let (cells, years, truth) =
                (rows.concat(), Icebergs::times(&rows), Icebergs::answer(&rows));
            let heights = Table::new(cols + 2, &cells).unwrap();
            let ice = (0..cells.len() as u32).filter(|&cell| cells[cell as usize] > 0);
            let names = Vec::from_iter(ice.chain([1, 99]));
            for fate in (0..6).flat_map(Icebergs::answers) {
                let mut is_proved = false;
                for length in 0..=height * cols {
                    sequences(length, &names, |order| {
                        is_proved |= iceberg::check(heights, &years, order, fate).is_ok();
                    });
                }
                assert_eq!(is_proved, fate == truth, "{fate:?} of {rows:?}");
            }
        });
    }
}

#[test]
fn cheeses_of_up_to_six_cells() {
    let mut tries = 0;
    for (height, cols) in FOUR_CELLS.into_iter().chain([(2, 3)]) {
        sequences(height * cols, &[0, 1], |cells| {
            let rows = bordered(cols, cells);
            tries += only_the_truth_passes::<Cheeses>(&rows, inner(&rows));
        });
    }
    assert_eq!(tries, 245_238);
}

#[test]
fn the_smallest_cheeses_with_a_hole() {
    let mut tries = 0;
    sequences(4, &[0, 1], |corner| {
        let rows = bordered(3, &[corner[0], 1, corner[1], 1, 0, 1, corner[2], 1, corner[3]]);
        tries += only_the_truth_passes::<Cheeses>(&rows, |_, cell| cell == 1);
    });
    assert_eq!(tries, 597_357);
}
