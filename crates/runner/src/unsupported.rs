//! Process control for platforms that have none. `Runner::start` refuses before any of it is used.

use std::io::{self, ErrorKind};
use std::process::{ChildStdout, Command};

use crate::runner::{Reply, Request};

pub fn become_supervisor() -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

pub fn supervise(_: &Request) -> io::Result<Reply> {
    Err(ErrorKind::Unsupported.into())
}

pub fn out_of_reach_of_ctrl_c(command: &mut Command) -> &mut Command {
    command
}

pub fn await_reply(_: &ChildStdout) -> io::Result<bool> {
    Err(ErrorKind::Unsupported.into())
}

pub fn link(_: &std::path::Path, _: &std::path::Path) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}
