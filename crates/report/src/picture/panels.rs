//! Lays blocks of text out side by side.

use unicode_width::UnicodeWidthStr;

use crate::style::padded;

/// The spaces between two panels.
pub const GAP: usize = 3;

pub struct Panel {
    pub width: usize,
    /// Each fills the width.
    lines: Vec<String>,
}

impl Panel {
    /// The rows may hold colours, so their width on the screen has to be given. An empty label takes no line.
    pub fn new(label: &str, rows: impl Iterator<Item = String>, row_width: usize) -> Self {
        let width = row_width.max(label.width());
        let label = (!label.is_empty()).then(|| padded(label, width));
        let rows = rows.map(|row| row + &" ".repeat(width - row_width));
        Self { width, lines: label.into_iter().chain(rows).collect() }
    }

    fn line(&self, index: usize) -> String {
        self.lines.get(index).cloned().unwrap_or_else(|| " ".repeat(self.width))
    }
}

/// Puts the panels into as few strips as fit the width. `end` follows each strip.
pub fn side_by_side(mut panels: &[Panel], width: usize, end: &str) -> String {
    let mut text = String::new();
    while !panels.is_empty() {
        let width_of =
            |count: usize| panels[..count].iter().map(|it| it.width + GAP).sum::<usize>() - GAP;
        let count = (1..=panels.len()).take_while(|&count| width_of(count) <= width).last();
        let (strip, rest) = panels.split_at(count.unwrap_or(1));
        for index in 0..strip.iter().map(|panel| panel.lines.len()).max().unwrap_or(0) {
            let parts = Vec::from_iter(strip.iter().map(|panel| panel.line(index)));
            text += parts.join(&" ".repeat(GAP)).trim_end();
            text += "\n";
        }
        text += end;
        panels = rest;
    }
    text
}
