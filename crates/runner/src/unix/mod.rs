//! Process control on Unix.

mod census;
mod confine;
mod fullness;
mod run;
mod sys;

use std::fs::{self, Permissions};
use std::io::{self, PipeReader};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};

use rustix::process::{Resource, getrlimit};

use self::census::Census;
use self::run::Run;
use crate::request::{Execution, Request};

/// Lets the owner read, write and run a file, or enter a folder.
pub fn open_to_its_owner(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, Permissions::from_mode(0o700))
}

/// Ctrl-C goes to the terminal's foreground group. The supervisor must outlive it to clean up.
pub fn out_of_reach_of_ctrl_c(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// The most stack that a program can be given, if there is a limit. On macOS it is 65,520 KB.
pub fn stack_ceiling(_executable: &Path) -> Option<u64> {
    getrlimit(Resource::Stack).maximum
}

/// Whether programs inherit a limit under which they can run out of memory before the judge's.
pub fn limits_address_space() -> bool {
    [Resource::As, Resource::Data].into_iter().any(|kind| getrlimit(kind).current.is_some())
}

pub struct Supervisor(Census);

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        sys::fix_addresses();
        Census::new().map(Self)
    }

    pub fn command(&self, request: &Request) -> io::Result<Command> {
        match &request.access {
            Some(access) => confine::command(request, access),
            None => Ok(request.plain_command()),
        }
    }

    pub fn spawn(&mut self, mut command: Command, request: &Request) -> io::Result<Child> {
        sys::limit(&mut command, request);
        self.0.begin(&mut command);
        command.process_group(0);
        if request.access.is_some() { confine::spawn(command) } else { command.spawn() }
    }

    pub fn follow(
        &mut self,
        request: &Request,
        child: Child,
        pipes: [PipeReader; 2],
    ) -> io::Result<Execution> {
        Run::follow(&mut self.0, request, child.id() as i32, pipes)
    }
}
