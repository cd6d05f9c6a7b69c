//! Finds our living descendants in `/proc`. Where there is no `/proc`, it finds none.

use std::collections::HashSet;
use std::fs;
use std::time::Duration;

pub struct Process {
    pub pid: i32,
    parent: i32,
    /// With that of the children it has collected.
    pub time: Duration,
    pub memory_bytes: u64,
}

/// Lasts for one run, in which a stranger's process stays a stranger and is read only once.
#[derive(Default)]
pub struct Census {
    strangers: HashSet<i32>,
}

impl Census {
    pub fn descendants(&mut self) -> Vec<Process> {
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

/// The memory of all the processes together. A page that several of them share counts once.
pub fn memory_bytes(processes: &[Process]) -> u64 {
    match processes {
        [only] => only.memory_bytes,
        _ => processes.iter().filter_map(|process| share_of_memory(process.pid)).sum(),
    }
}

#[cfg(target_os = "linux")]
fn share_of_memory(pid: i32) -> Option<u64> {
    let rollup = procfs::process::Process::new(pid).ok()?.smaps_rollup().ok()?;
    rollup.memory_map_rollup.iter().next()?.extension.map.get("Pss").copied()
}

#[cfg(not(target_os = "linux"))]
fn share_of_memory(_pid: i32) -> Option<u64> {
    None
}

#[cfg(target_os = "linux")]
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

#[cfg(not(target_os = "linux"))]
fn read(_pid: i32) -> Option<Process> {
    None
}
