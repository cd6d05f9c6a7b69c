//! On Linux, Landlock guards the files, and a filter of system calls guards what Landlock leaves open.
//! Any user may have both, and all that the program starts inherits them.

use std::io;
use std::process::Command;

use rustix::thread::{CapabilitySet, capabilities, set_capabilities};

use super::calls;
use super::files::Rules;
use crate::confinement::access::Access;
use crate::request::Request;
use crate::unix::sys;

/// The command must be started by `starter`, which holds most of the filters.
pub fn command(request: &Request, access: &Access) -> io::Result<Command> {
    let rules = Rules::new(access, &request.input)?;
    let mut command = request.plain_command();
    sys::before_exec(&mut command, move || {
        sys::close_other_files_on_exec()?;
        give_up_powers()?;
        rules.enforce()?;
        calls::keep_to_own_processes(rules.guards_signals)
    });
    Ok(command)
}

/// In a container the user is often root. It may still pass through other users' folders, where its tools may
/// lie, since Landlock guards the files whoever owns them.
fn give_up_powers() -> io::Result<()> {
    let mut powers = capabilities(None)?;
    powers.permitted &= CapabilitySet::DAC_OVERRIDE | CapabilitySet::DAC_READ_SEARCH;
    powers.effective &= powers.permitted;
    powers.inheritable = CapabilitySet::empty();
    Ok(set_capabilities(None, powers)?)
}
