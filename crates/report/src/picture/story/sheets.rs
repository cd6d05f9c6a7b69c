//! The views as texts and colours, for a page to lay out.

use super::look::Look;
use super::{Page, Selection, Story};
use crate::Locale;
use crate::picture::ink::Rgb;
use crate::picture::shade::Shade;

/// A cell's text, between the brackets of its mark if it has one, and its colour.
pub type Tile = (String, Rgb);

pub struct Sheet {
    pub title: String,
    pub counters: Vec<String>,
    /// A cell that the view leaves out is `None`.
    pub rows: Vec<Vec<Option<Tile>>>,
}

pub struct Sheets {
    pub sheets: Vec<Sheet>,
    /// How many views the oracle offers, of which these may be only some.
    pub offered: usize,
    pub legend: Vec<(Tile, String)>,
}

impl Story<'_> {
    pub fn sheets(&self, selection: Selection, locale: Locale) -> Sheets {
        let pages = self.pages(selection, locale);
        let look = Look::of(self, &pages, locale);
        let legend = look
            .legend
            .iter()
            .map(|entry| (tile(&entry.sample, (entry.shade, entry.brackets)), entry.name.clone()));
        Sheets {
            legend: legend.collect(),
            offered: self.moments.len(),
            sheets: pages.into_iter().map(|page| sheet(page, &look)).collect(),
        }
    }
}

fn sheet(page: Page, look: &Look) -> Sheet {
    let size = page.size();
    let tile_at = |cell| page.view.cells.get(&cell).map(|spot| tile(&spot.text, look.style(spot)));
    let row = |row| (0..size.cols).map(|col| tile_at((row, col))).collect();
    Sheet { rows: (0..size.rows).map(row).collect(), title: page.title, counters: page.counters }
}

fn tile(text: &str, (shade, [before, after]): (Shade, [char; 2])) -> Tile {
    (format!("{before}{text}{after}").trim().into(), shade.colour())
}
