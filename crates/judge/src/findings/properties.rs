//! Plain things that can be said of the cells of any grid.

use crate::{Message, message};
use meltgrid_grid::{Cells, Position, Size};
use meltgrid_verify::cases::form::{CellKind, Form};
use meltgrid_verify::cases::{Input, shapes};

/// With more kinds than this there are so many pairs that one would fit by chance.
const MOST_KINDS_IN_PAIRS: usize = 8;

#[derive(Clone)]
pub enum Property {
    Absent(CellKind),
    Repeated(CellKind),
    /// On the edge of the grid, or next to its border if it has one.
    Outermost(CellKind),
    /// Some cell of the first kind has no neighbour of the second.
    Lonely(CellKind, CellKind),
}

impl Property {
    /// Those that hold for an input, the plainest first.
    pub fn of(form: &dyn Form, input: &Input) -> Vec<Self> {
        let kinds = form.kinds();
        let mut all = Vec::new();
        for single in [Self::Absent, Self::Repeated, Self::Outermost] {
            all.extend(kinds.iter().cloned().map(single));
        }
        for kind in kinds.iter().filter(|_| kinds.len() <= MOST_KINDS_IN_PAIRS) {
            // Scarce cells, such as the two swans, are apart in nearly every grid, so that says nothing.
            let others =
                kinds.iter().filter(|other| !kind.is_scarce || other.values != kind.values);
            all.extend(others.map(|other| Self::Lonely(kind.clone(), other.clone())));
        }
        all.retain(|property| property.holds(form, input));
        all
    }

    pub fn holds(&self, form: &dyn Form, input: &Input) -> bool {
        let cells = with_border(form, input);
        let margin = form.margin();
        let size = cells.size();
        let is = |kind: &CellKind, cell: Position| kind.values.contains(&cells[cell]);
        let (Self::Absent(kind)
        | Self::Repeated(kind)
        | Self::Outermost(kind)
        | Self::Lonely(kind, _)) = self;
        let mut places = size.positions().filter(|&cell| is(kind, cell));
        match self {
            Self::Absent(_) => places.next().is_none(),
            Self::Repeated(_) => places.nth(1).is_some(),
            Self::Outermost(_) => places.any(|cell| shapes::depth(size, cell) == margin),
            Self::Lonely(_, other) => places.any(|cell| {
                shapes::depth(size, cell) >= margin
                    && !size.neighbours(cell).any(|beside| is(other, beside))
            }),
        }
    }

    pub fn text(&self, form: &dyn Form) -> Message {
        let spelt = |kind: &CellKind| format!("`{}`", kind.spelling);
        match self {
            Self::Absent(kind) => message!("when-absent", kind = spelt(kind)),
            Self::Repeated(kind) => message!("when-repeated", kind = spelt(kind)),
            Self::Outermost(kind) if form.border().is_some() => {
                message!("when-by-the-border", kind = spelt(kind))
            }
            Self::Outermost(kind) => message!("when-on-the-edge", kind = spelt(kind)),
            Self::Lonely(kind, other) => {
                message!("when-lonely", kind = spelt(kind), other = spelt(other))
            }
        }
    }
}

fn with_border(form: &dyn Form, input: &Input) -> Cells<u64> {
    let inner = form.draft(input).cells;
    let Some(border) = form.border() else { return inner };
    let size = Size::new(inner.size().rows + 2, inner.size().cols + 2);
    Cells::from_fn(size, |(row, col)| {
        if shapes::depth(size, (row, col)) == 0 { border } else { inner[(row - 1, col - 1)] }
    })
}
