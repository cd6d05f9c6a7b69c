//! `meltgrid stress`: from someone's source file to the smallest input that breaks it.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Args, value_parser};
use meltgrid_grid::Grid;
use meltgrid_judge::{BuiltIn, Role, Settings};
use meltgrid_picture::{Drawable, History};
use meltgrid_runner::{Interrupt, Language, Limits, Program, Runner};
use meltgrid_verify::Puzzle;

use super::Status;
use crate::input::shown;
use crate::pool::{Pool, plain_error};
use crate::puzzles::PuzzleName;
use crate::reports::print_json;
use crate::reports::stress::Stressed;
use crate::{diagnostics, options, store, terminal};

/// Find the smallest input on which a program fails
///
/// The program runs with your rights. This is no security sandbox.
#[derive(Args)]
#[command(group = ArgGroup::new("program").required(true), override_usage = "meltgrid stress <PUZZLE> [OPTIONS] <SOURCE | -- COMMAND...>", after_help = "\
Examples:
  meltgrid stress swans Main.java
  meltgrid stress iceberg solution.py --lang pypy --budget 30
  meltgrid stress swans -- ./a.out
  meltgrid stress swans main.cpp --cases counterexamples/swans")]
pub struct Stress {
    pub puzzle: PuzzleName,
    /// A source file in C, C++, Java, Python, JavaScript or Rust
    #[arg(group = "program")]
    source: Option<PathBuf>,
    /// Any other command, run without a shell
    #[arg(last = true, group = "program")]
    command: Vec<OsString>,
    /// About how long to search
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = options::seconds)]
    budget: Duration,
    /// Picks the generated cases [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Runs at once [default: one per core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Processor time for one run [default: the judge's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = options::time_limit)]
    time_limit: Option<Duration>,
    /// Memory for one run [default: the judge's, with the language's allowance]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
    /// c, cpp, java, python, pypy, javascript or rust [default: by the extension]
    #[arg(long, value_name = "NAME", value_parser = language)]
    lang: Option<(String, Language)>,
    /// Run only this file, or this folder's .in files; may be repeated
    #[arg(long, value_name = "PATH")]
    cases: Vec<PathBuf>,
    /// Where failures are saved [default: counterexamples/PUZZLE]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Stress {
    pub fn run<P: Drawable>(&self) -> Result<Status> {
        let (seed, out) = (options::seed_or_fresh(self.seed), self.out::<P>());
        ensure!(out.is_dir() || !out.exists(), "{} is not a folder", shown(&out));
        let first = if self.cases.is_empty() {
            store::saved::<P>(&out)
        } else {
            store::given::<P>(&self.cases)?
        };

        let interrupt = Interrupt::new();
        let handler = interrupt.clone();
        ctrlc::set_handler(move || handler.raise()).context("cannot watch for Ctrl-C")?;
        let pool = self.pool(&interrupt)?;

        let limits = self.limits::<P>();
        let mut settings =
            Settings::new(meltgrid_judge::Limits::new(limits.time, limits.memory_mb));
        (settings.seed, settings.budget, settings.explore) =
            (seed, self.budget, self.cases.is_empty());
        let report = pollster::block_on(meltgrid_judge::stress(
            &BuiltIn::<P>::new(),
            &pool,
            &settings,
            first,
        ));
        drop(pool);
        let report = report.map_err(plain_error)?;

        let trial = report.failure.as_ref().map(|failure| &failure.trial);
        let path = trial.and_then(|trial| {
            let saved = store::save(&out, &trial.input.to_string(), &trial.expected);
            saved.inspect_err(|error| diagnostics::warning(format_args!("{error:#}"))).ok()
        });
        let replay = path.as_ref().and_then(|path| self.replay::<P>(path));
        let if_slow = match self.language() {
            Some(Language::Python) => {
                "CPython is slow at this size even with the right algorithm: try --lang pypy, or raise --time-limit."
            }
            _ => "The judge's machine may be faster or slower; --time-limit changes the limit.",
        };
        let stressed =
            Stressed { puzzle: P::NAME, seed, limits, report: &report, path, replay, if_slow };
        if self.json {
            print_json(&stressed.json())?;
        } else {
            stressed.print(|grid| History::<P>::new(grid).text(None, terminal::width()))?;
        }
        Ok(if report.failure.is_some() { Status::Found } else { Status::Fine })
    }

    fn language(&self) -> Option<Language> {
        self.lang
            .as_ref()
            .map(|&(_, language)| language)
            .or_else(|| Language::of_file(self.source.as_ref()?))
    }

    fn out<P: Puzzle>(&self) -> PathBuf {
        self.out.clone().unwrap_or_else(|| Path::new("counterexamples").join(P::NAME))
    }

    fn pool(&self, interrupt: &Interrupt) -> Result<Pool> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let runners = (0..self.jobs.map_or_else(cores, usize::from))
            .map(|_| Runner::start(interrupt.clone()));
        let mut runners = runners.collect::<Result<Vec<Runner>, _>>()?;
        let program = match &self.source {
            Some(source) => {
                let language = self.language().with_context(|| {
                    format!("cannot tell the language of {}; give --lang, or `-- COMMAND` to run it as it is", shown(source))
                })?;
                let bar = terminal::progress(1, format!("building {}", shown(source)));
                bar.set_position(0);
                runners[0].build(source, language)?
            }
            None => Program::command(&self.command[0], &self.command[1..]),
        };
        Ok(Pool::new(runners, [(Role::Program, program)].into(), self.budget))
    }

    fn limits<P: Puzzle>(&self) -> Limits {
        let native = Limits::new(P::Grid::JUDGE.time_limit, P::Grid::JUDGE.memory_limit_mb);
        let usual = self.language().map_or(native, |language| language.allowance(native));
        Limits::new(
            self.time_limit.unwrap_or(usual.time),
            self.memory_limit.unwrap_or(usual.memory_mb),
        )
    }

    /// The command that runs the same program under the same limits on one case.
    fn replay<P: Puzzle>(&self, case: &Path) -> Option<String> {
        // A path that starts with a dash would read as an option.
        let path = |path: &Path| {
            let text = path.to_string_lossy();
            format!("{}{text}", if text.starts_with('-') { "./" } else { "" })
        };
        let options = [
            ("--cases", Some(path(case))),
            ("--lang", self.lang.as_ref().map(|(name, _)| name.clone())),
            ("--time-limit", self.time_limit.map(|time| time.as_secs_f64().to_string())),
            ("--memory-limit", self.memory_limit.map(|megabytes| megabytes.to_string())),
            ("--out", self.out.as_deref().map(path)),
        ];
        let mut words: Vec<String> = ["meltgrid", "stress", P::NAME].map(String::from).into();
        words.extend(self.source.as_deref().map(path));
        words.extend(
            options.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten(),
        );
        words.extend(self.source.is_none().then(|| "--".into()));
        words.extend(self.command.iter().map(|word| word.to_string_lossy().into()));
        shlex::try_join(words.iter().map(String::as_str)).ok()
    }
}

fn language(name: &str) -> Result<(String, Language), String> {
    let known =
        || format!("expected one of {}", Language::names().collect::<Vec<&str>>().join(", "));
    Ok((name.into(), Language::named(name).ok_or_else(known)?))
}
