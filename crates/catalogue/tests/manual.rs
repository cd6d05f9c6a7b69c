//! The example for the catalogue in `docs/rust.md`. A test in `verify` holds the manual to this text.

use std::collections::VecDeque;

use meltgrid_catalogue::Problem;
use meltgrid_verify::Check;

#[test]
fn my_maze_solver_is_right() {
    let maze = Problem::numbered(2178).unwrap();
    let mine = |board: &_| my_solver(&format!("{board}")).to_string();
    Check::new().compare(&maze.description(), |board| maze.solve(board), mine).unwrap();
}

fn my_solver(text: &str) -> u32 {
    let maze = Vec::from_iter(text.lines().skip(1).map(str::as_bytes));
    let mut steps = vec![vec![0; maze[0].len()]; maze.len()];
    steps[0][0] = 1;
    let mut queue = VecDeque::from([(0_usize, 0_usize)]);
    while let Some((row, col)) = queue.pop_front() {
        for (r, c) in
            [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        {
            if maze.get(r).and_then(|line| line.get(c)) == Some(&b'1') && steps[r][c] == 0 {
                steps[r][c] = steps[row][col] + 1;
                queue.push_back((r, c));
            }
        }
    }
    steps[maze.len() - 1][maze[0].len() - 1]
}

/// The ripe tomato is a kind of cell that need not occur, and the answer is large only if there is just one.
#[test]
fn a_day_of_16_bits_is_found_for_tomatoes() {
    let tomatoes = Problem::numbered(7576).unwrap();
    let days = |board: &_| tomatoes.solve(board).parse::<i32>().unwrap();
    let check = Check::new().cases(0).growing_time(std::time::Duration::MAX);
    let check = check.shrinking_time(std::time::Duration::ZERO);
    let failure = check.compare(&tomatoes.description(), days, |board| (days(board) as i16).into());
    assert!(failure.unwrap_err().expected > 32_767);
}
