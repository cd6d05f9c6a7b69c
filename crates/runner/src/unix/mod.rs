//! Process control on Unix: one run, watched from its start until its last descendant is gone.

mod capture;
mod census;
mod sys;

use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{ChildStdout, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use self::capture::Capture;
use self::census::Census;
use self::sys::Reaped;
use crate::program::Interruption;
use crate::runner::{Reply, Request};
use crate::{Ending, Limits, Outcome};

pub use std::os::unix::fs::symlink as link;

pub use self::sys::adopt_orphans as become_supervisor;

/// How often a running program is measured.
const TICK: Duration = Duration::from_millis(15);
/// The pause while a process that is ending has not quite ended.
const EXIT_PAUSE: Duration = Duration::from_micros(50);
const MOST_PROCESSES: usize = 64;
const STDERR_HEAD: usize = 4096;
/// A trace has the runtime's own frames before the program's.
const TRACE_HEAD: usize = 1 << 16;
/// A program that used no processor time for this long is waiting, and not just short of a core.
const IDLE: Duration = Duration::from_secs(1);
/// How long an interrupted program gets to start printing, and how long a pause ends that.
const TRACE_WAIT: Duration = Duration::from_millis(1500);
const TRACE_PAUSE: Duration = Duration::from_millis(60);

/// Ctrl-C goes to the terminal's foreground group. The supervisor must outlive it to clean up.
pub fn out_of_reach_of_ctrl_c(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// Waits briefly for a reply, and says whether one has come.
pub fn await_reply(replies: &ChildStdout) -> io::Result<bool> {
    Ok(sys::poll([Some(replies.as_fd())], TICK)?[0])
}

pub fn supervise(request: &Request) -> io::Result<Reply> {
    let ((stdout, stdout_end), (stderr, stderr_end)) = (io::pipe()?, io::pipe()?);
    let mut command = Command::new(&request.command[0]);
    command
        .args(&request.command[1..])
        .env_clear()
        .envs(request.environment.iter().cloned())
        .process_group(0);
    command.stdin(File::open(&request.input)?).stdout(stdout_end).stderr(stderr_end);
    if let Some(folder) = &request.folder {
        command.current_dir(folder);
    }
    sys::limit(&mut command, request.limits, request.stack_bytes);
    let pid = match command.spawn() {
        Ok(child) => child.id() as i32,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Err("not found".into())),
        Err(error) => return Ok(Err(error.to_string())),
    };
    // The command holds the pipes' other ends, which would never close.
    drop(command);

    let mut run = Execution {
        pid,
        limits: request.limits,
        outputs: [
            Capture::new(stdout, request.limits.output_bytes),
            Capture::new(
                stderr,
                if request.interruption.is_some() { TRACE_HEAD } else { STDERR_HEAD },
            ),
        ],
        census: Census::default(),
        status: None,
        time: Duration::ZERO,
        memory_bytes: 0,
        last_work: (Duration::ZERO, Duration::ZERO),
    };
    let stopped = run.watch().and_then(|stopped| match request.interruption {
        Some(interruption) if stopped.is_some() => run.interrupt(interruption).map(|()| stopped),
        _ => Ok(stopped),
    });
    run.kill_all();
    run.finish(stopped?).map(Ok)
}

struct Execution {
    pid: i32,
    limits: Limits,
    /// Standard output and standard error.
    outputs: [Capture; 2],
    census: Census,
    status: Option<ExitStatus>,
    /// That of the processes that were collected.
    time: Duration,
    memory_bytes: u64,
    /// The processor time when that last rose, and the time on the clock.
    last_work: (Duration, Duration),
}

impl Execution {
    /// Returns when the program ends, or with the reason why it must be stopped.
    fn watch(&mut self) -> io::Result<Option<Ending>> {
        let start = Instant::now();
        let mut measured = start;
        loop {
            // Pipes close a moment before their process can be collected.
            let ending = self.outputs.iter().all(|output| output.pipe().is_none());
            if ending {
                thread::sleep(EXIT_PAUSE);
            }
            let caller = io::stdin();
            let [stdout, stderr] = self.outputs.each_ref().map(Capture::pipe);
            let timeout = if ending { Duration::ZERO } else { TICK };
            let [out, err, hung_up] = sys::poll([stdout, stderr, Some(caller.as_fd())], timeout)?;
            if hung_up {
                return Err(ErrorKind::BrokenPipe.into());
            }
            self.read([out, err])?;
            self.reap();
            if self.status.is_some() || self.outputs[0].overflowed() {
                return Ok(None);
            }
            if measured.elapsed() >= TICK {
                if let Some(ending) = self.measure(start.elapsed()) {
                    return Ok(Some(ending));
                }
                measured = Instant::now();
            }
        }
    }

    fn measure(&mut self, elapsed: Duration) -> Option<Ending> {
        let living = self.census.descendants();
        let time = self.time + living.iter().map(|process| process.time).sum::<Duration>();
        if living.len() > MOST_PROCESSES {
            return Some(Ending::Crashed(format!("it started over {MOST_PROCESSES} processes")));
        }
        self.memory_bytes = self.memory_bytes.max(census::memory_bytes(&living));
        if self.memory_bytes > self.limits.memory_bytes() {
            return Some(Ending::OutOfMemory);
        }
        // A virtual machine's housekeeping is no work. With no census, nothing can be told.
        if time > self.last_work.0 + 2 * TICK || living.is_empty() {
            self.last_work = (time, elapsed);
        }
        let is_idle = elapsed > self.limits.idle_clock() && elapsed > self.last_work.1 + IDLE;
        (time > self.limits.time || elapsed > self.limits.wall_clock() || is_idle)
            .then_some(Ending::OutOfTime)
    }

    /// Asks the program where it is, and reads the answer. All but a JVM end when they have given it.
    fn interrupt(&mut self, interruption: Interruption) -> io::Result<()> {
        sys::interrupt(self.pid, interruption);
        let (start, mut has_begun) = (Instant::now(), false);
        while start.elapsed() < TRACE_WAIT
            && self.outputs.iter().any(|output| output.pipe().is_some())
        {
            let ready = sys::poll(self.outputs.each_ref().map(Capture::pipe), TRACE_PAUSE)?;
            if ready == [false; 2] && has_begun && matches!(interruption, Interruption::Quit) {
                break;
            }
            has_begun |= ready != [false; 2];
            self.read(ready)?;
        }
        Ok(())
    }

    fn read(&mut self, ready: [bool; 2]) -> io::Result<()> {
        self.outputs
            .iter_mut()
            .zip(ready)
            .filter(|(_, ready)| *ready)
            .try_for_each(|(output, _)| output.read())
    }

    /// Collects the children that have ended, and says whether any are left.
    fn reap(&mut self) -> bool {
        loop {
            match sys::reap() {
                Reaped::Child { pid, status, time, memory_bytes } => {
                    self.status = self.status.or((pid == self.pid).then_some(status));
                    self.time += time;
                    self.memory_bytes = self.memory_bytes.max(memory_bytes);
                }
                Reaped::AllRunning => return true,
                Reaped::NoChildren => return false,
            }
        }
    }

    /// The group goes at one stroke. Those that left it are found and killed until none remains.
    fn kill_all(&mut self) {
        sys::kill_group(self.pid);
        while self.reap() {
            if self.status.is_none() {
                sys::kill(self.pid);
            }
            Census::default().descendants().iter().for_each(|process| sys::kill(process.pid));
            thread::sleep(EXIT_PAUSE);
        }
    }

    fn finish(mut self, stopped: Option<Ending>) -> io::Result<Outcome> {
        while !self.outputs[0].overflowed() {
            match sys::poll(self.outputs.each_ref().map(Capture::pipe), Duration::ZERO)? {
                [false, false] => break,
                ready => self.read(ready)?,
            }
        }
        let status =
            self.status.ok_or_else(|| io::Error::other("the program's status was lost"))?;
        let ending = match stopped {
            Some(ending) => ending,
            None if self.outputs[0].overflowed() || status.signal() == Some(libc::SIGXFSZ) => {
                Ending::OutOfOutput
            }
            None if self.memory_bytes > self.limits.memory_bytes() => Ending::OutOfMemory,
            None if self.time > self.limits.time => Ending::OutOfTime,
            None if status.success() => Ending::Finished,
            None => Ending::Crashed(status.to_string()),
        };
        let [stdout, stderr] = self.outputs.map(Capture::into_text);
        Ok(Outcome {
            ending,
            stdout,
            stderr,
            time: self.time,
            memory_bytes: self.memory_bytes,
            exit_code: status.code(),
        })
    }
}
