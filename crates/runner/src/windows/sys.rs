//! The calls to Windows that the standard library lacks. All `unsafe` for Windows is here.
#![allow(unsafe_code)]

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::process::Child;
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};
use std::{io, thread};

use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS, WAIT_TIMEOUT};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Pipes::PeekNamedPipe;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_VM_READ, WaitForSingleObject,
};
use windows_sys::core::BOOL;

use crate::policy::Usage;

// `Child` does not give its thread's handle, and the documented way to find that lists every thread
// of the system, which takes longer than a run.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

const LONGEST_KILLING: Duration = Duration::from_secs(10);

/// A program and all that it starts. They die with this handle, and so with our process.
pub struct Job(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more processes than a program may have.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 128],
}

impl Job {
    /// Puts a suspended process into a new job, and lets it run.
    pub fn start(child: &Child) -> io::Result<Self> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let class = JobObjectExtendedLimitInformation;
        let size = size_of_val(&limits) as u32;
        // SAFETY: the new handle is ours alone, the child's is open, and `limits` is of that class.
        unsafe {
            let job = HandleOrNull::from_raw_handle(CreateJobObjectW(null(), null()));
            let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
            let limits = (&raw const limits).cast();
            checked(SetInformationJobObject(job.as_raw_handle(), class, limits, size))?;
            checked(AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()))?;
            match NtResumeProcess(child.as_raw_handle()) {
                0.. => Ok(Self(job)),
                status => Err(io::Error::other(format!("cannot resume a process: {status:#X}"))),
            }
        }
    }

    /// Memory is the working sets of its processes. The job's own figure is of memory that is
    /// committed, which counts a large array that is never touched, as a judge does not.
    pub fn usage(&self) -> io::Result<Usage> {
        let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let mut members = Members { assigned: 0, listed: 0, ids: [0; 128] };
        // SAFETY: each structure is that of its class.
        unsafe {
            self.query(JobObjectBasicAccountingInformation, &mut account)?;
            // This fails only if there are too many, and then their number stops the program.
            _ = self.query(JobObjectBasicProcessIdList, &mut members);
        }
        let ids = members.ids.iter().take(members.listed as usize);
        let tenths_of_microseconds = account.TotalUserTime + account.TotalKernelTime;
        Ok(Usage {
            time: Duration::from_nanos(tenths_of_microseconds.cast_unsigned() * 100),
            memory_bytes: ids.filter_map(|&id| working_set(id as u32)).sum(),
            processes: account.ActiveProcesses as usize,
            is_ready: None,
            deleted_bytes: 0,
        })
    }

    /// Returns when they are gone, since files that they hold cannot be deleted before.
    pub fn kill_all(&self) -> io::Result<()> {
        // SAFETY: the handle is open.
        checked(unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) })?;
        let start = Instant::now();
        while self.usage()?.processes > 0 && start.elapsed() < LONGEST_KILLING {
            thread::sleep(Duration::from_micros(200));
        }
        Ok(())
    }

    /// # Safety
    /// `T` must be the structure of that class.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, answer: &mut T) -> io::Result<()> {
        let job = self.0.as_raw_handle();
        let size = size_of::<T>() as u32;
        // SAFETY: the handle is open, and no more than `size` bytes are written.
        checked(unsafe {
            QueryInformationJobObject(job, class, (&raw mut *answer).cast(), size, null_mut())
        })
    }
}

/// Children inherit this. Otherwise a crash or a missing DLL would wait for a click.
pub fn silence_crash_dialogs() {
    // SAFETY: it only sets a flag of this process.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

pub fn ends_within(child: &Child, time: Duration) -> bool {
    // SAFETY: the handle is open.
    unsafe { WaitForSingleObject(child.as_raw_handle(), time.as_millis() as u32) != WAIT_TIMEOUT }
}

/// Whether the other end of standard input has closed.
pub fn has_caller_hung_up() -> bool {
    let pipe = io::stdin().as_raw_handle();
    // SAFETY: with no buffer, nothing is written.
    unsafe { PeekNamedPipe(pipe, null_mut(), 0, null_mut(), null_mut(), null_mut()) == 0 }
}

/// The largest that its working set ever was, which is known after its end too.
pub fn peak_memory(child: &Child) -> u64 {
    counters(child).map_or(0, |counters| counters.PeakWorkingSetSize as u64)
}

fn working_set(id: u32) -> Option<u64> {
    let access = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ;
    // SAFETY: the new handle is ours alone.
    let process = unsafe { HandleOrNull::from_raw_handle(OpenProcess(access, 0, id)) };
    Some(counters(&OwnedHandle::try_from(process).ok()?).ok()?.WorkingSetSize as u64)
}

fn counters(process: &impl AsRawHandle) -> io::Result<PROCESS_MEMORY_COUNTERS> {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and no more than `size` bytes are written.
    checked(unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) })?;
    Ok(counters)
}

fn checked(result: BOOL) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
