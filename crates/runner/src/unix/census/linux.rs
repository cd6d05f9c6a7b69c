//! On Linux, orphans become our children, so all of a program's processes are our descendants.

use std::collections::{HashMap, HashSet};
use std::os::unix::fs::MetadataExt;
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use rustix::process::{getpid, set_child_subreaper};

use crate::policy::Usage;

struct Process {
    pid: i32,
    parent: i32,
    /// With that of the children it has collected.
    time: Duration,
    memory_bytes: u64,
}

pub struct Census {
    /// For one run, a stranger's process stays a stranger and is read only once.
    strangers: HashSet<i32>,
}

impl Census {
    pub const ADOPTS_ORPHANS: bool = true;

    pub fn new() -> io::Result<Self> {
        set_child_subreaper(Some(getpid()))?;
        Ok(Self { strangers: HashSet::new() })
    }

    pub fn begin(&mut self, _: &mut Command) {
        self.strangers.clear();
    }

    /// A page that several processes share counts once.
    pub fn usage(&mut self) -> Usage {
        let living = self.descendants();
        Usage {
            time: living.iter().map(|process| process.time).sum(),
            memory_bytes: match living.as_slice() {
                [only] => only.memory_bytes,
                all => all.iter().filter_map(|process| share_of_memory(process.pid)).sum(),
            },
            processes: living.len(),
            is_ready: (!living.is_empty())
                .then(|| living.iter().any(|process| is_ready(process.pid))),
            deleted_bytes: deleted_bytes(&living),
        }
    }

    pub fn survivors(&mut self) -> Vec<i32> {
        self.strangers.clear();
        self.descendants().iter().map(|process| process.pid).collect()
    }

    fn descendants(&mut self) -> Vec<Process> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        let mut unplaced: Vec<Process> =
            pids.filter(|pid| !self.strangers.contains(pid)).filter_map(read).collect();

        let mut ours: Vec<Process> = Vec::new();
        let mut parents = HashSet::from([std::process::id() as i32]);
        while !parents.is_empty() {
            let children: Vec<Process> =
                unplaced.extract_if(.., |process| parents.contains(&process.parent)).collect();
            parents = children.iter().map(|child| child.pid).collect();
            ours.extend(children);
        }
        // One whose parent ended during the scan may be ours after all, and is read again.
        unplaced.sort_by_key(|process| process.pid);
        for process in unplaced {
            if process.parent == 0 || self.strangers.contains(&process.parent) {
                self.strangers.insert(process.pid);
            }
        }
        ours
    }
}

/// `R` is a thread that runs or waits for a processor. `D` is one that waits for a disk, which is the
/// machine's doing too.
fn is_ready(pid: i32) -> bool {
    let threads = procfs::process::Process::new(pid).and_then(|process| process.tasks());
    let mut states =
        threads.into_iter().flatten().filter_map(|thread| Some(thread.ok()?.stat().ok()?.state));
    states.any(|state| matches!(state, 'R' | 'D'))
}

/// Such a file takes up room on the disk, though no folder lists it.
fn deleted_bytes(processes: &[Process]) -> u64 {
    let open_in = |process: &Process| fs::read_dir(format!("/proc/{}/fd", process.pid));
    let entries = processes.iter().flat_map(open_in).flatten().flatten();
    let files = entries.filter_map(|entry| fs::metadata(entry.path()).ok());
    let deleted = files.filter(|file| file.is_file() && file.nlink() == 0);
    let sizes: HashMap<u64, u64> = deleted.map(|file| (file.ino(), file.len())).collect();
    sizes.values().sum()
}

fn share_of_memory(pid: i32) -> Option<u64> {
    let rollup = procfs::process::Process::new(pid).ok()?.smaps_rollup().ok()?;
    rollup.memory_map_rollup.iter().next()?.extension.map.get("Pss").copied()
}

fn read(pid: i32) -> Option<Process> {
    let stat = procfs::process::Process::new(pid).ok()?.stat().ok()?;
    let ticks = (stat.utime + stat.stime).saturating_add_signed(stat.cutime + stat.cstime);
    Some(Process {
        pid,
        parent: stat.ppid,
        time: Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()),
        memory_bytes: stat.rss * procfs::page_size(),
    })
}
