//! The command, as its users run it. The `stress` tests need cc, c++, a JDK, python3, pypy3 and node.

mod export;
mod generate;
mod show;
mod solve;
mod support;
mod verify;

#[cfg(unix)]
mod stress {
    mod languages;
    mod limits;
    mod mistakes;
    mod session;
}
