//! The picture of an input of the catalogue, for the page to lay out as tables.

use meltgrid_judge::is_small;
use meltgrid_report::Locale;
use meltgrid_report::picture::{BoardPicture, rgb};
use meltgrid_verify::described::Board;
use meltgrid_verify::task::Input;
use serde::Serialize;
use tsify::Tsify;

use crate::text::Text;

/// A cell's text and its background.
#[derive(Serialize, Tsify)]
pub struct DrawnCell(pub String, pub [u8; 3]);

#[derive(Serialize, Tsify)]
pub struct Drawing {
    /// Every layer of every case, with its label.
    grids: Vec<(Text, Vec<Vec<DrawnCell>>)>,
    legend: Vec<(Vec<DrawnCell>, Text)>,
}

impl Drawing {
    /// `None` if the board is too large to take in.
    pub fn of(input: &Input) -> Option<Self> {
        let board: &Board = input.downcast()?;
        let picture = |locale| is_small(board.size()).then(|| BoardPicture::new(board, locale))?;
        let (english, korean) = (picture(Locale::English)?, picture(Locale::Korean)?);
        let cell = |value: &String| DrawnCell(value.clone(), rgb(english.shades[value]));
        let drawn = |values: Vec<String>| Vec::from_iter(values.iter().map(cell));
        let grids = english.grids.into_iter().zip(korean.grids);
        let legend = english.legend.into_iter().zip(korean.legend);
        Some(Self {
            grids: grids
                .map(|((en, rows), (ko, _))| {
                    (Text { en, ko }, rows.into_iter().map(drawn).collect())
                })
                .collect(),
            legend: legend.map(|((ends, en), (_, ko))| (drawn(ends), Text { en, ko })).collect(),
        })
    }
}
