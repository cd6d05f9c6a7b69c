//! Faulty solvers of Cheese.

use meltgrid_grid::{Cells, Cheese, Grid};

use crate::cases::shapes;
use crate::task::Flaws;
use crate::{Behaviour, Mistake};

pub const ALL: &[Mistake<Cheese>] = &[
    Mistake {
        name: "holes-are-air",
        explanation: "Enclosed holes melt cheese here, but only air that connects to the border does: \
                      flood from a corner to find it.",
        sketch: "0 1 0/1 0 1/1 1 1",
        flaws: Flaws::only(Flaw::AiryHoles as u8),
        run: simulate,
    },
    Mistake {
        name: "leaks-diagonally",
        explanation: "Air slips between cells that touch at a corner: flood in four directions, not eight.",
        sketch: "0 1 0/1 0 1/1 1 1",
        flaws: Flaws::only(Flaw::Diagonal as u8),
        run: simulate,
    },
    Mistake {
        name: "melts-in-place",
        explanation: "Cheese that melted this hour already counts as air this hour: \
                      collect the hour's cells first, and remove them afterwards.",
        sketch: "0 0 0/0 1 0/1 1 1",
        flaws: Flaws::only(Flaw::InPlace as u8),
        run: simulate,
    },
    Mistake {
        name: "one-side",
        explanation: "One side on air melts cheese here, but it takes two or more.",
        sketch: "0 0 0/0 1 0/1 1 1",
        flaws: Flaws::only(Flaw::OneSide as u8),
        run: simulate,
    },
    Mistake {
        name: "holes-never-open",
        explanation: "A hole stays closed after its wall has melted: let the air spread again every hour.",
        sketch: "0 1 0 1/1 0 1 1/0 1 1 1",
        flaws: Flaws::only(Flaw::ClosedHoles as u8),
        run: simulate,
    },
];

enum Flaw {
    AiryHoles,
    Diagonal,
    InPlace,
    OneSide,
    ClosedHoles,
}

fn simulate(cheese: &Cheese, flaws: Flaws) -> Behaviour {
    let has = |flaw: Flaw| flaws.has(flaw as u8);
    let size = cheese.size();
    let flood =
        |cells: &Cells| shapes::reach(size, (0, 0), has(Flaw::Diagonal), |cell| cells[cell] == 0);
    let sides_needed = if has(Flaw::OneSide) { 1 } else { 2 };
    let mut cells = cheese.to_cells();
    let mut air = flood(&cells);
    // While anything melts at all, some cell goes every hour.
    for hour in 0..=size.area() as u32 {
        if !cells.values().contains(&1) {
            return Behaviour::Prints(hour);
        }
        if has(Flaw::AiryHoles) {
            air = cells.map(|cell| cell == 0);
        } else if !has(Flaw::ClosedHoles) {
            air = flood(&cells);
        }
        let before = air.clone();
        for cell in size.positions() {
            let seen = if has(Flaw::InPlace) { &air } else { &before };
            if cells[cell] == 1
                && size.neighbours(cell).filter(|&side| seen[side]).count() >= sides_needed
            {
                (cells[cell], air[cell]) = (0, true);
            }
        }
        if air == before {
            break;
        }
    }
    Behaviour::Hangs
}
