//! The command, as its users run it. Tests that need more than Rust, cc and c++ are ignored.

mod export;
mod generate;
#[cfg(unix)]
mod grade;
mod show;
mod solve;
mod support;
mod verify;

#[cfg(unix)]
mod described {
    mod commands;
    mod examples;
}

#[cfg(unix)]
mod stress {
    mod findings;
    mod languages;
    mod limits;
    mod mistakes;
    mod session;
}
