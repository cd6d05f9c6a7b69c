//! Shows that confinement holds on this machine, before any program relies on it.

use std::net::{Ipv4Addr, TcpListener};
use std::os::unix::net::UnixListener;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use super::access::Room;
use super::attempts::{DONE, FLAG};
use super::setting::Confinement;
use crate::request::Request;
use crate::temporary::temporary_folder;
use crate::{Error, Limits, Runner, environment};

/// The probe needs a millisecond, and must not fail just because the machine is busy.
const LIMITS: Limits = Limits::new(Duration::from_secs(30), 1024);
const STACK_BYTES: u64 = 8 << 20;

/// Starts a process as a program would be started, and says why confinement does not hold, if it does not.
pub fn fault(confinement: &Confinement) -> Result<Option<String>, Error> {
    let closed = temporary_folder()?;
    let file = closed.path().join("file");
    fs::write(&file, "closed")?;
    // A machine may have no network at all, and the path of a socket may be too long. One of the two will do.
    let socket = closed.path().join("socket");
    let on_the_socket = UnixListener::bind(&socket);
    let on_a_port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0));
    let port = match (&on_a_port, &on_the_socket) {
        (Ok(listener), _) => listener.local_addr()?.port().to_string(),
        (Err(_), Ok(_)) => String::new(),
        (Err(cause), Err(_)) => return Ok(Some(format!("the probe cannot listen: {cause}"))),
    };

    let mut runner = Runner::start(None, Default::default())?;
    let work = runner.work_folder()?;
    let own: PathBuf = env::current_exe()?;
    let request = Request {
        command: vec![own.clone().into(), FLAG.into(), file.into(), socket.into(), port.into()],
        environment: environment::clean(&work),
        input: runner.save_input(b"input")?.into(),
        limits: LIMITS,
        stack_bytes: STACK_BYTES,
        interruption: None,
        access: Some(confinement.access(&[own], &work, Room::FOR_A_RUN)),
        folder: Some(work.into()),
    };
    let outcome = match runner.exchange(&request) {
        Err(Error::Start { cause, .. }) => return Ok(Some(cause)),
        other => other?,
    };
    Ok(match outcome.stdout.lines().next() {
        Some(DONE) => None,
        Some(fault) => Some(format!("a confined probe {fault}")),
        None => Some(format!(
            "a confined probe did not run: {}",
            outcome.last_words().unwrap_or("it gave no reason")
        )),
    })
}
