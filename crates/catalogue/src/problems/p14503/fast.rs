//! Plays the robot, with up to four left turns at a time. After four it faces as before, which is the way
//! that it backs away from. Time: O(cells × side).

use meltgrid_verify::described::Board;

use crate::search::{cells, find, given};

const DIRTY: u8 = 0;
const WALL: u8 = 1;
const CLEAN: u8 = 2;

pub fn solve(board: &Board) -> String {
    let mut room = cells::<u8>(board);
    let (mut row, mut col) = (given(board, "r") as usize, given(board, "c") as usize);
    let mut facing = given(board, "d") as usize;
    while room[(row, col)] != WALL {
        room[(row, col)] = CLEAN;
        // The border is all wall, so these are inside the grid.
        let around = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)];
        let mut turns = (1..=4).map(|count| (facing + 4 - count) % 4);
        (row, col) = match turns.find(|&side| room[around[side]] == DIRTY) {
            Some(side) => {
                facing = side;
                around[side]
            }
            None => around[(facing + 2) % 4],
        };
    }
    find(&room, CLEAN).len().to_string()
}
