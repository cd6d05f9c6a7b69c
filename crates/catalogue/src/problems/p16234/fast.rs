//! One flood fill a day, from just the countries that have an open border. Time: O(cells × days).

use meltgrid_verify::described::Board;

use crate::search::{cells, given, regions};

pub fn solve(board: &Board) -> String {
    days(board).to_string()
}

fn days(board: &Board) -> u32 {
    let (mut people, size) = (cells::<u32>(board), board.size());
    let (opens, mut days) = (&(given(board, "l")..=given(board, "r")), 0);
    loop {
        let today = &people;
        let open_to = |cell| {
            size.neighbours(cell)
                .filter(move |&next| opens.contains(&today[cell].abs_diff(today[next])))
        };
        let unions = regions(size, |cell| open_to(cell).next().is_some(), open_to);
        if unions.is_empty() {
            return days;
        }
        for union in unions {
            let mean = union.iter().map(|&cell| people[cell]).sum::<u32>() / union.len() as u32;
            union.into_iter().for_each(|cell| people[cell] = mean);
        }
        days += 1;
    }
}

pub fn keeps_the_promise(board: &Board) -> bool {
    days(board) <= 2000
}
