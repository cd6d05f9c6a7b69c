//! The caller's end of a supervisor.

use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::{fs, thread};

use tempfile::TempDir;

use crate::policy::TICK;
use crate::request::{Failure, Reply, Request};
use crate::temporary::temporary_folder;
use crate::tool::found::Toolbox;
use crate::{Confinement, Error, Outcome, interrupt, platform, scratch, supervisor};

/// The folder in which programs run.
const WORK: &str = "work";

/// Runs one program at a time. Dropping it leaves no process and no file behind.
pub struct Runner {
    supervisor: Child,
    replies: Receiver<String>,
    folder: TempDir,
    /// `None` if programs have the user's own rights.
    pub confinement: Option<Confinement>,
    pub toolbox: Toolbox,
}

impl Runner {
    /// Starts a supervisor. See [`serve_if_supervisor`](crate::serve_if_supervisor).
    pub fn start(confinement: Option<Confinement>, toolbox: Toolbox) -> Result<Self, Error> {
        // Otherwise a `main` that ignores its arguments would start copies of itself without end.
        if supervisor::is_supervisor() {
            return Err(Error::NotServing);
        }
        let folder = temporary_folder()?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(supervisor::FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut supervisor = platform::out_of_reach_of_ctrl_c(&mut command).spawn()?;
        let lines = BufReader::new(supervisor.stdout.take().expect("it was piped")).lines();
        let (sender, replies) = mpsc::channel();
        thread::Builder::new()
            .spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)))?;
        Ok(Self { supervisor, replies, folder, confinement, toolbox })
    }

    /// An empty folder, so that no run sees the files of the one before. Java finds its classes by the
    /// way from here to their temporary folder.
    pub fn work_folder(&self) -> io::Result<PathBuf> {
        let work = self.folder.path().join(WORK);
        scratch::clear(&work)?;
        fs::create_dir_all(&work)?;
        Ok(work)
    }

    pub fn save_input(&self, input: &[u8]) -> io::Result<PathBuf> {
        let path = self.folder.path().join("input");
        // Truncating in place would make some file systems flush to disk.
        if path.exists() {
            fs::remove_file(&path)?;
        }
        fs::write(&path, input)?;
        Ok(path)
    }

    pub fn exchange(&mut self, request: &Request) -> Result<Outcome, Error> {
        let requests = self.supervisor.stdin.as_mut().ok_or(Error::Interrupted)?;
        let line = serde_json::to_string(request).map_err(io::Error::from)? + "\n";
        requests.write_all(line.as_bytes())?;
        let line = loop {
            if interrupt::is_raised() {
                self.supervisor.stdin = None;
                return Err(Error::Interrupted);
            }
            match self.replies.recv_timeout(TICK) {
                Err(RecvTimeoutError::Timeout) => {}
                line => break line.unwrap_or_default(),
            }
        };
        let reply: Reply = serde_json::from_str(&line)
            .map_err(|_| io::Error::other("the supervising process died"))?;
        reply.map_err(|failure| match failure {
            Failure::NotStarted(cause) => {
                Error::Start { command: request.command[0].to_string_lossy().into(), cause }
            }
            Failure::Disturbed(cause) => Error::Disturbed(cause),
        })
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // At the end of its input, the supervisor kills what is running and exits.
        self.supervisor.stdin = None;
        let _ = self.supervisor.wait();
        let _ = scratch::clear(&self.folder.path().join(WORK));
    }
}
