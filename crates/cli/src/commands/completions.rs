//! `meltgrid completions`: a script that teaches a shell the commands.

use anyhow::Result;
use clap::{Args, Command};
use clap_complete::Shell;

use crate::status::Status;
use crate::terminal::print_plain;

#[derive(Args)]
#[command(after_help = "\
Examples:
  source <(meltgrid completions bash)
  meltgrid completions fish > ~/.config/fish/completions/meltgrid.fish")]
pub struct Completions {
    /// The shell that will read it
    shell: Shell,
}

impl Completions {
    pub fn run(&self, mut command: Command) -> Result<Status> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "meltgrid", &mut script);
        print_plain(String::from_utf8_lossy(&script))?;
        Ok(Status::Fine)
    }
}
