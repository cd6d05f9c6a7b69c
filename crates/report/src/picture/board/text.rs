//! The picture of a board in the terminal.

use crate::Locale;
use anstyle::Ansi256Color;
use meltgrid_grid::printable;
use meltgrid_verify::described::Board;
use unicode_width::UnicodeWidthStr;

use super::BoardPicture;

const GAP: usize = 3;

/// Every layer of every case, side by side as far as `width` characters allow, and then a legend. `None` if
/// they do not fit, or are too many.
pub fn board_text(board: &Board, width: usize, locale: Locale) -> Option<String> {
    let BoardPicture { grids, legend, shades } = BoardPicture::new(board, locale)?;
    let cell_width = shades.keys().map(|cell| printable(cell).width()).max()?;
    let paint = |cell: &str| {
        let (style, text) = (Ansi256Color(16).on(shades[cell]), printable(cell));
        format!("{style}{:pad$} {text} {style:#}", "", pad = cell_width - text.width())
    };

    let widths = Vec::from_iter(
        grids.iter().map(|(label, rows)| label.width().max(rows[0].len() * (cell_width + 2))),
    );
    if widths.iter().any(|&own| own > width) {
        return None;
    }
    let panels = grids.iter().zip(widths).map(|((label, rows), own)| {
        let spare = own - rows[0].len() * (cell_width + 2);
        let rows = rows
            .iter()
            .map(|row| String::from_iter(row.iter().map(|cell| paint(cell))) + &" ".repeat(spare));
        let label = (!label.is_empty()).then(|| label.clone() + &" ".repeat(own - label.width()));
        (own, Vec::from_iter(label.into_iter().chain(rows)))
    });
    let legend = legend.iter().map(|(ends, name)| {
        let own = ends.len() * (cell_width + 3) + name.width();
        let ends = Vec::from_iter(ends.iter().map(|cell| paint(cell)));
        (own, vec![format!("{} {name}", ends.join("…"))])
    });
    Some(side_by_side(panels.collect(), width, "\n") + &side_by_side(legend.collect(), width, ""))
}

/// Lays out panels, each a width and its lines, in as few strips as fit. `end` follows each strip.
fn side_by_side(panels: Vec<(usize, Vec<String>)>, width: usize, end: &str) -> String {
    let (mut text, mut rest) = (String::new(), &panels[..]);
    while !rest.is_empty() {
        let fits = |count: &usize| {
            rest[..*count].iter().map(|(own, _)| own + GAP).sum::<usize>() <= width + GAP
        };
        let strip;
        (strip, rest) = rest.split_at((1..=rest.len()).take_while(fits).last().unwrap_or(1));
        for index in 0..strip.iter().map(|(_, lines)| lines.len()).max().unwrap_or(0) {
            let parts = strip
                .iter()
                .map(|(own, lines)| lines.get(index).cloned().unwrap_or(" ".repeat(*own)));
            text = text + Vec::from_iter(parts).join(&" ".repeat(GAP)).trim_end() + "\n";
        }
        text += end;
    }
    text
}
