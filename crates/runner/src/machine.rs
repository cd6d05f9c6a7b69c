//! The judge's host on this computer: built programs, and a pool to run them on.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use meltgrid_judge::{Error, Host, Inspection, Judged, Pending, Progress, Role, Settings, Source};

use crate::parts::Survey;
use crate::pool::Pool;
use crate::{
    Confinement, Language, Limits, Outcome, Program, Sources, interrupt, languages, read_source,
};

pub struct Machine {
    programs: RefCell<HashMap<Role, Program>>,
    /// The same, in harnesses that run them on many inputs.
    warm: RefCell<HashMap<Role, Program>>,
    pub(crate) checker: Option<Program>,
    pub(crate) generators: Vec<Program>,
    pool: Rc<Pool>,
    /// How many of the pool's jobs it takes at once.
    slots: usize,
    start: Cell<Instant>,
    on_progress: Box<dyn Fn(Progress, Duration)>,
}

impl Machine {
    /// Runs so many jobs at once, or else one on each core. With no `confinement`, all that it builds and runs
    /// has the user's own rights. `on_progress` also hears the time since the end of the last build.
    pub fn start(
        jobs: Option<u16>,
        confinement: Option<Confinement>,
        on_progress: impl Fn(Progress, Duration) + 'static,
    ) -> Judged<Self> {
        let pool = Rc::new(Pool::start(jobs, confinement)?);
        Ok(Self {
            programs: RefCell::default(),
            warm: RefCell::default(),
            checker: None,
            generators: Vec::new(),
            slots: pool.size(),
            pool,
            start: Instant::now().into(),
            on_progress: Box::new(on_progress),
        })
    }

    /// A machine for a further program, which tells nobody of its progress. `among` is how many programs are judged
    /// side by side, and it takes its share of the jobs.
    pub fn with_the_same_helpers(&self, among: usize) -> Self {
        Self {
            programs: self.programs.clone(),
            warm: RefCell::default(),
            checker: self.checker.clone(),
            generators: self.generators.clone(),
            pool: Rc::clone(&self.pool),
            slots: self.pool.size().div_ceil(among.max(1)),
            start: Instant::now().into(),
            on_progress: Box::new(|_, _| ()),
        }
    }

    /// Makes a command the program that is judged. It is never confined, since we cannot know what it needs.
    pub fn use_command(&self, words: &[OsString], settings: &mut Settings) {
        settings.is_confined = false;
        self.use_program(Program::command(words), settings);
    }

    /// Builds a source file as the program that is judged. The settings get its source even if it does
    /// not compile, so that the errors can be explained.
    pub async fn use_source(&self, sources: Sources, settings: &mut Settings) -> Judged<()> {
        let name = sources.main.file_name().unwrap_or_default().to_string_lossy();
        let text = read_source(&sources.main)?;
        let source = settings.source.insert(Source::new(name, text, sources.language.runtime()));
        let program = self.build(sources, settings.limits).await?;
        if let Some(built) = &program.built {
            source.text = built.text.clone();
            source.warnings = built.warnings.clone();
            source.main_class = built.main_class.clone();
            source.other_version = built.other_version;
            source.is_built_for_windows = cfg!(windows);
        }
        self.use_program(program, settings);
        Ok(())
    }

    /// Finds out which of one person's files are programs, and which other files each of those loads.
    pub async fn survey(&self, files: Vec<PathBuf>) -> Judged<Survey> {
        self.pool.execute(move |runner| Survey::of(runner, &files)).await
    }

    fn use_program(&self, program: Program, settings: &mut Settings) {
        settings.stack_shortfall = program.stack_shortfall(settings.limits);
        self.add(Role::Program, program);
    }

    pub(crate) async fn build(&self, sources: Sources, limits: Limits) -> Judged<Program> {
        self.progress(Progress::Building(sources.main.to_string_lossy().into()));
        let built = self.pool.execute(move |runner| languages::build(runner, sources, limits));
        let program = built.await?;
        self.start.set(Instant::now());
        Ok(program)
    }

    pub(crate) fn add(&self, role: Role, program: Program) {
        self.programs.borrow_mut().insert(role, program);
    }

    fn program(&self, role: Role) -> Program {
        self.programs.borrow().get(&role).cloned().expect("the judge asks only for what was built")
    }
}

impl Host for Machine {
    fn run(&self, role: Role, input: String, limits: Limits) -> Pending<'_, Outcome> {
        let program = self.program(role);
        self.pool.execute(move |runner| runner.run(&program, input.as_bytes(), limits))
    }

    fn run_alone(&self, input: String, limits: Limits) -> Pending<'_, Outcome> {
        let program = self.program(Role::Program);
        self.pool.execute_alone(move |runner| runner.run(&program, input.as_bytes(), limits))
    }

    fn run_checker(&self, files: [String; 3], limits: Limits) -> Pending<'_, Outcome> {
        const NAMES: [&str; 3] = ["input.txt", "output.txt", "answer.txt"];
        let checker = self.checker.clone().expect("the judge asks only for what was built");
        self.pool.execute(move |runner| {
            let files = Vec::from_iter(NAMES.into_iter().zip(files.iter().map(String::as_bytes)));
            runner.run_with(&checker, &NAMES, &files, b"", limits)
        })
    }

    fn run_generator(&self, index: usize, seed: u64, limits: Limits) -> Pending<'_, Outcome> {
        let generator = self.generators[index].clone();
        self.pool.execute(move |runner| {
            runner.run_with(&generator, &[&seed.to_string()], &[], b"", limits)
        })
    }

    fn warm_up(&self, role: Role) -> Pending<'_, bool> {
        let program = self.program(role);
        Box::pin(async move {
            if let Some(warm) = self.pool.execute(move |runner| runner.build_warm(&program)).await?
            {
                self.warm.borrow_mut().insert(role, warm);
            }
            Ok(self.warm.borrow().contains_key(&role))
        })
    }

    fn run_warm(
        &self,
        role: Role,
        inputs: Vec<String>,
        limits: Limits,
    ) -> Pending<'_, Vec<Outcome>> {
        let program = self.warm.borrow()[&role].clone();
        self.pool.execute(move |runner| runner.run_warm(&program, &inputs, limits))
    }

    fn inspection(&self) -> Pending<'_, Inspection> {
        let program = self.program(Role::Program);
        Box::pin(async move {
            if program.built.is_some() && !self.programs.borrow().contains_key(&Role::Inspected) {
                let built =
                    self.pool.execute(move |runner| program.toolchain.inspected(runner, &program));
                if let Some(inspected) = built.await? {
                    self.add(Role::Inspected, inspected);
                }
            }
            Ok(match self.programs.borrow().get(&Role::Inspected) {
                None => Inspection::Unavailable,
                Some(inspected) if inspected.has_sanitizers => Inspection::Sanitized,
                Some(_) => Inspection::Plain,
            })
        })
    }

    fn prepare_pypy(&self) -> Pending<'_, bool> {
        let built = self.program(Role::Program).built;
        Box::pin(async move {
            let Some(built) = built else { return Ok(false) };
            let sources = Sources { language: Language::PyPy, ..built.sources.clone() };
            let on_pypy = self
                .pool
                .execute(move |runner| languages::build(runner, sources, Settings::HELPER_LIMITS));
            match on_pypy.await {
                Ok(program) => self.add(Role::OnPyPy, program),
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                // PyPy is not installed, or knows an older Python than the program needs.
                Err(_) => return Ok(false),
            }
            Ok(true)
        })
    }

    fn elapsed(&self) -> Duration {
        self.start.get().elapsed()
    }

    fn slots(&self) -> usize {
        self.slots
    }

    fn is_interrupted(&self) -> bool {
        interrupt::is_raised()
    }

    fn progress(&self, progress: Progress) {
        (self.on_progress)(progress, self.elapsed());
    }
}
