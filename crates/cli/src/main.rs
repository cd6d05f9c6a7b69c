//! The `meltgrid` command.

mod commands;
mod heap;
mod input;
mod options;
mod puzzles;
mod report;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::{Cli, Status};

fn main() -> ExitCode {
    let status = Cli::parse().run().unwrap_or_else(|error| {
        report::error(&error);
        Status::Unable
    });
    status.into()
}
