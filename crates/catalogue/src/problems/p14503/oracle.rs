//! Follows the rules one at a time.

use std::collections::BTreeSet;

use meltgrid_verify::described::Board;

use crate::naive::{SIDES, beside, grid, number, stepped};

pub fn solve(board: &Board) -> String {
    let room = grid::<u8>(board);
    let (mut robot, mut facing) = ((number(board, "r"), number(board, "c")), number(board, "d"));
    let mut cleaned = BTreeSet::new();
    loop {
        cleaned.insert(robot);
        let is_dirty = |cell: &_| room[cell] == 0 && !cleaned.contains(cell);
        if beside(&room, robot).iter().any(is_dirty) {
            facing = (facing + 3) % 4;
            robot = stepped(&room, robot, SIDES[facing]).filter(is_dirty).unwrap_or(robot);
        } else {
            match stepped(&room, robot, SIDES[(facing + 2) % 4]).filter(|back| room[back] == 0) {
                Some(back) => robot = back,
                None => return cleaned.len().to_string(),
            }
        }
    }
}
