//! The statement and the programs of a built-in puzzle's package, which are written for it in `templates`.

use anyhow::{Result, ensure};
use meltgrid_grid::{Cheese, Constraints, Grid, Iceberg, Lake};
use meltgrid_verify::task::Facts;

use super::parts::{Format, Parts};

pub struct Templates {
    name: &'static str,
    judge: Constraints,
    statement: &'static str,
    /// The C++ function `check_rows`, for the validator.
    rules: &'static str,
    accepted: &'static str,
    slow: &'static str,
    /// Wrong submissions: a name, a piece of the accepted one, and what replaces it.
    wrong: &'static [(&'static str, &'static str, &'static str)],
}

macro_rules! templates {
    ($folder:literal, $grid:ty, $wrong:expr) => {
        Templates {
            name: $folder,
            judge: <$grid>::JUDGE,
            statement: include_str!(concat!("../../templates/", $folder, "/statement.tex")),
            rules: include_str!(concat!("../../templates/", $folder, "/rules.cpp")),
            accepted: include_str!(concat!("../../templates/", $folder, "/accepted.cpp")),
            slow: include_str!(concat!("../../templates/", $folder, "/slow.cpp")),
            wrong: $wrong,
        }
    };
}

const ALL: [Templates; 3] = [
    templates!(
        "swans",
        Lake,
        &[
            ("melts-before-checking", "std::cout << day", "std::cout << (day == 0 ? 1 : day)"),
            (
                "joins-diagonally",
                "moves = {-width, -1, 1, width}",
                "moves = {-width, -1, 1, width, -width - 1, -width + 1, width - 1, width + 1}",
            ),
        ]
    ),
    templates!(
        "iceberg",
        Iceberg,
        &[
            ("prints-melt-year", "(ice.empty() ? 0 : year)", "year"),
            (
                "one-per-year",
                "loss += height[cell + step] == 0",
                "loss |= height[cell + step] == 0"
            ),
            ("caps-the-years", "pieces(ice) == 1", "pieces(ice) == 1 && year < 300"),
        ]
    ),
    templates!(
        "cheese",
        Cheese,
        &[
            ("one-side", "contacts[side] == 2", "contacts[side] == 1"),
            ("holes-never-open", "if (!cheese[side] &&", "if (hour == 0 && !cheese[side] &&"),
        ]
    ),
];

impl Templates {
    pub fn of(facts: &Facts) -> Option<Self> {
        ALL.into_iter().find(|templates| facts.file.is_none() && templates.name == facts.name)
    }

    pub fn parts(&self, facts: &Facts, format: Format) -> Result<Parts> {
        let validator = include_str!("../../templates/input_validator.cpp")
            .replace("@RULES@", self.rules.trim_end());
        let mut programs = vec![
            ("input_validators/validate/validate.cpp".into(), self.filled(facts, &validator)),
            ("submissions/accepted/frontier.cpp".into(), self.filled(facts, self.accepted)),
            ("submissions/time_limit_exceeded/naive.cpp".into(), self.filled(facts, self.slow)),
        ];
        if format == Format::Icpc {
            // BAPCtools fails a package that has none; the legacy format has no place for one.
            let validator = include_str!("../../templates/answer_validator.cpp");
            programs.push(("answer_validators/validate/validate.cpp".into(), validator.into()));
        }
        for (name, right, wrong) in self.wrong {
            let source = with_mistake(self.accepted, right, wrong)?;
            let path = format!("submissions/wrong_answer/{name}.cpp");
            programs.push((path, format!("// Wrong on purpose: {name}.\n{source}")));
        }
        let statement = [self.statement, include_str!("../../templates/credit.tex")].concat();
        Ok(Parts { statement: self.filled(facts, &statement), programs })
    }

    /// The judge's limits are stated once, in the grid types, and reach every template from there.
    fn filled(&self, facts: &Facts, template: &str) -> String {
        let most_solid = self.judge.solid_cells.as_ref().map_or(0, |cells| *cells.end());
        template
            .replace("@TITLE@", &facts.title)
            .replace("@NUMBER@", &facts.number.unwrap_or_default().to_string())
            .replace("@MIN_SIDE@", &self.judge.sides.start().to_string())
            .replace("@MAX_SIDE@", &self.judge.sides.end().to_string())
            .replace("@MAX_SOLID@", &most_solid.to_string())
    }
}

/// A template that has drifted must not ship as a wrong submission that is right.
fn with_mistake(accepted: &str, right: &str, wrong: &str) -> Result<String> {
    let count = accepted.matches(right).count();
    ensure!(count == 1, "the accepted program has `{right}` {count} times; please report this");
    Ok(accepted.replace(right, wrong))
}

#[cfg(test)]
mod tests {
    use super::with_mistake;

    #[test]
    fn a_mistake_needs_exactly_one_place() {
        assert_eq!(with_mistake("a + b", "+", "-").unwrap(), "a - b");
        assert!(with_mistake("a * b", "+", "-").is_err());
        assert!(with_mistake("a + b + c", "+", "-").is_err());
    }
}
