//! The one place where the argument `PUZZLE` becomes a puzzle. No command knows of which kind that is.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser, ValueParserFactory};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command};
use meltgrid_catalogue::Problem;
use meltgrid_report::style::shown;
use meltgrid_verify::built_in_puzzles;
use meltgrid_verify::described::Described;
use meltgrid_verify::task::{Case, Facts, Task};

use crate::diagnostics::MalformedPuzzle;
use crate::input::{Source, read_text};

const LARGEST_FILE: usize = 1 << 20;

#[derive(Clone)]
pub enum Puzzle {
    Known(&'static dyn Task),
    File(PathBuf),
}

impl Puzzle {
    pub fn open(&self) -> Result<&'static dyn Task> {
        match self {
            Self::Known(task) => Ok(*task),
            Self::File(path) => Ok(kept(read_file(path)?)),
        }
    }

    /// Opens a puzzle that has solvers of its own.
    pub fn open_to_solve(&self, command: &str) -> Result<&'static dyn Task> {
        let task = self.open()?;
        ensure!(
            !task.solvers().is_empty(),
            "`{command}` needs a built-in puzzle: swans, iceberg, cheese, or a number from `meltgrid list`. \
             A puzzle file does not hold the rules."
        );
        Ok(task)
    }

    /// Opens a puzzle with its samples, and with the `reference` in place of the one that it names.
    pub fn open_to_judge(&self, reference: Option<&Path>) -> Result<&'static dyn Task> {
        let path = match self {
            Self::File(path) => path,
            Self::Known(task) => {
                let name = &task.facts().name;
                ensure!(
                    reference.is_none(),
                    "--reference is for a puzzle file; {name} has solvers of its own"
                );
                return Ok(*task);
            }
        };
        let mut task = read_file(path)?;
        if let Some(reference) = reference {
            task.facts.helpers.reference = Some(reference.into());
        }
        ensure!(
            task.facts.helpers.reference.is_some(),
            "{} names no trusted program to give the answers; add `reference = \"FILE\"`, or give --reference",
            shown(path)
        );
        for path in task.facts.sample_paths.clone() {
            let source = Source::new(Some(&path));
            let mut sample = Case::given(source.name(), source.read(&task)?.input);
            sample.recorded = source.recorded(task.facts())?.into_iter().next();
            task.add_sample(sample);
        }
        Ok(kept(task))
    }
}

/// Every puzzle that works by its number.
pub fn all() -> impl Iterator<Item = &'static dyn Task> {
    built_in_puzzles().into_iter().chain(Problem::ALL.iter().map(|problem| kept(problem.task())))
}

/// The puzzle of that number. The error says where to go from there.
pub fn numbered(text: &str) -> Result<&'static dyn Task, String> {
    let number = text.parse().ok();
    let built_in = built_in_puzzles().into_iter().find(|task| task.facts().number == number);
    let task = built_in.or_else(|| Some(kept(Problem::numbered(number?)?.task())));
    task.ok_or_else(|| {
        format!(
            "meltgrid has no problem {text}. `meltgrid list` shows those that it has. For any other, \
             `meltgrid init SAMPLE` writes a puzzle file."
        )
    })
}

/// The text, if it is all digits.
pub fn as_number(value: &OsStr) -> Option<&str> {
    value.to_str().filter(|text| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()))
}

/// What stands for a puzzle on the command line.
pub fn argument(facts: &Facts) -> &Path {
    facts.path.as_deref().unwrap_or(Path::new(&facts.name))
}

fn read_file(path: &Path) -> Result<Described> {
    let text = read_text(path, LARGEST_FILE)?;
    let description = text.parse().map_err(|fault| MalformedPuzzle { name: shown(path), fault })?;
    Ok(Described::at(path, description))
}

/// A command needs its puzzle until the process ends.
fn kept(task: Described) -> &'static dyn Task {
    Box::leak(Box::new(task))
}

#[derive(Clone)]
pub struct Parser;

impl ValueParserFactory for Puzzle {
    type Parser = Parser;

    fn value_parser() -> Parser {
        Parser
    }
}

impl TypedValueParser for Parser {
    type Value = Puzzle;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Puzzle, clap::Error> {
        if let Some(task) = built_in_puzzles().into_iter().find(|task| *task.facts().name == *value)
        {
            return Ok(Puzzle::Known(task));
        }
        if Path::new(value)
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
        {
            return Ok(Puzzle::File(value.into()));
        }
        if let Some(number) = as_number(value) {
            let refusal = |why| command.clone().error(ErrorKind::InvalidValue, why);
            return numbered(number).map(Puzzle::Known).map_err(refusal);
        }
        // clap words the error, and suggests the name that was probably meant.
        let result = PossibleValuesParser::new(names()).parse_ref(command, argument, value);
        let mut error = result.expect_err("no puzzle has that name");
        let tip = "for any other puzzle, give a number from `meltgrid list`, or a .toml file from `meltgrid init`";
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        Err(error)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(names()))
    }
}

fn names() -> impl Iterator<Item = PossibleValue> {
    built_in_puzzles().into_iter().map(|task| {
        let Facts { name, title, number, .. } = task.facts();
        PossibleValue::new(name.as_str())
            .help(format!("{title}, also `{}`", number.unwrap_or_default()))
    })
}
