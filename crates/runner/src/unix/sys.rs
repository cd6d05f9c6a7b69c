//! The system calls that the standard library lacks. All `unsafe` for Unix is here.

use std::io;
use std::os::fd::BorrowedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::io::Errno;
use rustix::process::{self, Pid, Resource, Rlimit, Signal};

use crate::request::{Interruption, Request};

const LARGEST_FILE: u64 = 256 << 20;

/// Sets the limits that the kernel enforces. Address space is left alone: JVMs reserve plenty.
pub fn limit(command: &mut Command, request: &Request) {
    // Programs often raise the limit on their stack, but a confined one must not raise those on its files.
    let is_final = request.access.is_some();
    let settings = [
        (Resource::Stack, request.stack_bytes, false),
        (Resource::Cpu, request.limits.time.as_secs().saturating_add(2), false),
        (Resource::Fsize, LARGEST_FILE, is_final),
        (Resource::Core, 0, is_final),
    ]
    .map(|(resource, wanted, is_final)| {
        let ceiling = process::getrlimit(resource).maximum;
        let current = Some(wanted.min(ceiling.unwrap_or(wanted)));
        (resource, Rlimit { current, maximum: if is_final { current } else { ceiling } })
    });
    before_exec(command, move || {
        settings.iter().try_for_each(|&(resource, limit)| Ok(process::setrlimit(resource, limit)?))
    });
}

/// Has the new process do something before it turns into the program. Only a supervisor may call this.
#[allow(unsafe_code)]
pub fn before_exec(
    command: &mut Command,
    step: impl FnMut() -> io::Result<()> + Send + Sync + 'static,
) {
    // SAFETY: the step runs after a fork, where a lock that another thread held is never released. A supervisor's
    // only other thread is waiting for work or for this fork's result, and so holds none that a step takes.
    unsafe { command.pre_exec(step) };
}

/// Gives every process that this thread starts the same addresses in each run. The order of pointers, and what
/// an unset variable holds, then do not change by chance. Some containers refuse this, and nothing else needs it.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub fn fix_addresses() {
    const ASK: libc::c_ulong = 0xffff_ffff;
    // SAFETY: the call takes only a number, and changes nothing in this process before an `exec`.
    unsafe {
        libc::personality((libc::personality(ASK) | libc::ADDR_NO_RANDOMIZE) as libc::c_ulong)
    };
}

/// Keeps from the program every file that we have inherited, such as one that the user's shell holds open.
/// rustix has no `close_range`.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub fn close_other_files_on_exec() -> io::Result<()> {
    // SAFETY: the call takes only numbers, and with this flag it closes nothing that we still use.
    let result =
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
    if result == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// Waits until any of the files can be read or has closed, and says which.
pub fn poll<const N: usize>(
    files: [Option<BorrowedFd>; N],
    timeout: Duration,
) -> io::Result<[bool; N]> {
    let mut entries: Vec<PollFd> =
        files.iter().flatten().map(|file| PollFd::new(file, PollFlags::IN)).collect();
    let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
    match rustix::event::poll(&mut entries, Some(&timeout)) {
        Ok(_) | Err(Errno::INTR) => {}
        Err(error) => return Err(error.into()),
    }
    let mut ready = entries.iter().map(|entry| !entry.revents().is_empty());
    Ok(files.map(|file| file.is_some() && ready.next() == Some(true)))
}

/// Kills a process. That it is gone already is no error.
pub fn kill(pid: i32) {
    let _ = Pid::from_raw(pid).map(|pid| process::kill_process(pid, Signal::KILL));
}

pub fn interrupt(pid: i32, interruption: Interruption) {
    let signal = match interruption {
        Interruption::Abort => Signal::ABORT,
        Interruption::Quit => Signal::QUIT,
        Interruption::Interrupt => Signal::INT,
    };
    let _ = Pid::from_raw(pid).map(|pid| process::kill_process(pid, signal));
}

pub fn kill_group(leader: i32) {
    let _ = Pid::from_raw(leader).map(|leader| process::kill_process_group(leader, Signal::KILL));
}

pub enum Reaped {
    Child { pid: i32, status: ExitStatus, time: Duration, memory_bytes: u64 },
    AllRunning,
    NoChildren,
}

/// Collects one child that has ended, with what it alone and its own collected children used.
/// rustix has no `wait4`, the only call that says that.
#[allow(unsafe_code)]
pub fn reap() -> Reaped {
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, so zeros are valid, and both pointers outlive the call.
    let (pid, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::wait4(-1, &mut status, libc::WNOHANG, &mut usage), usage)
    };
    let duration = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    let rss_unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    match pid {
        ..0 => Reaped::NoChildren,
        0 => Reaped::AllRunning,
        _ => Reaped::Child {
            pid,
            status: ExitStatus::from_raw(status),
            time: duration(usage.ru_utime) + duration(usage.ru_stime),
            memory_bytes: usage.ru_maxrss as u64 * rss_unit,
        },
    }
}
