//! `meltgrid list`: the problems that need no puzzle file.

use anyhow::Result;
use clap::Args;
use meltgrid_report::style::padded;
use meltgrid_verify::task::{Answers, Facts, Task};
use serde_json::json;

use crate::puzzles;
use crate::status::Status;
use crate::terminal::{print_json, say};

#[derive(Args)]
#[command(after_help = "\
Examples:
  meltgrid list
  meltgrid init 7569        print that problem's rules and limits")]
pub struct List {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(&self) -> Result<Status> {
        let mut problems = Vec::from_iter(puzzles::all().map(Task::facts));
        problems.sort_by_key(|facts| facts.number);
        if self.json {
            let entry = |facts: &Facts| {
                json!({
                    "number": facts.number,
                    "title": facts.title,
                    "korean_title": facts.korean_title,
                    "name": own_name(facts),
                    "proven": facts.answers == Answers::Proven,
                })
            };
            print_json(json!({ "problems": Vec::from_iter(problems.into_iter().map(entry)) }))?;
            return Ok(Status::Fine);
        }
        let width = problems.iter().map(|facts| facts.title.len()).max().unwrap_or(0) + 2;
        for facts in problems {
            let number = facts.number.unwrap_or_default();
            let name =
                own_name(facts).map_or(String::new(), |name| format!("  (also `{name}`; proven)"));
            say!("{number:>5}  {}{}{name}", padded(&facts.title, width), facts.korean_title)?;
        }
        say!(
            "\nAnswers that are not proven come from two solvers that agree, a naive one and a fast one."
        )?;
        Ok(Status::Fine)
    }
}

/// Most problems are called by their number alone.
fn own_name(facts: &Facts) -> Option<&str> {
    facts.name.parse::<u32>().is_err().then_some(&facts.name)
}
