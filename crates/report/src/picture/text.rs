//! The steps side by side in the terminal.

use crate::{InWords, Locale};
use anstyle::Style;
use meltgrid_grid::{Grid, Size};
use meltgrid_judge::message;
use unicode_width::UnicodeWidthStr;

use crate::picture::{History, Ink, Paint, Still};

const GAP: usize = 3;
/// Taller grids are scaled down, as wider ones are.
const MOST_ROWS: usize = 120;

/// One step, or else the whole history, without its middle if it is long.
pub fn draw<P: Paint>(
    history: &History<P>,
    only: Option<u32>,
    width: usize,
    locale: Locale,
) -> String {
    let size = history.grid.size();
    // Numbers stand apart, as in the input; letters do not.
    let has_numbers = P::LEGEND.iter().any(|(ink, _)| matches!(ink, Ink::Piece { .. }));
    let has_tens = || history.grid.to_cells().values().iter().any(|&value| value >= 10);
    let roomy = if has_numbers { 2 + usize::from(has_tens()) } else { 1 };
    let cell_width = if size.cols * roomy <= width { roomy } else { 1 };
    let across = (size.cols * cell_width).div_ceil(width);
    // Characters are about twice as tall as wide.
    let block = Size::new(
        if across > 1 { 2 * across } else { 1 }.max(size.rows.div_ceil(MOST_ROWS)),
        across,
    );

    let each_end = if 3 * (size.cols * cell_width + GAP) <= width { 5 } else { 2 };
    let last = history.last;
    let strip = |steps: std::ops::RangeInclusive<u32>| {
        let stills: Vec<Still> = steps.map(|step| history.still(step, block, locale)).collect();
        side_by_side(&stills, cell_width, width)
    };
    let mut text = match only {
        Some(step) => strip(step..=step),
        None if last <= 2 * each_end + 1 => strip(0..=last),
        None => {
            let (first, end) = (u64::from(each_end), u64::from(last - each_end));
            let gap =
                message!("steps-left-out", unit = P::STEP, first = first, last = end).text(locale);
            format!(
                "{}{}\n\n{}",
                strip(0..=each_end - 1),
                textwrap::fill(&gap, width),
                strip(last - each_end + 1..=last)
            )
        }
    };
    text += &legend::<P>(width, locale);
    if cell_width < roomy {
        text += &(textwrap::fill(&message!("heights-packed").text(locale), width) + "\n");
    }
    if block.area() > 1 {
        let note = message!("scaled-down", block = block.to_string()).text(locale);
        text += &(textwrap::fill(&note, width) + "\n");
    }
    text
}

fn side_by_side(stills: &[Still], cell_width: usize, width: usize) -> String {
    let grid_width = |still: &Still| still.inks.size().cols * cell_width;
    let panel_width = |still: &Still| grid_width(still).max(still.label.width()) + GAP;
    let mut text = String::new();
    let mut rest = stills;
    while !rest.is_empty() {
        let fits =
            |count: &usize| rest[..*count].iter().map(panel_width).sum::<usize>() <= width + GAP;
        let line;
        (line, rest) = rest.split_at((1..=rest.len()).take_while(fits).last().unwrap_or(1));

        let labels: String = line
            .iter()
            .map(|still| {
                still.label.clone() + &" ".repeat(panel_width(still) - still.label.width())
            })
            .collect();
        text = text + labels.trim_end() + "\n";
        for row in 0..line[0].inks.size().rows {
            let panel = |still: &Still| {
                let inks = still.inks.rows().nth(row).unwrap_or_default();
                row_text(inks, cell_width) + &" ".repeat(panel_width(still) - grid_width(still))
            };
            text = text + line.iter().map(panel).collect::<String>().trim_end() + "\n";
        }
        text.push('\n');
    }
    text
}

fn row_text(inks: &[Ink], cell_width: usize) -> String {
    let run = |run: &[Ink]| {
        let text =
            Some(run[0].text()).filter(|text| text.len() <= cell_width).unwrap_or("#".into());
        styled(run[0].style(), format!("{text:>cell_width$}").repeat(run.len()))
    };
    inks.chunk_by(Ink::eq).map(run).collect()
}

fn legend<P: Paint>(width: usize, locale: Locale) -> String {
    let (mut text, mut used) = (String::new(), 0);
    for &(ink, key) in P::LEGEND {
        let meaning = message!(key).text(locale);
        let length = ink.text().len() + 1 + meaning.width();
        if used > 0 {
            let wraps = used + length > width;
            text += if wraps { "\n" } else { "  " };
            used *= usize::from(!wraps);
        }
        text += &format!(
            "{} {}",
            styled(ink.style(), ink.text()),
            styled(Style::new().dimmed(), meaning)
        );
        used += length + 2;
    }
    text + "\n"
}

fn styled(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}
