//! The system calls that the standard library lacks. All of this crate's `unsafe` is here.
#![allow(unsafe_code)]

use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use crate::Limits;

const LARGEST_FILE: u64 = 256 << 20;

/// Makes orphaned descendants our children, so that none can slip away.
pub fn adopt_orphans() -> io::Result<()> {
    // SAFETY: this `prctl` takes only numbers.
    #[cfg(target_os = "linux")]
    if unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1_usize) } != 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// Sets the limits that the kernel enforces. Address space is left alone: JVMs reserve plenty.
pub fn limit(command: &mut Command, limits: Limits) {
    let settings = [
        (libc::RLIMIT_STACK, limits.memory_bytes()),
        (libc::RLIMIT_CPU, limits.time.as_secs().saturating_add(2)),
        (libc::RLIMIT_FSIZE, LARGEST_FILE),
        (libc::RLIMIT_CORE, 0),
    ];
    // SAFETY: between fork and exec the closure only makes system calls, on its own stack data.
    unsafe {
        command.pre_exec(move || {
            for (resource, wanted) in settings {
                let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
                libc::getrlimit(resource, &mut limit);
                limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
                if libc::setrlimit(resource, &limit) != 0 {
                    return Err(io::Error::last_os_error());
                }
            }
            Ok(())
        });
    }
}

/// Waits until any of the files can be read or has closed, and says which.
pub fn poll<const N: usize>(
    files: [Option<BorrowedFd>; N],
    timeout: Duration,
) -> io::Result<[bool; N]> {
    let mut entries = files.map(|file| libc::pollfd {
        fd: file.map_or(-1, |file| file.as_raw_fd()),
        events: libc::POLLIN,
        revents: 0,
    });
    // SAFETY: the pointer and the length describe `entries`.
    if unsafe { libc::poll(entries.as_mut_ptr(), N as libc::nfds_t, timeout.as_millis() as i32) }
        < 0
    {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(entries.map(|entry| entry.revents != 0))
}

/// Kills a process, or with a negative number a group. That it is gone already is no error.
pub fn kill(target: i32) {
    // SAFETY: `kill` takes only numbers.
    unsafe { libc::kill(target, libc::SIGKILL) };
}

pub enum Reaped {
    Child { pid: i32, status: ExitStatus, time: Duration, memory_bytes: u64 },
    AllRunning,
    NoChildren,
}

/// Collects one child that has ended, with what it alone and its own collected children used.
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

/// The bytes in a page, and the clock ticks in a second: the units of `/proc`.
pub fn units() -> (u64, u64) {
    // SAFETY: `sysconf` takes only a number.
    unsafe { (libc::sysconf(libc::_SC_PAGESIZE) as u64, libc::sysconf(libc::_SC_CLK_TCK) as u64) }
}
