//! The searches that the fast solvers share. The oracles use none of them.
//!
//! A problem package carries this file and a fast solver to judges that may build Rust as edition 2015.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::fmt::Display;
use std::str::FromStr;

use meltgrid_grid::{Cells, Position, Size};
use meltgrid_verify::described::Board;

/// The distance of a cell that no way leads to. It is more than any real one.
pub const FAR: u32 = u32::MAX;

pub fn cells<T: FromStr + Copy>(board: &Board) -> Cells<T> {
    Cells::from_values(board.size(), board.rows().concat()).expect("a board's rows fit its size")
}

pub fn given(board: &Board, name: &str) -> u32 {
    board.number(name).expect("the puzzle file has this number") as u32
}

/// The cells that have a value, in reading order.
pub fn find<T: Copy + PartialEq>(cells: &Cells<T>, value: T) -> Vec<Position> {
    cells.size().positions().filter(|&cell| cells[cell] == value).collect()
}

pub fn far_corner(size: Size) -> Position {
    (size.rows - 1, size.cols - 1)
}

pub fn is_on_the_edge(size: Size, (row, col): Position) -> bool {
    row == 0 || col == 0 || row == size.rows - 1 || col == size.cols - 1
}

/// The cell so many rows down and columns to the right, if there is one.
pub fn offset(size: Size, (row, col): Position, (down, right): (isize, isize)) -> Option<Position> {
    let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
    (row < size.rows && col < size.cols).then_some((row, col))
}

/// Breadth-first search from all sources at once, in time O(cells). `may_enter` is given a cell and the
/// distance at which it would be reached.
///
/// A cell gets its distance as it joins the queue, and not as it leaves. Otherwise it could join many times.
pub fn distances(
    size: Size,
    sources: &[Position],
    may_enter: impl Fn(Position, u32) -> bool,
) -> Cells<u32> {
    let mut distance = Cells::filled(size, FAR);
    sources.iter().for_each(|&source| distance[source] = 0);
    let mut queue = VecDeque::from(sources.to_vec());
    while let Some(cell) = queue.pop_front() {
        for next in size.neighbours(cell) {
            if distance[next] == FAR && may_enter(next, distance[cell] + 1) {
                distance[next] = distance[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    distance
}

/// The same through layers that lie one below another, each with `height` rows.
pub fn distances_in_layers(
    size: Size,
    height: usize,
    sources: &[Position],
    is_open: impl Fn(Position) -> bool,
) -> Cells<u32> {
    let mut distance = Cells::filled(size, FAR);
    sources.iter().for_each(|&source| distance[source] = 0);
    let (mut queue, layer) = (VecDeque::from(sources.to_vec()), height as isize);
    while let Some(cell) = queue.pop_front() {
        // The last row of a layer is not beside the first row of the next.
        let row = cell.0 % height;
        let (up, down) = (-isize::from(row > 0), isize::from(row + 1 < height));
        for step in [(up, 0), (down, 0), (0, -1), (0, 1), (-layer, 0), (layer, 0)] {
            let Some(next) = offset(size, cell, step) else { continue };
            if distance[next] == FAR && is_open(next) {
                distance[next] = distance[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    distance
}

/// Dijkstra's algorithm, in time O(cells × log cells): the least sum of the costs on a way from any source
/// to each cell, both ends included. A cell whose cost is `None` cannot be entered.
pub fn least_costs(
    size: Size,
    sources: &[Position],
    cost: impl Fn(Position) -> Option<u32>,
) -> Cells<u32> {
    let mut best = Cells::filled(size, FAR);
    let mut heap = BinaryHeap::from_iter(
        sources.iter().filter_map(|&cell| Some(Reverse((cost(cell)?, cell)))),
    );
    while let Some(Reverse((so_far, cell))) = heap.pop() {
        if best[cell] == FAR {
            best[cell] = so_far;
            let open = size.neighbours(cell).filter(|&next| best[next] == FAR);
            heap.extend(open.filter_map(|next| Some(Reverse((so_far + cost(next)?, next)))));
        }
    }
    best
}

/// Flood fill, in time O(cells): the groups of cells that are `inside`, where `links` gives those that a
/// cell may be joined to.
pub fn regions<Links: Iterator<Item = Position>>(
    size: Size,
    inside: impl Fn(Position) -> bool,
    links: impl Fn(Position) -> Links,
) -> Vec<Vec<Position>> {
    let (mut is_taken, mut regions) = (Cells::filled(size, false), Vec::new());
    for first in size.positions() {
        if is_taken[first] || !inside(first) {
            continue;
        }
        // The region is its own queue, so no recursion can overflow the stack.
        let (mut region, mut done) = (vec![first], 0);
        is_taken[first] = true;
        while let Some(&cell) = region.get(done) {
            done += 1;
            for next in links(cell) {
                if !is_taken[next] && inside(next) {
                    is_taken[next] = true;
                    region.push(next);
                }
            }
        }
        regions.push(region);
    }
    regions
}

/// The sizes of the groups in which cells of one value share sides, from the smallest.
pub fn region_sizes<T: Copy + PartialEq>(cells: &Cells<T>, value: T) -> Vec<usize> {
    let size = cells.size();
    let regions = regions(size, |cell| cells[cell] == value, |cell| size.neighbours(cell));
    let mut sizes = Vec::from_iter(regions.iter().map(Vec::len));
    sizes.sort_unstable();
    sizes
}

/// The eight cells around one, and itself, as far as they are in the grid.
pub fn with_corners(size: Size, cell: Position) -> impl Iterator<Item = Position> {
    (0..9).filter_map(move |index| offset(size, cell, (index / 3 - 1, index % 3 - 1)))
}

/// The fewest moves from the top left to the bottom right, where some moves use up one of a few tokens.
/// `moves` lists those from a cell, each with the tokens that it takes. Time: O(cells × tokens).
///
/// The search goes one move at a time, so whoever comes to a cell later has taken at least as long. That is
/// worth following only if it has more tokens left than all who came before. So one number for each cell
/// does the work of the usual table of cells and tokens.
pub fn fewest_moves_with_tokens<Moves: Iterator<Item = (Position, u8)>>(
    size: Size,
    tokens: u8,
    moves: impl Fn(Position) -> Moves,
) -> u32 {
    let mut most_left = Cells::filled(size, None);
    most_left[(0, 0)] = Some(tokens);
    let mut queue = VecDeque::from([((0, 0), tokens, 0)]);
    while let Some((cell, left, count)) = queue.pop_front() {
        if cell == far_corner(size) {
            return count;
        }
        for (next, taken) in moves(cell) {
            let Some(left) = left.checked_sub(taken) else { continue };
            if Some(left) > most_left[next] {
                most_left[next] = Some(left);
                queue.push_back((next, left, count + 1));
            }
        }
    }
    FAR
}

/// Each way to keep `count` of some places, each of which has a distance to every target. Gives the least
/// `score` of the distances from the targets to their nearest kept place.
///
/// Choices that start alike share the work on that start.
pub fn best_choice(
    places: &[Vec<u32>],
    count: usize,
    nearest: &[u32],
    score: fn(&[u32]) -> u32,
) -> u32 {
    if count == 0 {
        return score(nearest);
    }
    let with = |index: usize| {
        let nearer =
            Vec::from_iter(nearest.iter().zip(&places[index]).map(|(&old, &new)| old.min(new)));
        best_choice(&places[index + 1..], count - 1, &nearer, score)
    };
    (0..=places.len() - count).map(with).min().unwrap_or(FAR)
}

/// A distance, or the word for there being no way.
pub fn or_else(distance: u32, no_way: &str) -> String {
    if distance == FAR { no_way.into() } else { distance.to_string() }
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(separator)
}
