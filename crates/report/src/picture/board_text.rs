//! The picture of a board in the terminal.

use crate::Locale;
use anstyle::Ansi256Color;
use meltgrid_grid::printable;
use meltgrid_verify::described::Board;
use unicode_width::UnicodeWidthStr;

use super::board::BoardPicture;
use super::panels::{Panel, side_by_side};

/// Every layer of every case, side by side as far as `width` characters allow, and then a legend. `None` if
/// they do not fit, or are too many.
pub fn board_text(board: &Board, width: usize, locale: Locale) -> Option<String> {
    let BoardPicture { grids, legend, shades } = BoardPicture::new(board, locale)?;
    let cell_width = shades.keys().map(|cell| printable(cell).width()).max()?;
    let paint = |cell: &str| {
        let style = Ansi256Color(16).on(shades[cell]);
        let text = printable(cell);
        format!("{style}{:pad$} {text} {style:#}", "", pad = cell_width - text.width())
    };

    let mut panels = Vec::new();
    for (label, rows) in &grids {
        let painted = rows.iter().map(|row| String::from_iter(row.iter().map(|cell| paint(cell))));
        panels.push(Panel::new(label, painted, rows[0].len() * (cell_width + 2)));
    }
    if panels.iter().any(|panel| panel.width > width) {
        return None;
    }
    let mut entries = Vec::new();
    for (ends, name) in &legend {
        let painted = Vec::from_iter(ends.iter().map(|cell| paint(cell))).join("…");
        let entry_width = ends.len() * (cell_width + 3) + name.width();
        entries.push(Panel::new("", [format!("{painted} {name}")].into_iter(), entry_width));
    }
    Some(side_by_side(&panels, width, "\n") + &side_by_side(&entries, width, ""))
}
