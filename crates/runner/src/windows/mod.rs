//! Process control on Windows: one job object for each run.

mod crash;
mod sys;

use std::fs::File;
use std::io::{self, ErrorKind, PipeReader};
use std::os::windows::fs::FileExt;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Instant;

use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use self::sys::Job;
use crate::capture::Capture;
use crate::policy::{Exit, Meter, Stop, TICK, Usage};
use crate::request::{Execution, Request};

/// A new group ignores Ctrl-C. The supervisor must outlive it to clean up.
pub fn out_of_reach_of_ctrl_c(command: &mut Command) -> &mut Command {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP)
}

/// An executable's stack is fixed in its header, at the same place for 32 and 64 bits.
pub fn stack_ceiling(executable: &Path) -> Option<u64> {
    const PLACE_OF_HEADER: u64 = 0x3c;
    const STACK_IN_HEADER: u64 = 96;
    let file = File::open(executable).ok()?;
    let number_at = |offset: u64| {
        let mut bytes = [0; 4];
        (file.seek_read(&mut bytes, offset).ok()? == 4).then(|| u32::from_le_bytes(bytes).into())
    };
    let header = number_at(PLACE_OF_HEADER)?;
    let is_executable = number_at(header)? == u64::from(u32::from_le_bytes(*b"PE\0\0"));
    number_at(header + STACK_IN_HEADER).filter(|_| is_executable)
}

pub fn limits_address_space() -> bool {
    false
}

/// Windows has no modes.
pub fn open_to_its_owner(_: &Path) -> io::Result<()> {
    Ok(())
}

pub struct Supervisor(());

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        sys::silence_crash_dialogs();
        Ok(Self(()))
    }

    pub fn command(&self, request: &Request) -> io::Result<Command> {
        if request.access.is_some() {
            return Err(ErrorKind::Unsupported.into());
        }
        Ok(request.plain_command())
    }

    /// It starts suspended, so that it is in its job before it can start anything.
    pub fn spawn(&mut self, mut command: Command, _: &Request) -> io::Result<Child> {
        command.creation_flags(CREATE_SUSPENDED).spawn()
    }

    pub fn follow(
        &mut self,
        request: &Request,
        mut child: Child,
        pipes: [PipeReader; 2],
    ) -> io::Result<Execution> {
        let job = Job::start(&child).inspect_err(|_| _ = child.kill())?;
        let mut meter = Meter::new(request.limits);
        let mut outputs = request.captures();
        let floods = [AtomicBool::new(false), AtomicBool::new(false)];
        let stopped = thread::scope(|scope| {
            for ((pipe, output), flood) in pipes.into_iter().zip(&mut outputs).zip(&floods) {
                scope.spawn(move || drain(pipe, output, flood));
            }
            let stopped = watch(&job, &child, &mut meter, &floods[0]);
            // That also closes the pipes, which ends the threads.
            job.kill_all().and(stopped)
        })?;
        let code = child.wait()?.code().unwrap_or_default();
        meter.record(Usage { memory_bytes: sys::peak_memory(&child), ..job.usage()? });
        let exit = if code == 0 { Exit::Success } else { Exit::Failure(crash::in_words(code)) };
        Ok(Execution { stopped, exit, exit_code: Some(code), meter, outputs })
    }
}

fn drain(mut pipe: PipeReader, output: &mut Capture, is_flooded: &AtomicBool) {
    while let Ok(true) = output.read(&mut pipe) {
        is_flooded.store(output.overflowed(), Ordering::Relaxed);
    }
}

/// Returns when the program ends, or with the reason why it must be stopped.
fn watch(
    job: &Job,
    child: &Child,
    meter: &mut Meter,
    is_flooded: &AtomicBool,
) -> io::Result<Option<Stop>> {
    let start = Instant::now();
    while !sys::ends_within(child, TICK) && !is_flooded.load(Ordering::Relaxed) {
        if sys::has_caller_hung_up() {
            return Err(ErrorKind::BrokenPipe.into());
        }
        if let Some(ending) = meter.reason_to_stop(job.usage()?, start.elapsed()) {
            return Ok(Some(ending));
        }
    }
    Ok(None)
}
