//! Spreads from the start until nothing changes.

use meltgrid_verify::described::Board;

use crate::naive::{Cube, cubes, each_case, reachable, touching};

pub fn solve(board: &Board) -> String {
    each_case(board, |case| {
        let building = cubes::<char>(case);
        let place_of =
            |wanted: char| building.keys().copied().find(|cube| building[cube] == wanted);
        let moves = |&cube: &Cube| {
            touching(&building, cube).into_iter().filter(|next| building[next] != '#').collect()
        };
        let minutes = reachable(place_of('S').as_slice(), &moves);
        match place_of('E').and_then(|exit| minutes.get(&exit)) {
            Some(minutes) => format!("Escaped in {minutes} minute(s)."),
            None => "Trapped!".into(),
        }
    })
}
