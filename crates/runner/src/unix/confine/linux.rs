//! On Linux, Landlock guards the files, and a filter of system calls guards what Landlock leaves open.
//! Any user may have both, and all that the program starts inherits them.

use std::io;
use std::process::Command;

use super::files::Rules;
use super::{calls, powers};
use crate::confinement::access::Access;
use crate::request::Request;
use crate::unix::sys;

/// The command must be started by `starter`, which holds most of the filters.
pub fn command(request: &Request, access: &Access) -> io::Result<Command> {
    let rules = Rules::new(access, &request.input)?;
    let mut command = request.plain_command();
    sys::before_exec(&mut command, move || {
        sys::close_other_files_on_exec()?;
        powers::give_up()?;
        rules.enforce()?;
        calls::keep_to_own_processes(rules.guards_signals)
    });
    Ok(command)
}
