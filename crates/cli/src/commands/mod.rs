//! The command line: one file per command.

mod completions;
mod export;
mod generate;
mod grade;
mod init;
mod list;
mod show;
mod solve;
mod stress;
mod validate;
mod verify;
mod verify_random;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::status::Status;

/// Solves, verifies and stress-tests grid-melting puzzles.
#[derive(Parser)]
#[command(
    version,
    propagate_version = true,
    after_help = "\
Examples:
  meltgrid solve swans lake.in          print the answer
  meltgrid verify iceberg tests/        compare all solvers on every .in file
  meltgrid stress swans Main.java       find the smallest input that breaks a program
  meltgrid stress 7569 Main.java        the same for any problem of `meltgrid list`
  meltgrid grade swans submissions/     grade a class
  meltgrid init sample.in > p.toml      describe any other grid puzzle, for stress
  meltgrid show swans lake.in           watch it melt
  meltgrid export cheese tests          write a test set

Exit status: 0 all is well, 1 the check found something, 2 the job could not be done."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Verify(verify::Verify),
    Validate(validate::Validate),
    Gen(generate::Generate),
    List(list::List),
    Init(init::Init),
    Stress(stress::Stress),
    Grade(grade::Grade),
    Show(show::Show),
    Export(export::Export),
    Completions(completions::Completions),
}

impl Cli {
    pub fn run(self) -> Result<Status> {
        match self.command {
            Command::Solve(command) => command.run(),
            Command::Verify(command) => command.run(),
            Command::Validate(command) => command.run(),
            Command::Gen(command) => command.run(),
            Command::List(command) => command.run(),
            Command::Init(command) => command.run(),
            Command::Stress(command) => command.run(),
            Command::Grade(command) => command.run(),
            Command::Show(command) => command.run(),
            Command::Export(command) => command.run(),
            Command::Completions(command) => command.run(Self::command()),
        }
    }
}
