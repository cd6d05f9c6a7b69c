//! An iceberg: its heights, with a colour for each piece.

use meltgrid_grid::Cells;
use meltgrid_texts::{Message, message};
use meltgrid_verify::Icebergs;

use crate::{History, Ink, Paint};

impl Paint for Icebergs {
    const LEGEND: &'static [(Ink, &'static str)] = &[
        (Ink::Piece { hue: 0, height: 7 }, "legend-heights"),
        (Ink::Melted, "legend-melted"),
        (Ink::Water, "legend-sea"),
    ];

    fn paint(history: &History<Self>, year: u32) -> (Cells<Ink>, Option<Message>) {
        let (times, heights) = (&history.times, history.grid.heights());
        let pieces = times.pieces(|time| time > year);
        let inks = Cells::from_fn(times.size(), |cell| match pieces[cell] {
            0 if year > 0 && times[cell] == year => Ink::Melted,
            0 => Ink::Water,
            piece => {
                // Each side has taken 1 for every year since it became sea.
                let lost: u32 = times
                    .size()
                    .neighbours(cell)
                    .map(|side| year.saturating_sub(times[side]))
                    .sum();
                Ink::piece(piece - 1, heights[cell] - lost as u8)
            }
        });
        let remark = match pieces.values().iter().max() {
            Some(1) => None,
            Some(&count @ 2..) => Some(message!("pieces", count = u64::from(count))),
            _ => Some(message!("gone")),
        };
        (inks, remark)
    }
}
