//! One run, watched from its start until its last descendant is gone.

use std::io::{self, ErrorKind, PipeReader};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::thread;
use std::time::{Duration, Instant};

use super::census::Census;
use super::fullness;
use super::sys::{self, Reaped};
use crate::Ending;
use crate::capture::Capture;
use crate::confinement::access::Access;
use crate::policy::{Exit, Meter, Stop, TICK, Usage};
use crate::request::Interruption;
use crate::request::{Execution, Request};

/// The pause while a process that is ending has not quite ended.
const EXIT_PAUSE: Duration = Duration::from_micros(50);
/// A process can be stuck in the kernel, or belong to another user.
const LONGEST_KILLING: Duration = Duration::from_secs(10);
/// How long an interrupted program gets to start printing, and how long a pause ends that.
const TRACE_WAIT: Duration = Duration::from_millis(1500);
const TRACE_PAUSE: Duration = Duration::from_millis(60);

/// The filter of system calls ends such a program, whose calls have other numbers.
const FOREIGN: &str = "the program seems to be built for another processor, such as a 32-bit one, and so cannot be \
    confined. Use this machine's own compiler, or pass --unconfined";

pub struct Run<'a> {
    pid: i32,
    census: &'a mut Census,
    access: Option<&'a Access>,
    /// Standard output and standard error, until they close.
    pipes: [Option<PipeReader>; 2],
    outputs: [Capture; 2],
    status: Option<ExitStatus>,
    /// The processor time of the processes that were collected.
    collected: Duration,
    meter: Meter,
}

impl<'a> Run<'a> {
    pub fn follow(
        census: &'a mut Census,
        request: &'a Request,
        pid: i32,
        pipes: [PipeReader; 2],
    ) -> io::Result<Execution> {
        let mut run = Self {
            pid,
            census,
            access: request.access.as_ref(),
            pipes: pipes.map(Some),
            outputs: request.captures(),
            status: None,
            collected: Duration::ZERO,
            meter: Meter::new(request.limits),
        };
        let stopped = run.watch().and_then(|stopped| match request.interruption {
            Some(signal) if stopped.is_some() => run.interrupt(signal).map(|()| stopped),
            _ => Ok(stopped),
        });
        run.kill_all();
        run.finish(stopped?)
    }

    /// Returns when the program ends, or with the reason why it must be stopped.
    fn watch(&mut self) -> io::Result<Option<Stop>> {
        let start = Instant::now();
        let mut measured = start;
        loop {
            // Pipes close a moment before their process can be collected.
            let ending = self.pipes.iter().all(Option::is_none);
            if ending {
                thread::sleep(EXIT_PAUSE);
            }
            let caller = io::stdin();
            let [stdout, stderr] = self.open_pipes();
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
                let living = self.census.usage();
                let usage = Usage { time: self.collected + living.time, ..living };
                let passed_a_limit = self.meter.reason_to_stop(usage, start.elapsed());
                if let Some(ending) = passed_a_limit.or_else(|| self.overflow(usage.deleted_bytes))
                {
                    return Ok(Some(ending));
                }
                measured = Instant::now();
            }
        }
    }

    /// Says so if a confined program has written more than it has room for.
    fn overflow(&self, deleted_bytes: u64) -> Option<Stop> {
        let Access { scratch: folder, room, .. } = self.access?;
        let is_overfull = fullness::is_overfull(folder.as_ref(), *room, deleted_bytes);
        is_overfull
            .then(|| Ok(Ending::Crashed(format!("it wrote over {room} in its scratch folder"))))
    }

    /// Asks the program where it is, and reads the answer. All but a JVM end when they have given it.
    fn interrupt(&mut self, interruption: Interruption) -> io::Result<()> {
        sys::interrupt(self.pid, interruption);
        let start = Instant::now();
        let mut has_begun = false;
        while start.elapsed() < TRACE_WAIT && self.pipes.iter().any(Option::is_some) {
            let ready = sys::poll(self.open_pipes(), TRACE_PAUSE)?;
            if ready == [false; 2] && has_begun && matches!(interruption, Interruption::Quit) {
                break;
            }
            has_begun |= ready != [false; 2];
            self.read(ready)?;
        }
        Ok(())
    }

    fn open_pipes(&self) -> [Option<BorrowedFd<'_>>; 2] {
        self.pipes.each_ref().map(|pipe| pipe.as_ref().map(AsFd::as_fd))
    }

    fn read(&mut self, ready: [bool; 2]) -> io::Result<()> {
        for ((pipe, output), is_ready) in self.pipes.iter_mut().zip(&mut self.outputs).zip(ready) {
            if let (Some(open), true) = (&mut *pipe, is_ready)
                && !output.read(open)?
            {
                *pipe = None;
            }
        }
        Ok(())
    }

    /// Collects the children that have ended, and says whether any are left.
    fn reap(&mut self) -> bool {
        loop {
            match sys::reap() {
                Reaped::Child { pid, status, time, memory_bytes } => {
                    self.status = self.status.or((pid == self.pid).then_some(status));
                    self.collected += time;
                    self.meter.record(Usage {
                        time: self.collected,
                        memory_bytes,
                        ..Usage::default()
                    });
                }
                Reaped::AllRunning => return true,
                Reaped::NoChildren => return false,
            }
        }
    }

    /// The group goes at one stroke. Those that left it are found and killed until none remains.
    fn kill_all(&mut self) {
        sys::kill_group(self.pid);
        let start = Instant::now();
        while start.elapsed() < LONGEST_KILLING {
            let has_children = self.reap();
            if !has_children && Census::ADOPTS_ORPHANS {
                break;
            }
            let survivors = self.census.survivors();
            if !has_children && survivors.is_empty() {
                break;
            }
            survivors
                .into_iter()
                .chain(self.status.is_none().then_some(self.pid))
                .for_each(sys::kill);
            thread::sleep(EXIT_PAUSE);
        }
    }

    fn finish(mut self, stopped: Option<Stop>) -> io::Result<Execution> {
        while !self.outputs[0].overflowed() {
            match sys::poll(self.open_pipes(), Duration::ZERO)? {
                [false, false] => break,
                ready => self.read(ready)?,
            }
        }
        let status =
            self.status.ok_or_else(|| io::Error::other("the program's status was lost"))?;
        let exit = match status.signal() {
            Some(libc::SIGXFSZ) => Exit::TooMuchOutput,
            Some(libc::SIGKILL) => Exit::Killed,
            _ if status.success() => Exit::Success,
            _ => Exit::Failure(status.to_string()),
        };
        let is_foreign = self.access.is_some() && status.signal() == Some(libc::SIGSYS);
        let stopped = stopped.or(is_foreign.then_some(Err(FOREIGN))).or_else(|| self.overflow(0));
        let Self { meter, outputs, .. } = self;
        Ok(Execution { stopped, exit, exit_code: status.code(), meter, outputs })
    }
}
