//! On macOS, `sandbox-exec` binds itself to a profile and then turns into the program.
//!
//! The paths are parameters of the profile, so no name can be read as a part of it.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::process::Command;

use crate::confinement::access::Access;
use crate::request::Request;

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";

/// The loader reads the root folder as it starts. The settings under `kern.proc` would show other processes.
const COMMON_RULES: &str = r#"(version 1)
(deny default)
(allow process-fork)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.proc"))
(allow file-read-metadata)
(allow file-read* (literal "/"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
(allow file-read* file-write* (subpath (param "SCRATCH")))
"#;

pub fn command(request: &Request, access: &Access) -> io::Result<Command> {
    if cfg!(not(target_os = "linux")) && !Path::new(SANDBOX_EXEC).exists() {
        return Err(io::Error::other("this system has neither Landlock nor sandbox-exec"));
    }
    let mut command = Command::new(SANDBOX_EXEC);
    let mut profile = String::from(COMMON_RULES);
    command.arg(parameter("SCRATCH", &access.scratch)?);
    for (index, path) in access.readable.iter().chain([&request.input]).enumerate() {
        let name = format!("READABLE_{index}");
        command.arg(parameter(&name, path)?);
        profile += &format!(
            "(allow file-read* file-map-executable process-exec (subpath (param \"{name}\")))\n"
        );
    }
    command.arg("-p").arg(profile).arg("--").args(&request.command);
    Ok(command)
}

#[cfg(not(target_os = "linux"))]
pub fn spawn(mut command: Command) -> io::Result<std::process::Child> {
    command.spawn()
}

/// The system compares real paths, and the temporary folder lies behind a link.
fn parameter(name: &str, path: &OsStr) -> io::Result<OsString> {
    let mut word = OsString::from(format!("-D{name}="));
    word.push(Path::new(path).canonicalize()?);
    Ok(word)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::Limits;
    use crate::confinement::access::Room;

    #[test]
    fn a_path_is_real_and_stays_out_of_the_profile() {
        let folder = tempfile::Builder::new().prefix("\")(allow default)").tempdir().unwrap();
        let real = folder.path().canonicalize().unwrap();
        let link = real.join("link");
        std::os::unix::fs::symlink(&real, &link).unwrap();
        let access =
            Access { readable: vec!["/usr".into()], scratch: link.into(), room: Room::FOR_A_RUN };
        let request = Request {
            command: vec!["-program".into()],
            environment: Vec::new(),
            folder: None,
            input: "/dev/null".into(),
            limits: Limits::new(Duration::ZERO, 1),
            stack_bytes: 0,
            interruption: None,
            access: None,
        };
        let command = command(&request, &access).unwrap();
        let words = Vec::from_iter(command.get_args().map(|word| word.to_str().unwrap()));
        let scratch = format!("-DSCRATCH={}", real.display());
        assert_eq!(words[..4], [&scratch, "-DREADABLE_0=/usr", "-DREADABLE_1=/dev/null", "-p"]);
        assert!(words[4].contains("READABLE_1") && !words[4].contains("allow default"));
        assert_eq!(words[5..], ["--", "-program"]);
    }
}
