//! A puzzle of either kind, as the commands that run programs need it.

use std::path::Path;

use anyhow::{Result, ensure};
use meltgrid_grid::{Grid, Malformed, Rule};
use meltgrid_judge::{BuiltIn, Case, Described, Problem, Settings};
use meltgrid_judge::{Message, message};
use meltgrid_report::Locale;
use meltgrid_report::picture::{Drawable, History};
use meltgrid_runner::Limits;
use meltgrid_verify::described::Board;

use crate::diagnostics::MalformedInput;
use crate::input::{Input, shown};
use crate::machine::Machine;
use crate::puzzle_file::PuzzleFile;
use crate::reports::{BrokenHelper, FROM_TWO_SOLVERS, excerpt};
use crate::{diagnostics, puzzles};

pub trait Subject {
    type Input: std::fmt::Display + 'static;
    type Problem: Problem<Input = Self::Input>;

    fn problem(&self) -> &Self::Problem;

    /// The name in reports, and of the folder for its failures.
    fn name(&self) -> String;

    /// What stands for it on the command line.
    fn argument(&self) -> &Path;

    /// The limits for a native program.
    fn limits(&self) -> Limits;

    /// Reads a case; `None`, with a warning, if the judge would never give it. The answer beside a
    /// case that `is_saved` came from an earlier reference, and is not held against this one.
    fn load(&self, input: &Input, is_saved: bool) -> Result<Option<Case<Self::Input>>>;

    /// Builds the programs that give answers and check inputs, if it has any.
    fn build_helpers(
        &self,
        machine: &mut Machine,
        reference: Option<&Path>,
        settings: &mut Settings,
    ) -> Result<()>;

    /// Says so if the puzzle's limits are still those that `init` guessed.
    fn unraised_limits(&self) -> Option<Message> {
        None
    }

    /// Asks the second solver of a catalogued problem, before the first one's answer is held against anyone.
    fn second_opinion(&self, _input: &Self::Input) -> Result<Option<Message>> {
        Ok(None)
    }

    /// A text that changes whenever the way in which outputs are compared does.
    fn comparison(&self) -> String {
        String::new()
    }

    /// Says where the answers come from, if that is the catalogue.
    fn source_of_answers(&self) -> Option<&'static str> {
        None
    }

    /// `has_a_line` says that a finding points at a line of the program.
    fn picture(
        &self,
        input: &Self::Input,
        has_a_line: bool,
        width: usize,
        locale: Locale,
    ) -> Option<String>;
}

impl<P: Drawable> Subject for BuiltIn<P> {
    type Input = P::Grid;
    type Problem = Self;

    fn problem(&self) -> &Self {
        self
    }

    fn name(&self) -> String {
        P::NAME.into()
    }

    fn argument(&self) -> &Path {
        Path::new(P::NAME)
    }

    fn limits(&self) -> Limits {
        Limits::new(P::Grid::JUDGE.time_limit, P::Grid::JUDGE.memory_limit_mb)
    }

    fn load(&self, input: &Input, _: bool) -> Result<Option<Case<P::Grid>>> {
        let grid = input.read::<P::Grid>()?.grid;
        if let Err(fault) = grid.check_judge() {
            diagnostics::warning(format_args!(
                "skipped {}, which the judge would never give: {fault}",
                input.name()
            ));
            return Ok(None);
        }
        for (path, recorded) in input.recorded_answers()? {
            let answer = P::printed(P::expected(&grid));
            if recorded != answer {
                diagnostics::warning(format_args!(
                    "{} says {recorded}, but the answer is {answer}",
                    shown(&path)
                ));
            }
        }
        Ok(Some(Case::given(self, input.name(), grid)))
    }

    fn build_helpers(
        &self,
        _: &mut Machine,
        reference: Option<&Path>,
        _: &mut Settings,
    ) -> Result<()> {
        ensure!(
            reference.is_none(),
            "--reference is for a puzzle file; the answers of {} are proven",
            P::NAME
        );
        Ok(())
    }

    /// The melt explains an answer, and a program that crashes has a line to look at instead.
    fn picture(
        &self,
        grid: &P::Grid,
        has_a_line: bool,
        width: usize,
        locale: Locale,
    ) -> Option<String> {
        (!has_a_line).then(|| History::<P>::new(grid).text(None, width, locale))
    }
}

/// A puzzle file with its samples.
pub struct Custom {
    pub file: PuzzleFile,
    problem: Described,
}

impl Custom {
    pub fn open(puzzle: &puzzles::Described) -> Result<Self> {
        let file = PuzzleFile::open(puzzle)?;
        Ok(Self { problem: file.problem()?, file })
    }
}

impl Subject for Custom {
    type Input = Board;
    type Problem = Described;

    fn problem(&self) -> &Described {
        &self.problem
    }

    fn name(&self) -> String {
        self.file.name()
    }

    fn argument(&self) -> &Path {
        &self.file.path
    }

    fn limits(&self) -> Limits {
        Limits::new(self.file.description.time_limit(), self.file.description.memory_limit_mb())
    }

    fn load(&self, input: &Input, is_saved: bool) -> Result<Option<Case<Board>>> {
        let board = match self.file.read(input).map_err(anyhow::Error::downcast::<MalformedInput>) {
            Ok(board) => board,
            Err(Ok(MalformedInput { name, fault })) if breaks_only_a_limit(&fault) => {
                diagnostics::warning(format_args!(
                    "skipped {name}, which the judge would never give: {fault}"
                ));
                return Ok(None);
            }
            Err(error) => return Err(error.map_or_else(|other| other, Into::into)),
        };
        if let Some(why) = self.file.broken_promise(&board) {
            diagnostics::warning(format_args!(
                "skipped {}, which the judge would never give: {why}",
                input.name()
            ));
            return Ok(None);
        }
        let mut recorded = input.recorded_output()?.filter(|_| !is_saved);
        if let Some(problem) = self.file.catalogued
            && let Some((name, text)) = recorded.take()
        {
            let answer = problem.solve(&board);
            if !text.split_ascii_whitespace().eq(answer.split_ascii_whitespace()) {
                diagnostics::warning(format_args!(
                    "{name} says {}, but meltgrid's solver gives {}",
                    excerpt(&text),
                    excerpt(&answer)
                ));
            }
        }
        let case = Case::given(&self.problem, input.name(), board);
        Ok(Some(match recorded {
            Some((name, answer)) => case.with_answer(name, answer),
            None => case,
        }))
    }

    fn build_helpers(
        &self,
        machine: &mut Machine,
        reference: Option<&Path>,
        settings: &mut Settings,
    ) -> Result<()> {
        settings.helper_limits = self.file.build_helpers(machine, reference)?;
        Ok(())
    }

    fn unraised_limits(&self) -> Option<Message> {
        self.file.unraised_limits(&self.problem)
    }

    fn second_opinion(&self, board: &Board) -> Result<Option<Message>> {
        let Some(problem) = self.file.catalogued else { return Ok(None) };
        match problem.oracle(board) {
            None => Ok(Some(message!("one-solver-answers"))),
            Some(answer) if answer == problem.solve(board) => {
                Ok(Some(message!("two-solvers-agree")))
            }
            Some(_) => {
                let account = format!(
                    "meltgrid's own two solvers disagree on this input; please report it\n\n{board}"
                );
                Err(BrokenHelper { helper: "reference", account }.into())
            }
        }
    }

    fn comparison(&self) -> String {
        let checker = self
            .file
            .description
            .checker()
            .map(|checker| std::fs::read(self.file.beside(checker)).ok());
        format!("{:?} {checker:?}", self.file.description.tolerance())
    }

    fn source_of_answers(&self) -> Option<&'static str> {
        self.file.catalogued.map(|_| FROM_TWO_SOLVERS)
    }

    fn picture(&self, board: &Board, _: bool, width: usize, locale: Locale) -> Option<String> {
        meltgrid_report::picture::board_text(board, width, locale)
    }
}

/// Whether a text is a board of the right form, with a side, a count or a number out of range.
fn breaks_only_a_limit(fault: &Malformed) -> bool {
    match fault.rule {
        Rule::Size | Rule::Amount => true,
        Rule::Header | Rule::Cell => {
            fault.expected.contains(" to ") && fault.found.trim_matches('`').parse::<i64>().is_ok()
        }
        _ => false,
    }
}
