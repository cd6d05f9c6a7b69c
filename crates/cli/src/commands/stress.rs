//! `meltgrid stress`: from someone's source file to the smallest input that breaks it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Args, value_parser};
use meltgrid_judge::{Role, Settings};
use meltgrid_runner::{Language, Limits, Program};

use super::Status;
use crate::input::shown;
use crate::pool::plain_error;
use crate::puzzles::{AnyPuzzle, NameOrFile};
use crate::reports::print_json;
use crate::reports::stress::Stressed;
use crate::subject::Subject;
use crate::workshop::Workshop;
use crate::{diagnostics, options, store};

/// Find the smallest input on which a program fails
///
/// The program, and any that a puzzle file names, run with your rights. This is no security sandbox.
#[derive(Args)]
#[command(group = ArgGroup::new("program").required(true), override_usage = "meltgrid stress <PUZZLE> [OPTIONS] <SOURCE | -- COMMAND...>", after_help = "\
Examples:
  meltgrid stress swans Main.java
  meltgrid stress iceberg solution.py --lang pypy --budget 30
  meltgrid stress tomato.toml Main.java --reference brute.py
  meltgrid stress swans -- ./a.out
  meltgrid stress swans main.cpp --cases counterexamples/swans")]
pub struct Stress {
    /// A built-in puzzle, or a .toml file that describes another
    #[arg(value_parser = NameOrFile)]
    pub puzzle: AnyPuzzle,
    /// A source file in C, C++, Java, Python, JavaScript or Rust
    #[arg(group = "program")]
    source: Option<PathBuf>,
    /// Any other command, run without a shell
    #[arg(last = true, group = "program")]
    command: Vec<OsString>,
    /// For a puzzle file: the trusted program [default: the file's]
    #[arg(long, value_name = "SOURCE")]
    reference: Option<PathBuf>,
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
    pub fn run(&self, subject: &impl Subject) -> Result<Status> {
        let out =
            self.out.clone().unwrap_or_else(|| Path::new("counterexamples").join(subject.name()));
        ensure!(out.is_dir() || !out.exists(), "{} is not a folder", shown(&out));
        let first = if self.cases.is_empty() {
            store::saved(subject, &out)
        } else {
            store::given(subject, &self.cases)?
        };

        let (seed, limits) = (options::seed_or_fresh(self.seed), self.limits(subject.limits()));
        let mut settings =
            Settings::new(meltgrid_judge::Limits::new(limits.time, limits.memory_mb));
        (settings.seed, settings.budget, settings.explore) =
            (seed, self.budget, self.cases.is_empty());
        let mut workshop = Workshop::open(self.jobs)?;
        subject.build_helpers(&mut workshop, self.reference.as_deref(), &mut settings)?;
        self.build(&mut workshop)?;
        let pool = workshop.into_pool(self.budget);
        let report =
            pollster::block_on(meltgrid_judge::stress(subject.problem(), &pool, &settings, first));
        drop(pool);
        let report = report.map_err(plain_error)?;
        for origin in &report.tally.skipped {
            diagnostics::warning(format_args!(
                "skipped {}, which the validator refuses",
                origin.name
            ));
        }
        ensure!(report.cases() > 0, "none of the given cases is valid");

        let trial = report.failure.as_ref().map(|failure| &failure.trial);
        let path = trial.and_then(|trial| {
            let saved = store::save(&out, &trial.input.to_string(), trial.expected.as_deref());
            saved.inspect_err(|error| diagnostics::warning(format_args!("{error:#}"))).ok()
        });
        let replay = path.as_ref().and_then(|path| self.replay(subject.argument(), path));
        let if_slow = match self.language() {
            Some(Language::Python) => {
                "CPython is slow at this size even with the right algorithm: try --lang pypy, or raise --time-limit."
            }
            _ => "The judge's machine may be faster or slower; --time-limit changes the limit.",
        };
        let stressed = Stressed {
            puzzle: &subject.name(),
            seed,
            limits,
            report: &report,
            path,
            replay,
            if_slow,
        };
        if self.json {
            print_json(&stressed.json())?;
        } else {
            stressed.print(|input| subject.picture(input))?;
        }
        Ok(if report.failure.is_some() { Status::Found } else { Status::Fine })
    }

    fn language(&self) -> Option<Language> {
        self.lang
            .as_ref()
            .map(|&(_, language)| language)
            .or_else(|| Language::of_file(self.source.as_ref()?))
    }

    fn build(&self, workshop: &mut Workshop) -> Result<()> {
        let Some(source) = &self.source else {
            workshop.add(Role::Program, Program::command(&self.command[0], &self.command[1..]));
            return Ok(());
        };
        let language = self.language().with_context(|| {
            format!(
                "cannot tell the language of {}; give --lang, or `-- COMMAND` to run it as it is",
                shown(source)
            )
        })?;
        workshop.build(Role::Program, source, language)
    }

    fn limits(&self, native: Limits) -> Limits {
        let usual = self.language().map_or(native, |language| language.allowance(native));
        Limits::new(
            self.time_limit.unwrap_or(usual.time),
            self.memory_limit.unwrap_or(usual.memory_mb),
        )
    }

    /// The command that runs the same program under the same limits on one case.
    fn replay(&self, puzzle: &Path, case: &Path) -> Option<String> {
        // A path that starts with a dash would read as an option.
        let path = |path: &Path| {
            let text = path.to_string_lossy();
            format!("{}{text}", if text.starts_with('-') { "./" } else { "" })
        };
        let options = [
            ("--cases", Some(path(case))),
            ("--reference", self.reference.as_deref().map(path)),
            ("--lang", self.lang.as_ref().map(|(name, _)| name.clone())),
            ("--time-limit", self.time_limit.map(|time| time.as_secs_f64().to_string())),
            ("--memory-limit", self.memory_limit.map(|megabytes| megabytes.to_string())),
            ("--out", self.out.as_deref().map(path)),
        ];
        let mut words: Vec<String> = vec!["meltgrid".into(), "stress".into(), path(puzzle)];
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
