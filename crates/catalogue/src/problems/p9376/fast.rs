//! The two ways out either stay apart, or meet at some cell and go on together. Three cheapest-way
//! searches, from each prisoner and from outside, give the cost of meeting at every cell. Time: O(cells ×
//! log cells).

use meltgrid_verify::described::Board;

use crate::search::{FAR, cells, find, is_on_the_edge, joined, least_costs};

pub fn solve(board: &Board) -> String {
    joined(board.cases().map(|prison| fewest_doors(&prison)), "\n")
}

pub fn keeps_the_promise(prison: &Board) -> bool {
    fewest_doors(prison) != FAR
}

fn fewest_doors(board: &Board) -> u32 {
    let (prison, size) = (cells::<char>(board), board.size());
    let doors_at = |cell| (prison[cell] != '*').then(|| u32::from(prison[cell] == '#'));
    let edge = Vec::from_iter(size.positions().filter(|&cell| is_on_the_edge(size, cell)));
    let prisoners = find(&prison, '$');
    let [outside, first, second] = [&edge[..], &prisoners[..1], &prisoners[1..]]
        .map(|sources| least_costs(size, sources, doors_at));

    let apart = outside[prisoners[0]].saturating_add(outside[prisoners[1]]);
    let meetings = size
        .positions()
        .filter(|&cell| [&outside, &first, &second].iter().all(|doors| doors[cell] != FAR));
    // All three searches have counted a door at the meeting place, which is opened only once.
    let together = meetings.map(|cell| {
        outside[cell] + first[cell] + second[cell] - 2 * u32::from(prison[cell] == '#')
    });
    together.fold(apart, u32::min)
}
