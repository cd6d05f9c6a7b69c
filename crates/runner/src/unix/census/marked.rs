//! On macOS and the BSDs, orphans go to the system, so a program's processes are told by a mark.
//!
//! The mark is an environment variable, which children inherit. A process is the program's if it
//! has the mark, if it was seen before, or if its parent is.

use std::collections::HashSet;
use std::ffi::OsString;
use std::io;
use std::process::Command;
use std::time::{Duration, SystemTime};

use sysinfo::{
    Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind,
};

use crate::policy::Usage;

const VARIABLE: &str = "MELTGRID_RUN";

pub struct Census {
    system: System,
    /// As `NAME=VALUE`.
    mark: OsString,
    seen: HashSet<Pid>,
}

impl Census {
    pub const ADOPTS_ORPHANS: bool = false;

    pub fn new() -> io::Result<Self> {
        Ok(Self { system: System::new(), mark: OsString::new(), seen: HashSet::new() })
    }

    pub fn begin(&mut self, command: &mut Command) {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let value = format!("{}-{}", std::process::id(), now.as_nanos());
        self.mark = format!("{VARIABLE}={value}").into();
        self.seen.clear();
        command.env(VARIABLE, value);
    }

    pub fn usage(&mut self) -> Usage {
        let living = self.living();
        let milliseconds = living.iter().map(|process| process.accumulated_cpu_time()).sum();
        Usage {
            time: Duration::from_millis(milliseconds),
            memory_bytes: living.iter().map(|process| process.memory()).sum(),
            processes: living.len(),
            is_ready: None,
            deleted_bytes: 0,
        }
    }

    pub fn survivors(&mut self) -> Vec<i32> {
        self.living().iter().map(|process| process.pid().as_u32() as i32).collect()
    }

    fn living(&mut self) -> Vec<&Process> {
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        let wanted = wanted.with_environ(UpdateKind::OnlyIfNotSet);
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let all = self.system.processes();
        let us = Pid::from_u32(std::process::id());
        // The number of one that has ended may go to a stranger.
        self.seen.retain(|pid| all.contains_key(pid));
        let is_new = |process: &&Process, seen: &HashSet<Pid>| {
            let is_child = process.parent().is_some_and(|pid| pid == us || seen.contains(&pid));
            !seen.contains(&process.pid()) && (is_child || process.environ().contains(&self.mark))
        };
        while let Some(process) = all.values().find(|process| is_new(process, &self.seen)) {
            self.seen.insert(process.pid());
        }
        let ours = self.seen.iter().map(|pid| &all[pid]);
        ours.filter(|process| process.status() != ProcessStatus::Zombie).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::process::Stdio;

    use super::*;

    #[test]
    fn an_orphan_is_found_and_measured() {
        const { assert!(!Census::ADOPTS_ORPHANS) };
        let (mut census, mut shell) = (Census::new().unwrap(), Command::new("sh"));
        shell.args(["-c", "(while :; do :; done) >/dev/null 2>&1 & echo $!"]);
        census.begin(shell.stdout(Stdio::piped()));
        let orphan = String::from_utf8(shell.output().unwrap().stdout).unwrap();
        let orphan: i32 = orphan.trim().parse().unwrap();

        let worked = (0..500).map(|_| census.usage()).find(|usage| {
            std::thread::sleep(Duration::from_millis(10));
            usage.time > Duration::from_millis(50)
        });
        let survivors = census.survivors();
        crate::platform::sys::kill(orphan);
        assert_eq!(survivors, [orphan]);
        assert!(worked.is_some_and(|usage| usage.memory_bytes > 0 && usage.processes == 1));
    }
}
