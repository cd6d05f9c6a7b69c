//! A described puzzle, on disk or in the catalogue: its file, its samples and its helpers.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use meltgrid_catalogue::Problem;
use meltgrid_judge::{Described, Limits, Role};
use meltgrid_judge::{Message, message};
use meltgrid_runner::{Error, Language, Program};
use meltgrid_verify::described::{Board, Description, Guess};

use crate::diagnostics::{self, MalformedPuzzle};
use crate::input::{self, Input, shown};
use crate::machine::{Machine, plain_error};
use crate::pool::Pool;
use crate::puzzles;
use crate::reports::BrokenHelper;

const LARGEST_FILE: usize = 1 << 20;

pub struct PuzzleFile {
    /// What stands for it on the command line, which for the catalogue is a number.
    pub path: PathBuf,
    pub catalogued: Option<&'static Problem>,
    pub description: Description,
    pub text: String,
}

impl PuzzleFile {
    pub fn open(puzzle: &puzzles::Described) -> Result<Self> {
        match puzzle {
            puzzles::Described::Catalogue(problem) => Ok(Self::of_catalogue(problem)),
            puzzles::Described::File(path) => Self::on_disk(path),
        }
    }

    pub fn of_catalogue(problem: &'static Problem) -> Self {
        let (path, description) = (problem.number.to_string().into(), problem.description());
        Self { path, catalogued: Some(problem), description, text: problem.file.into() }
    }

    fn on_disk(path: &Path) -> Result<Self> {
        let text = input::read_text(path, LARGEST_FILE)?;
        let description =
            text.parse().map_err(|fault| MalformedPuzzle { name: shown(path), fault })?;
        Ok(Self { path: path.into(), catalogued: None, description, text })
    }

    /// The file's name without `.toml`.
    pub fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into()
    }

    pub fn sample_paths(&self) -> impl Iterator<Item = PathBuf> {
        self.description.samples().iter().map(|sample| self.beside(sample))
    }

    /// Reads forgivingly, and prints the warnings.
    pub fn read(&self, input: &Input) -> Result<Board> {
        self.read_with_warnings(input).map(|(board, _)| board)
    }

    fn read_with_warnings(&self, input: &Input) -> Result<(Board, Vec<String>)> {
        let (board, warnings) = input.read_with(|source| self.description.read(source))?;
        for warning in &warnings {
            diagnostics::warning(format_args!("{}: {warning}", input.name()));
        }
        Ok((board, warnings.iter().map(ToString::to_string).collect()))
    }

    /// The same for a board that is to be solved, which it cannot be if it breaks the statement's promise.
    pub fn read_solvable(&self, input: &Input) -> Result<(Board, Vec<String>)> {
        let (board, warnings) = self.read_with_warnings(input)?;
        match self.broken_promise(&board) {
            Some(why) => bail!("{} has no answer: {why}", input.name()),
            None => Ok((board, warnings)),
        }
    }

    /// For the catalogue, why its judge would never give a board that obeys the puzzle file.
    pub fn broken_promise(&self, board: &Board) -> Option<String> {
        let promise = self.catalogued?.broken_promise(board)?;
        Some(format!("the statement promises that {promise}"))
    }

    /// The puzzle with its samples, for the judge.
    pub fn problem(&self) -> Result<Described> {
        let mut problem = Described::new(self.description.clone());
        if let Some(catalogued) = self.catalogued {
            for (number, (text, _)) in (1..).zip(catalogued.samples) {
                let (board, _) = self.description.read(text.as_bytes())?;
                problem.add_sample(format!("sample-{number}"), board, None);
            }
            return Ok(problem.with_solver(|board| catalogued.solve(board)));
        }
        for path in self.sample_paths() {
            let input = Input::new(Some(&path));
            problem.add_sample(input.name(), self.read(&input)?, input.recorded_output()?);
        }
        Ok(problem)
    }

    /// Says so if the file allows no grid larger than its samples, as it does when `init` wrote it.
    pub fn unraised_limits(&self, problem: &Described) -> Option<Message> {
        let largest = self.description.largest_size();
        let is_raised =
            problem.longest_sample_side().is_some_and(|side| side < largest.rows.max(largest.cols));
        (self.text.contains(Guess::GUESSED_SIDES) && !is_raised)
            .then(|| message!("guessed-limits", size = largest.to_string()))
    }

    fn build_validator(&self, machine: &Machine) -> Result<()> {
        if let Some(validator) = self.description.validator() {
            machine.add(Role::Validator, build(machine, "validator", &self.beside(validator))?.0);
        }
        Ok(())
    }

    /// Builds the reference, or one in its place, and all other helpers. Returns their generous limits.
    pub fn build_helpers(&self, machine: &mut Machine, instead: Option<&Path>) -> Result<Limits> {
        if let Some(Problem { number, .. }) = self.catalogued {
            ensure!(
                instead.is_none(),
                "--reference is for a puzzle file, which `meltgrid init {number}` prints; problem {number} has solvers of its own"
            );
            return Ok(HELPER_LIMITS);
        }
        let own = self.description.reference().map(|reference| self.beside(reference));
        let reference = instead.or(own.as_deref()).with_context(|| {
            format!("{} names no trusted program to give the answers; add `reference = \"FILE\"`, or give --reference", shown(&self.path))
        })?;
        let (program, language) = build(machine, "reference", reference)?;
        machine.add(Role::Reference, program);
        self.build_validator(machine)?;
        if let Some(checker) = self.description.checker() {
            machine.checker = Some(build(machine, "checker", &self.beside(checker))?.0.into());
        }
        for generator in self.description.generators() {
            let (program, _) = build(machine, "generator", &self.beside(generator))?;
            machine.generators.push(program.into());
        }
        let native = Limits::new(self.description.time_limit(), self.description.memory_limit_mb());
        let usual = language.allowance(native);
        Ok(Limits::new(
            HELPER_LIMITS.time.max(2 * usual.time),
            HELPER_LIMITS.memory_mb.max(2 * usual.memory_mb),
        ))
    }

    /// The validator on its own, if there is one.
    pub fn validator(&self) -> Result<Option<Validator>> {
        if self.description.validator().is_none() {
            return Ok(None);
        }
        let machine = Machine::new(Pool::start(Some(1))?.into(), ProgressBar::hidden());
        self.build_validator(&machine)?;
        Ok(Some(Validator(machine)))
    }

    /// A path that the file gives.
    pub fn beside(&self, path: &str) -> PathBuf {
        self.path.with_file_name("").join(path)
    }
}

/// The least that a helper gets.
const HELPER_LIMITS: Limits = Limits::new(Duration::from_secs(5), 2048);

fn build(machine: &Machine, helper: &'static str, source: &Path) -> Result<(Program, Language)> {
    let language = Language::of_file(source)
        .with_context(|| format!("cannot tell the language of {} by its name", shown(source)))?;
    match pollster::block_on(machine.build(source, &[], language, HELPER_LIMITS)) {
        Ok(program) => Ok((program, language)),
        Err(error @ Error::Compile(_)) => {
            Err(BrokenHelper { helper, account: format!("the {helper} is at fault: {error}") }
                .into())
        }
        Err(Error::Interrupted) => Err(Error::Interrupted.into()),
        Err(error) => Err(error).with_context(|| format!("cannot build the {helper}")),
    }
}

pub struct Validator(Machine);

impl Validator {
    /// The validator's last words, if it refuses the board.
    pub fn refusal(&self, board: &Board) -> Result<Option<String>> {
        let run = meltgrid_judge::validate(&self.0, HELPER_LIMITS, board.to_string(), board.size());
        let Some(outcome) = pollster::block_on(run).map_err(plain_error)? else { return Ok(None) };
        let last_line = outcome
            .stdout
            .lines()
            .chain(outcome.stderr.lines())
            .rfind(|line| !line.trim().is_empty());
        Ok(Some(last_line.map_or("it gives no reason".into(), diagnostics::lines)))
    }
}
