//! A `main` that forgets `serve_if_supervisor` gets an error where it would have started one more
//! copy of itself.

use std::process::Command;

use meltgrid_runner::Machine;

/// Set for the copy that this test starts. A copy of that copy finds its flag alone.
const FIRST_COPY: &str = "first-copy";

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["--meltgrid-supervisor"] | ["--list", ..] => {}
        ["--meltgrid-supervisor", FIRST_COPY] => {
            let refusal = Machine::start(Some(1), None, |_, _| ()).err().unwrap().to_string();
            assert!(refusal.contains("must begin with"), "{refusal}");
        }
        _ => {
            let mut copy = Command::new(std::env::current_exe().unwrap());
            assert!(copy.args(["--meltgrid-supervisor", FIRST_COPY]).status().unwrap().success());
        }
    }
}
