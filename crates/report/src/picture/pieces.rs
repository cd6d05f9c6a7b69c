//! The pieces of one step, kept by runs: a label for each cell would cost as much as the melt times.

use meltgrid_grid::{Cells, Position};

pub struct Pieces {
    runs: Vec<Run>,
    /// Where each row's runs start, and where the last row's end.
    row_starts: Vec<usize>,
    pub count: u32,
}

/// The columns `start..end` of a row.
struct Run {
    start: u16,
    end: u16,
    /// An earlier run of the same piece, or this one. In the end, the piece's number.
    link: u32,
}

impl Pieces {
    /// Numbers the side-connected pieces of the cells whose time passes the test, from 1 and in
    /// reading order.
    pub fn of(times: &Cells<u32>, is_member: impl Fn(u32) -> bool) -> Self {
        let mut runs = Vec::<Run>::new();
        let mut row_starts = vec![0];
        let mut above = 0;
        for row in times.rows() {
            let first = runs.len();
            let mut start = 0;
            for stretch in row.chunk_by(|&a, &b| is_member(a) == is_member(b)) {
                let end = start + stretch.len() as u16;
                if is_member(stretch[0]) {
                    let run = runs.len();
                    runs.push(Run { start, end, link: run as u32 });
                    above += runs[above..first].iter().take_while(|run| run.end <= start).count();
                    let touched = runs[above..first].iter().take_while(|run| run.start < end);
                    (above..above + touched.count()).for_each(|other| join(&mut runs, run, other));
                }
                start = end;
            }
            row_starts.push(runs.len());
            above = first;
        }
        let mut count = 0;
        for run in 0..runs.len() {
            let link = runs[run].link as usize;
            count += u32::from(link == run);
            runs[run].link = if link == run { count } else { runs[link].link };
        }
        Self { runs, row_starts, count }
    }

    /// The number of a cell's piece, or 0.
    pub fn at(&self, (row, col): Position) -> u32 {
        let runs = &self.runs[self.row_starts[row]..self.row_starts[row + 1]];
        let run = runs.get(runs.partition_point(|run| usize::from(run.end) <= col));
        run.filter(|run| usize::from(run.start) <= col).map_or(0, |run| run.link)
    }
}

fn join(runs: &mut [Run], a: usize, b: usize) {
    let [a, b] = [a, b].map(|mut run| {
        while runs[run].link as usize != run {
            runs[run].link = runs[runs[run].link as usize].link;
            run = runs[run].link as usize;
        }
        run
    });
    runs[a.max(b)].link = a.min(b) as u32;
}

#[cfg(test)]
mod tests {
    use meltgrid_verify::task::choice;
    use meltgrid_verify::{Icebergs, Puzzle};

    use super::*;

    #[test]
    fn runs_number_pieces_as_a_flood_does() {
        for index in 0..300 {
            let input = Icebergs::task().draw(choice::random(Icebergs::task(), 1, index, 40));
            let times = Icebergs::melt_times(input.get());
            for year in [0, 2, 5, 11] {
                let flooded = times.pieces(|time| time > year);
                let pieces = Pieces::of(&times, |time| time > year);
                assert_eq!(Cells::from_fn(times.size(), |cell| pieces.at(cell)), flooded);
                assert_eq!(Some(&pieces.count), flooded.values().iter().max());
            }
        }
    }
}
