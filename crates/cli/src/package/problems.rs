//! The parts of a problem package that differ between puzzles.

use meltgrid_verify::{Cheeses, Icebergs, Puzzle, Swans};

pub trait Problem: Puzzle {
    /// LaTeX.
    const STATEMENT: &'static str;
    /// The C++ function `check_rows`, for the validator.
    const INPUT_RULES: &'static str;
    const ACCEPTED: &'static str;
    const SLOW: &'static str;
    /// Wrong submissions: a name, a piece of the accepted one, and what replaces it.
    const WRONG: &'static [(&'static str, &'static str, &'static str)];
}

macro_rules! templates {
    ($folder:literal) => {
        const STATEMENT: &'static str =
            include_str!(concat!("../../templates/", $folder, "/statement.tex"));
        const INPUT_RULES: &'static str =
            include_str!(concat!("../../templates/", $folder, "/rules.cpp"));
        const ACCEPTED: &'static str =
            include_str!(concat!("../../templates/", $folder, "/accepted.cpp"));
        const SLOW: &'static str = include_str!(concat!("../../templates/", $folder, "/slow.cpp"));
    };
}

impl Problem for Swans {
    templates!("swans");
    const WRONG: &'static [(&'static str, &'static str, &'static str)] = &[
        ("melts-before-checking", "std::cout << day", "std::cout << (day == 0 ? 1 : day)"),
        (
            "joins-diagonally",
            "moves = {-width, -1, 1, width}",
            "moves = {-width, -1, 1, width, -width - 1, -width + 1, width - 1, width + 1}",
        ),
    ];
}

impl Problem for Icebergs {
    templates!("iceberg");
    const WRONG: &'static [(&'static str, &'static str, &'static str)] = &[
        ("prints-melt-year", "(ice.empty() ? 0 : year)", "year"),
        ("one-per-year", "loss += height[cell + step] == 0", "loss |= height[cell + step] == 0"),
        ("caps-the-years", "pieces(ice) == 1", "pieces(ice) == 1 && year < 300"),
    ];
}

impl Problem for Cheeses {
    templates!("cheese");
    const WRONG: &'static [(&'static str, &'static str, &'static str)] = &[
        ("one-side", "contacts[side] == 2", "contacts[side] == 1"),
        ("holes-never-open", "if (!cheese[side] &&", "if (hour == 0 && !cheese[side] &&"),
    ];
}
