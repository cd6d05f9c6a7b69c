//! The system calls that a confined process may make.
//!
//! All that are not listed fail as if the kernel did not have them, which libraries know how to handle. So
//! a call that a later kernel adds is closed too.

use std::collections::BTreeMap;
use std::io;

use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};
use syscalls::Sysno;

/// These touch only the process itself, or files that Landlock guards. A processor has only some of them.
const HARMLESS: [&str; 8] = [
    // Memory.
    "brk get_mempolicy madvise membarrier mincore mmap mprotect mremap msync munmap pkey_alloc pkey_free \
     pkey_mprotect",
    // Files that are open.
    "close close_range copy_file_range dup dup2 dup3 fadvise64 fdatasync flock fstat fstatfs fsync ftruncate \
     getdents getdents64 lseek pread64 preadv preadv2 pwrite64 pwritev pwritev2 read readv sendfile splice \
     write writev",
    // Files by their names.
    "access chdir creat faccessat faccessat2 fchdir fstatat getcwd link linkat lstat mkdir mkdirat newfstatat \
     open openat openat2 readlink readlinkat rename renameat renameat2 rmdir stat statfs statx symlink \
     symlinkat truncate umask unlink unlinkat",
    // Waiting, and pipes.
    "epoll_create epoll_create1 epoll_ctl epoll_pwait epoll_pwait2 epoll_wait eventfd eventfd2 futex \
     getpeername getsockname getsockopt pause pipe pipe2 poll ppoll pselect6 recvfrom recvmsg select sendto \
     setsockopt shutdown",
    // Time.
    "alarm clock_getres clock_gettime clock_nanosleep getitimer gettimeofday nanosleep setitimer time \
     timer_create timer_delete timer_gettime timer_settime timerfd_create timerfd_gettime timerfd_settime times",
    // Signals. Those that send one are guarded by Landlock, or else by `keep_to_own_processes`.
    "kill restart_syscall rt_sigaction rt_sigpending rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait \
     sigaltstack signalfd4 tgkill tkill",
    // Processes.
    "arch_prctl capget execve exit exit_group fork getcpu getegid geteuid getgid getgroups getpgid getpgrp getpid \
     getppid getpriority getrandom getresgid getresuid getrlimit getrusage getsid gettid getuid personality rseq \
     sched_get_priority_max sched_get_priority_min sched_getaffinity sched_getparam sched_getscheduler \
     sched_yield set_robust_list set_tid_address setrlimit sysinfo uname vfork wait4 waitid",
    // What a new process needs in order to confine itself.
    "capset landlock_add_rule landlock_restrict_self seccomp setpgid",
];

/// Each kind of refusal has an error of its own, so that a program's trace tells what it was refused.
const REFUSED: [(&str, i32); 2] = [
    ("socket", libc::ENETUNREACH),
    // Landlock does not guard these. Even an open file may be one that was only to be read.
    (
        "chmod chown fchmod fchmodat fchmodat2 fchown fchownat futimesat lchown utime utimensat utimes",
        libc::EROFS,
    ),
];

/// For each call, the cases that a filter matches. No cases mean always.
type Table = BTreeMap<i64, Vec<SeccompRule>>;

/// Binds the calling thread, and every process that it starts. A later filter chooses the error.
pub fn enforce_on_this_thread() -> io::Result<()> {
    let allowed = allowed().map_err(io::Error::other)?;
    enforce(allowed, fail_with(libc::ENOSYS), SeccompAction::Allow)?;
    for (names, error) in REFUSED {
        enforce(always(names), SeccompAction::Allow, fail_with(error))?;
    }
    Ok(())
}

/// Binds the program's first process, once that has its group. None may leave the group, so that one signal
/// ends them all.
///
/// An older Landlock cannot guard signals. A filter cannot know which processes are the program's children,
/// so it then lets through only signals to the first process and to the whole group.
pub fn keep_to_own_processes(landlock_guards_signals: bool) -> io::Result<()> {
    let mut refused = always("setpgid setsid");
    if !landlock_guards_signals {
        let first = std::process::id();
        let of_kill = none_of(0, &[first, first.wrapping_neg(), 0]).map_err(io::Error::other)?;
        add(&mut refused, "kill", of_kill);
        add(&mut refused, "tgkill tkill", none_of(0, &[first]).map_err(io::Error::other)?);
    }
    enforce(refused, SeccompAction::Allow, fail_with(libc::EPERM))
}

fn enforce(table: Table, otherwise: SeccompAction, on_a_match: SeccompAction) -> io::Result<()> {
    let processor = std::env::consts::ARCH.try_into().map_err(io::Error::other)?;
    let filter = SeccompFilter::new(table, otherwise, on_a_match, processor);
    let filter = filter.and_then(BpfProgram::try_from).map_err(io::Error::other)?;
    seccompiler::apply_filter(&filter).map_err(|error| match error {
        seccompiler::Error::Prctl(cause) | seccompiler::Error::Seccomp(cause) => cause,
        other => io::Error::other(other),
    })
}

#[allow(clippy::unnecessary_cast, reason = "the constants have other types in other C libraries")]
fn allowed() -> Result<Table, BackendError> {
    use libc::*;

    let mut table = always(&HARMLESS.join(" "));
    // Other commands have a file send signals, or make others wait for it.
    let of_fcntl = [
        F_DUPFD,
        F_DUPFD_CLOEXEC,
        F_GETFD,
        F_SETFD,
        F_GETFL,
        F_SETFL,
        F_GETLK,
        F_SETLK,
        F_SETLKW,
        F_GETPIPE_SZ,
        F_SETPIPE_SZ,
    ];
    add(&mut table, "fcntl", one_of(1, ALL_BITS, &of_fcntl.map(|it| it as u64))?);
    // Other requests change a file's attributes.
    let of_ioctl = [FIOCLEX, FIONBIO, FIONCLEX, FIONREAD, TCGETS, TCGETS2, TIOCGWINSZ];
    add(&mut table, "ioctl", one_of(1, ALL_BITS, &of_ioctl.map(|it| it as u64))?);
    // Another option hides a process's memory and files from the supervisor.
    let of_prctl = [PR_GET_NAME, PR_SET_NAME, PR_SET_NO_NEW_PRIVS];
    add(&mut table, "prctl", one_of(0, ALL_BITS, &of_prctl.map(|it| it as u64))?);
    // A process may set only its own limits, which it names as 0.
    add(&mut table, "prlimit64 sched_setaffinity", one_of(0, ALL_BITS, &[0])?);
    // A pair of sockets serves as a pipe. One for datagrams could also send to a socket of someone else's.
    let connected = [SOCK_STREAM as u64, SOCK_SEQPACKET as u64];
    add(&mut table, "socketpair", one_of(1, KIND_OF_SOCKET, &connected)?);
    // A namespace of its own would make it root again.
    add(&mut table, "clone", one_of(0, (CLONE_NEWUSER | CLONE_PARENT) as u64, &[0])?);
    Ok(table)
}

const ALL_BITS: u64 = u32::MAX as u64;
const KIND_OF_SOCKET: u64 = 0xf;

fn always(names: &str) -> Table {
    let mut table = Table::new();
    add(&mut table, names, Vec::new());
    table
}

fn add(table: &mut Table, names: &str, cases: Vec<SeccompRule>) {
    let calls = names.split(' ').filter_map(|name| name.parse::<Sysno>().ok());
    table.extend(calls.map(|call| (call.id().into(), cases.clone())));
}

/// The cases in which those bits of an argument have one of the values.
fn one_of(index: u8, bits: u64, values: &[u64]) -> Result<Vec<SeccompRule>, BackendError> {
    let case = |&value: &u64| {
        SeccompRule::new(vec![argument(index, SeccompCmpOp::MaskedEq(bits), value)?])
    };
    values.iter().map(case).collect()
}

/// The case in which an argument has none of the values.
fn none_of(index: u8, values: &[u32]) -> Result<Vec<SeccompRule>, BackendError> {
    let differs = |&value: &u32| argument(index, SeccompCmpOp::Ne, value.into());
    let conditions = values.iter().map(differs).collect::<Result<_, _>>()?;
    Ok(vec![SeccompRule::new(conditions)?])
}

/// The kernel reads only the lower half of each argument that is compared here.
fn argument(index: u8, how: SeccompCmpOp, value: u64) -> Result<SeccompCondition, BackendError> {
    SeccompCondition::new(index, SeccompCmpArgLen::Dword, how, value)
}

fn fail_with(error: i32) -> SeccompAction {
    SeccompAction::Errno(error.unsigned_abs())
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;

    /// A name that this processor lacks is passed over, and so would a slip of the pen be.
    #[test]
    fn every_name_is_that_of_a_call() {
        let lists = HARMLESS.into_iter().chain(REFUSED.map(|(names, _)| names));
        let names = lists.flat_map(|names| names.split(' '));
        let unknown = Vec::from_iter(names.filter(|name| name.parse::<Sysno>().is_err()));
        assert_eq!(unknown, ["fstatat"], "only ARM has this one");
    }
}
