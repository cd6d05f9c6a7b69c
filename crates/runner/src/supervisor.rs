//! The small process that starts programs: one request and one reply for each run, as lines of JSON.

use std::fs::File;
use std::io::{self, ErrorKind, PipeReader, Write};
use std::process::Child;

use crate::Outcome;
use crate::capture::Capture;
use crate::platform::Supervisor;
use crate::policy::Exit;
use crate::request::{Execution, Failure, Reply, Request};

pub const FLAG: &str = "--meltgrid-supervisor";

/// Does the work of a supervisor or of a probe and exits, if a [`Machine`](crate::Machine) or a
/// [`Confinement`](crate::Confinement) started this process. Otherwise it returns.
pub fn serve_if_supervisor() {
    #[cfg(unix)]
    crate::confinement::attempts::make_if_asked();
    if is_supervisor() {
        std::process::exit(if serve().is_ok() { 0 } else { 2 });
    }
}

pub fn is_supervisor() -> bool {
    std::env::args_os().nth(1).is_some_and(|argument| argument == FLAG)
}

fn serve() -> io::Result<()> {
    let mut supervisor = Supervisor::new()?;
    for line in io::stdin().lines() {
        let request: Request = serde_json::from_str(&line?)?;
        let reply: Reply = match start(&mut supervisor, &request) {
            Ok((child, pipes)) => outcome(supervisor.follow(&request, child, pipes)?),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Err(Failure::NotStarted("not found".into()))
            }
            Err(error) => Err(Failure::NotStarted(error.to_string())),
        };
        writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)?;
    }
    Ok(())
}

/// The command holds the pipes' other ends, so they can close only when it is dropped.
fn start(supervisor: &mut Supervisor, request: &Request) -> io::Result<(Child, [PipeReader; 2])> {
    let (stdout, stdout_end) = io::pipe()?;
    let (stderr, stderr_end) = io::pipe()?;
    let mut command = supervisor.command(request)?;
    command.env_clear().envs(request.environment.iter().cloned());
    command.stdin(File::open(&request.input)?).stdout(stdout_end).stderr(stderr_end);
    if let Some(folder) = &request.folder {
        command.current_dir(folder);
    }
    Ok((supervisor.spawn(command, request)?, [stdout, stderr]))
}

fn outcome(Execution { stopped, exit, exit_code, meter, outputs }: Execution) -> Reply {
    let exit = if outputs[0].overflowed() { Exit::TooMuchOutput } else { exit };
    let exit_code = exit_code.filter(|_| stopped.is_none() && !outputs[0].overflowed());
    let [stdout, stderr] = outputs.map(Capture::into_text);
    let ending = stopped
        .unwrap_or_else(|| meter.ending(exit))
        .map_err(|cause| Failure::Disturbed(cause.into()))?;
    let mut outcome = Outcome::new(ending, stdout);
    outcome.stderr = stderr;
    outcome.exit_code = exit_code;
    outcome.time = meter.time;
    outcome.memory_bytes = meter.peak_memory_bytes;
    Ok(outcome)
}
