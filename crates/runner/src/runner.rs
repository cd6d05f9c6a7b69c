//! The caller's end of a supervisor: one request and one reply for each run, as lines of JSON.

use std::ffi::OsString;
use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::environment::{self, Variables};
use crate::program::Interruption;
use crate::{Error, Limits, Outcome, Program, SUPPORTED, platform};

/// Enough for deep templates. Each thread of a compiler reserves this much.
const TOOL_STACK_BYTES: u64 = 64 << 20;
const SUPERVISOR_FLAG: &str = "--meltgrid-supervisor";

/// Serves as a supervisor and exits, if a [`Runner`] started this process. Otherwise it returns.
pub fn serve_if_supervisor() {
    if is_supervisor() {
        std::process::exit(if serve().is_ok() { 0 } else { 2 });
    }
}

fn is_supervisor() -> bool {
    std::env::args_os().nth(1).is_some_and(|argument| argument == SUPERVISOR_FLAG)
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub command: Vec<OsString>,
    pub environment: Variables,
    pub folder: Option<OsString>,
    pub input: OsString,
    pub limits: Limits,
    pub stack_bytes: u64,
    /// Sent at a limit, a moment before the program is killed.
    pub interruption: Option<Interruption>,
}

/// The outcome, or why the command did not start.
pub type Reply = Result<Outcome, String>;

fn serve() -> io::Result<()> {
    platform::become_supervisor()?;
    for line in io::stdin().lines() {
        let reply = platform::supervise(&serde_json::from_str(&line?)?)?;
        writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)?;
    }
    Ok(())
}

/// A switch that ends every run of the runners that share it, as after Ctrl-C.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// A switch that is not raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes current and later runs end with [`Error::Interrupted`].
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it was raised.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Runs one program at a time. Dropping it leaves no process and no file behind.
#[derive(Debug)]
pub struct Runner {
    supervisor: Child,
    replies: BufReader<ChildStdout>,
    interrupt: Interrupt,
    scratch: TempDir,
}

impl Runner {
    /// Starts a supervisor. See [`serve_if_supervisor`].
    pub fn start(interrupt: Interrupt) -> Result<Self, Error> {
        if !SUPPORTED {
            return Err(Error::Unsupported);
        }
        // Otherwise a `main` that ignores its arguments would start copies of itself without end.
        if is_supervisor() {
            return Err(Error::NotServing);
        }
        let scratch = temporary_folder()?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(SUPERVISOR_FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut supervisor = platform::out_of_reach_of_ctrl_c(&mut command).spawn()?;
        let replies = BufReader::new(supervisor.stdout.take().expect("it was piped"));
        Ok(Self { supervisor, replies, interrupt, scratch })
    }

    /// Runs a program on an input. The input is a file, so it need not be read, and `/dev/stdin`
    /// and seeking work.
    pub fn run(
        &mut self,
        program: &Program,
        input: &[u8],
        limits: Limits,
    ) -> Result<Outcome, Error> {
        let work = self.work_folder()?;
        let request = Request {
            command: program.command_line(limits),
            environment: program.environment(&work),
            stack_bytes: program.stack_bytes(limits),
            interruption: program.interruption(),
            folder: program.built.is_some().then(|| work.into()),
            input: self.save_input(input)?.into(),
            limits: program.enforced(limits),
        };
        self.exchange(&request).map(|outcome| program.interpret(outcome))
    }

    pub(crate) fn run_tool(
        &mut self,
        command: Vec<OsString>,
        folder: &Path,
        limits: Limits,
    ) -> Result<Outcome, Error> {
        let request = Request {
            command,
            environment: environment::for_tool(folder),
            folder: Some(folder.into()),
            input: self.save_input(b"")?.into(),
            limits,
            stack_bytes: TOOL_STACK_BYTES,
            interruption: None,
        };
        self.exchange(&request)
    }

    /// An empty folder, so that no run sees the files of the one before.
    fn work_folder(&self) -> io::Result<PathBuf> {
        let work = self.scratch.path().join("work");
        if fs::read_dir(&work).is_ok_and(|mut entries| entries.next().is_some()) {
            fs::remove_dir_all(&work)?;
        }
        fs::create_dir_all(&work)?;
        Ok(work)
    }

    fn save_input(&self, input: &[u8]) -> io::Result<PathBuf> {
        let path = self.scratch.path().join("input");
        // Truncating in place would make some file systems flush to disk.
        if path.exists() {
            fs::remove_file(&path)?;
        }
        fs::write(&path, input)?;
        Ok(path)
    }

    fn exchange(&mut self, request: &Request) -> Result<Outcome, Error> {
        let requests = self.supervisor.stdin.as_mut().ok_or(Error::Interrupted)?;
        let line = serde_json::to_string(request).map_err(io::Error::from)? + "\n";
        requests.write_all(line.as_bytes())?;
        loop {
            if self.interrupt.is_raised() {
                self.supervisor.stdin = None;
                return Err(Error::Interrupted);
            }
            if platform::await_reply(self.replies.get_ref())? {
                break;
            }
        }
        let mut line = String::new();
        self.replies.read_line(&mut line)?;
        let reply: Reply = serde_json::from_str(&line)
            .map_err(|_| io::Error::other("the supervising process died"))?;
        reply.map_err(|cause| Error::Start {
            command: request.command[0].to_string_lossy().into(),
            cause,
        })
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // At the end of its input, the supervisor kills what is running and exits.
        self.supervisor.stdin = None;
        let _ = io::copy(&mut self.replies, &mut io::sink());
        let _ = self.supervisor.wait();
    }
}

/// Its path is absolute, so that it means the same to a program that runs elsewhere.
pub fn temporary_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("meltgrid-").tempdir_in(path::absolute(std::env::temp_dir())?)
}
