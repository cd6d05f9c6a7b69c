//! The table with which `cargo bench` ends. Every figure in it was measured.

use std::fmt::Write;

use crate::ORACLE;

/// One benchmark's result.
#[derive(Clone, Debug)]
pub struct Timing {
    /// `PUZZLE/FAMILY`.
    pub group: String,
    /// A solver, `oracle`, `parse` or `parse-plain`.
    pub subject: &'static str,
    /// The side of the square grid.
    pub side: usize,
    /// The median time.
    pub seconds: f64,
}

/// The slowest case of each solver at one side. Beside it are the oracle's time and the solver's, on the
/// grid of that family on which the oracle was timed.
pub fn worst_cases(timings: &[Timing], side: usize) -> String {
    let is_solver =
        |timing: &&Timing| !timing.subject.starts_with("parse") && timing.subject != ORACLE;
    let mut worst: Vec<&Timing> = Vec::new();
    for timing in timings.iter().filter(|timing| timing.side == side).filter(is_solver) {
        let is_alike =
            |other: &Timing| other.puzzle() == timing.puzzle() && other.subject == timing.subject;
        match worst.iter_mut().find(|other| is_alike(other)) {
            Some(other) if other.seconds < timing.seconds => *other = timing,
            Some(_) => {}
            None => worst.push(timing),
        }
    }
    if worst.is_empty() {
        return String::new();
    }

    let mut table = format!(
        "The worst case of each solver at {side}×{side}. The oracle can take minutes there, so the two\n\
         are compared at the side that is given, on a grid of the same family.\n\n"
    );
    let mut add_row = |[puzzle, name, family, worst]: [&str; 4],
                       [side, solver, oracle, ratio]: [&str; 4]| {
        _ = write!(table, "{puzzle:9}{name:18}{family:13}{worst:>10}");
        _ = writeln!(table, "{side:>9}{solver:>11}{oracle:>11}{ratio:>9}");
    };
    add_row(["puzzle", "solver", "worst case", "time"], ["at side", "solver", "oracle", "ratio"]);
    for timing in worst {
        let compared = against_the_oracle(timings, timing).unwrap_or_default();
        let own = [timing.puzzle(), timing.subject, timing.family(), &timing.milliseconds()];
        add_row(own, compared.each_ref().map(String::as_str));
    }
    table
}

/// The side, the two times and their ratio; `None` if a filter left either out.
fn against_the_oracle(timings: &[Timing], worst: &Timing) -> Option<[String; 4]> {
    let mut of_family = timings.iter().filter(|timing| timing.group == worst.group);
    let oracle = of_family.clone().find(|timing| timing.subject == ORACLE)?;
    let solver = of_family.find(|it| it.subject == worst.subject && it.side == oracle.side)?;
    let ratio = format!("{:.1}×", oracle.seconds / solver.seconds);
    Some([oracle.side.to_string(), solver.milliseconds(), oracle.milliseconds(), ratio])
}

impl Timing {
    fn puzzle(&self) -> &str {
        self.group.split('/').next().unwrap_or_default()
    }

    fn family(&self) -> &str {
        self.group.rsplit('/').next().unwrap_or_default()
    }

    fn milliseconds(&self) -> String {
        format!("{:.2} ms", self.seconds * 1e3)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_solver_gets_its_slowest_case_and_is_compared_only_on_a_grid_that_both_ran() {
        let timings = [
            ("swans/solid", "parse", 1500, 9.0),
            ("swans/solid", "frontier", 1500, 0.02),
            ("swans/solid", "union-find", 1500, 0.03),
            ("swans/solid", "bitset", 1500, 0.001),
            ("swans/maze", "frontier", 1500, 0.01),
            ("swans/maze", "bitset", 1500, 0.004),
            ("swans/maze", "oracle", 1500, 0.1),
            ("swans/solid", "oracle", 200, 0.1),
            ("swans/solid", "frontier", 200, 0.0005),
            ("swans/solid", "bitset", 200, 5.0),
        ]
        .map(|(group, subject, side, seconds)| Timing {
            group: group.into(),
            subject,
            side,
            seconds,
        });
        let table = worst_cases(&timings, 1500);
        let rows =
            table.lines().skip(4).map(|row| Vec::from_iter(row.split_whitespace()).join(" "));
        assert_eq!(
            Vec::from_iter(rows),
            [
                "swans frontier solid 20.00 ms 200 0.50 ms 100.00 ms 200.0×",
                "swans union-find solid 30.00 ms",
                "swans bitset maze 4.00 ms 1500 4.00 ms 100.00 ms 25.0×",
            ]
        );
    }
}
