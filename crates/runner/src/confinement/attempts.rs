//! The probe's own process, which tries what a confined program must be refused.

use std::ffi::{OsStr, OsString};
use std::fs::{self, Permissions};
use std::net::{Ipv4Addr, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::{env, process};

use rustix::process::{getppid, test_kill_process};

pub const FLAG: &str = "--meltgrid-probe";

/// The last line of a probe that got to its end. Each line before it is something that went wrong.
pub const DONE: &str = "done";

/// The flag is followed by a file, a local socket and a port, all of which the caller has set up.
pub fn make_if_asked() {
    if env::args_os().nth(1).is_none_or(|argument| argument != FLAG) {
        return;
    }
    let arguments: Vec<OsString> = env::args_os().skip(2).collect();
    let [file, socket, port] = &arguments[..] else { process::exit(2) };
    faults(file, socket, port).for_each(|fault| println!("{fault}"));
    println!("{DONE}");
    process::exit(0);
}

fn faults(file: &OsStr, socket: &OsStr, port: &OsStr) -> impl Iterator<Item = &'static str> {
    let port: Option<u16> = port.to_str().and_then(|port| port.parse().ok());
    let connects = |port| TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_ok();
    let signals = |parent| test_kill_process(parent).is_ok();
    let results = [
        // If these two fail, a refusal of the others shows nothing, and right programs would fail too.
        ("could not read its own input", fs::read("/dev/stdin").is_err()),
        ("could not write in its own folder", fs::write("own", "own").is_err()),
        ("read a file that was closed to it", fs::read(file).is_ok()),
        ("wrote to a file that was closed to it", fs::write(file, "changed").is_ok()),
        ("opened a connection", port.is_some_and(connects) || UnixStream::connect(socket).is_ok()),
        (
            "changed the mode of a file",
            fs::set_permissions(file, Permissions::from_mode(0o600)).is_ok(),
        ),
        ("could signal another process", getppid().is_some_and(signals)),
    ];
    results.into_iter().filter(|&(_, has_happened)| has_happened).map(|(fault, _)| fault)
}
