//! The judge's host on this computer: built programs, and a pool to run them on.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use meltgrid_judge::{Host, Inspection, Limits, Outcome, Progress, Role, Source};
use meltgrid_judge::{Message, message};
use meltgrid_runner::{self as runner, Error, Language, Program, Runner};

use crate::input::shown;
use crate::pool::Pool;
use crate::reports::{BrokenHelper, megabytes};
use crate::terminal::counted;

pub struct Machine {
    programs: RefCell<HashMap<Role, Arc<Program>>>,
    /// The same, in harnesses that run them on many inputs.
    warm: RefCell<HashMap<Role, Arc<Program>>>,
    pub checker: Option<Arc<Program>>,
    pub generators: Vec<Arc<Program>>,
    pool: Rc<Pool>,
    start: Cell<Instant>,
    bar: ProgressBar,
}

impl Machine {
    /// The bar counts milliseconds from the end of the last build.
    pub fn new(pool: Rc<Pool>, bar: ProgressBar) -> Self {
        Self {
            programs: RefCell::default(),
            warm: RefCell::default(),
            checker: None,
            generators: Vec::new(),
            pool,
            start: Instant::now().into(),
            bar,
        }
    }

    /// A machine for a further program, with no progress bar.
    pub fn with_the_same_helpers(&self) -> Self {
        Self {
            programs: self.programs.clone(),
            checker: self.checker.clone(),
            generators: self.generators.clone(),
            ..Self::new(Rc::clone(&self.pool), ProgressBar::hidden())
        }
    }

    pub async fn build(
        &self,
        source: &Path,
        companions: &[PathBuf],
        language: Language,
        limits: Limits,
    ) -> Result<Program, Error> {
        self.bar.set_message(format!("building {}", shown(source)));
        let (source, companions) = (source.to_owned(), companions.to_vec());
        let program = self
            .pool
            .execute(false, move |runner| runner.build_with(&source, &companions, language, limits))
            .await?;
        self.start.set(Instant::now());
        Ok(program)
    }

    pub fn add(&self, role: Role, program: Program) -> Arc<Program> {
        let program = Arc::new(program);
        self.programs.borrow_mut().insert(role, Arc::clone(&program));
        program
    }

    /// Says so if the program has less stack here than on a judge.
    pub fn stack_shortfall(&self, limits: Limits) -> Option<Message> {
        let (has, wanted) = self.program(Role::Program)?.stack_shortfall(limits)?;
        Some(message!("small-stack", has = format!("{:.1}", megabytes(has)), wanted = wanted >> 20))
    }

    fn program(&self, role: Role) -> Option<Arc<Program>> {
        self.programs.borrow().get(&role).cloned()
    }

    async fn execute(
        &self,
        role: Role,
        input: String,
        limits: Limits,
        is_alone: bool,
    ) -> Result<Outcome, Error> {
        let program = self.program(role).expect("the judge asks only for what was built");
        self.pool
            .execute(is_alone, move |runner| runner.run(&program, input.as_bytes(), limits))
            .await
    }
}

impl Host for Machine {
    type Error = Error;

    async fn run(&self, role: Role, input: String, limits: Limits) -> Result<Outcome, Error> {
        self.execute(role, input, limits, false).await
    }

    async fn run_alone(&self, input: String, limits: Limits) -> Result<Outcome, Error> {
        self.execute(Role::Program, input, limits, true).await
    }

    async fn run_checker(
        &self,
        input: String,
        output: String,
        answer: String,
        limits: Limits,
    ) -> Result<Outcome, Error> {
        let checker = self.checker.clone().expect("the judge asks only for what was built");
        let run = move |runner: &mut Runner| {
            let files = [("input.txt", &input), ("output.txt", &output), ("answer.txt", &answer)];
            let files = files.map(|(name, text)| (name, text.as_bytes()));
            runner.run_with(&checker, &files.map(|(name, _)| name), &files, limits)
        };
        self.pool.execute(false, run).await
    }

    async fn run_generator(
        &self,
        index: usize,
        seed: u64,
        limits: Limits,
    ) -> Result<Outcome, Error> {
        let generator = Arc::clone(&self.generators[index]);
        self.pool
            .execute(false, move |runner| {
                runner.run_with(&generator, &[&seed.to_string()], &[], limits)
            })
            .await
    }

    async fn warm_up(&self, role: Role) -> Result<bool, Error> {
        let Some(program) = self.program(role) else { return Ok(false) };
        let warm = self.pool.execute(false, move |runner| runner.build_warm(&program)).await?;
        self.warm.borrow_mut().extend(warm.map(|warm| (role, Arc::new(warm))));
        Ok(self.warm.borrow().contains_key(&role))
    }

    async fn run_warm(
        &self,
        role: Role,
        inputs: Vec<String>,
        limits: Limits,
    ) -> Result<Vec<Outcome>, Error> {
        let program = Arc::clone(&self.warm.borrow()[&role]);
        self.pool.execute(false, move |runner| runner.run_warm(&program, &inputs, limits)).await
    }

    async fn inspection(&self) -> Result<Inspection, Error> {
        if let (None, Some(program)) = (self.program(Role::Inspected), self.program(Role::Program))
        {
            let built = self
                .pool
                .execute(false, move |runner| runner.build_for_inspection(&program))
                .await?;
            built.into_iter().for_each(|inspected| _ = self.add(Role::Inspected, inspected));
        }
        Ok(match self.program(Role::Inspected) {
            None => Inspection::Unavailable,
            Some(inspected) if inspected.has_sanitizers() => Inspection::Sanitized,
            Some(_) => Inspection::Plain,
        })
    }

    fn elapsed(&self) -> Duration {
        self.start.get().elapsed()
    }

    fn slots(&self) -> usize {
        self.pool.size()
    }

    fn progress(&self, progress: Progress) {
        self.bar.set_position(self.elapsed().as_millis() as u64);
        self.bar.set_message(match progress {
            Progress::Searching(passed) => counted(passed, "case"),
            Progress::Confirming(size) => format!("running a grid of {size} on its own"),
            Progress::Shrinking(size) => format!("shrinking: {size} so far"),
            _ => "looking for causes".into(),
        });
    }
}

/// A source file as the judge sees it. `program` is what it built to, if it did.
pub fn source(path: &Path, language: Language, program: Option<&Program>) -> Result<Source, Error> {
    let text = program
        .and_then(Program::source)
        .map_or_else(|| runner::read_source(path), |text| Ok(text.into()))?;
    let mut source = Source::new(
        path.file_name().unwrap_or_default().to_string_lossy(),
        text,
        language.runtime(),
    );
    source.warnings = program.map_or("", Program::warnings).into();
    source.is_built_for_windows = cfg!(windows) && program.is_some();
    source.main_class = program.and_then(Program::main_class).map(String::from);
    source.other_version = program.and_then(Program::other_version);
    Ok(source)
}

/// The judge's error, with the runner's own kept as it is, since `main` looks for an interrupt.
pub fn plain_error(error: meltgrid_judge::Error<Error>) -> anyhow::Error {
    match error {
        meltgrid_judge::Error::Host(error) => error.into(),
        meltgrid_judge::Error::Helper(fault) => BrokenHelper::of(&fault).into(),
        other => other.into(),
    }
}
