//! Tries all four turns of every camera.

use meltgrid_verify::described::Board;

use crate::naive::{Cell, Grid, SIDES, cells_of, grid, stepped};

/// For each kind of camera, the sides to which it looks before it is turned.
const LOOKS: [&[usize]; 5] = [&[0], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]];

pub fn solve(board: &Board) -> String {
    let office = grid::<usize>(board);
    let cameras = Vec::from_iter((1..=5).flat_map(|kind| cells_of(&office, kind)));
    fewest_unseen(&office, &cameras, cells_of(&office, 0)).to_string()
}

fn fewest_unseen(office: &Grid<usize>, cameras: &[Cell], unseen: Vec<Cell>) -> usize {
    let [camera, others @ ..] = cameras else { return unseen.len() };
    let turned = |turn: usize| {
        let mut unseen = unseen.clone();
        for side in LOOKS[office[camera] - 1] {
            let mut cell = *camera;
            while let Some(next) =
                stepped(office, cell, SIDES[(side + turn) % 4]).filter(|next| office[next] != 6)
            {
                unseen.retain(|&other| other != next);
                cell = next;
            }
        }
        fewest_unseen(office, others, unseen)
    };
    (0..4).map(turned).min().unwrap_or(0)
}
