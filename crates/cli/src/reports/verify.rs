//! What `verify` says of one input.

use anyhow::Result;
use meltgrid_judge::excerpt;
use meltgrid_report::style::{BAD, FAINT, GOOD, duration, styled};
use meltgrid_verify::task::agreement::{Comparison, Run};
use meltgrid_verify::task::{Facts, Recorded};
use serde_json::{Value, json};

use crate::diagnostics::MalformedInput;
use crate::terminal::say;

/// What every report on a puzzle without proofs ends with.
pub const NO_PROOF: &str = "this problem has two solvers, and no proof";

const LEAST_NAME_WIDTH: usize = 10;

pub struct Checked {
    pub comparison: Comparison,
    pub recorded: Vec<Recorded>,
    pub warnings: Vec<String>,
}

impl Checked {
    pub fn is_ok(&self) -> bool {
        self.comparison
            .agreed()
            .is_some_and(|answer| self.recorded.iter().all(|it| it.is(&answer.output)))
    }

    /// In a mismatch, the solvers agree with each other but not with a recorded answer.
    fn status(&self) -> &'static str {
        match self.comparison.agreed() {
            None => "disagreement",
            Some(_) if self.is_ok() => "ok",
            Some(_) => "mismatch",
        }
    }

    pub fn print(&self, name: &str) -> Result<()> {
        let status = styled(if self.is_ok() { GOOD } else { BAD }, self.status());
        say!("{status} {name} ({})", self.comparison.input.size())?;
        let time = |run: &Run| styled(FAINT, format!("{:>10}", duration(run.time)));
        let longest_name = self.comparison.runs.iter().map(|run| run.solver.len()).max();
        let width = longest_name.unwrap_or(0).max(LEAST_NAME_WIDTH);
        let line = |who: &str, answer: &str, remark: &str| {
            let answer = excerpt(answer).replace('\n', &format!("\n  {:width$} ", ""));
            say!("  {who:width$} {answer:6} {remark}")
        };
        for run in &self.comparison.runs {
            match &run.answer {
                Ok(answer) => line(&run.solver, &answer.detail, &time(run))?,
                Err(message) => line(&run.solver, &format!("panicked: {message}"), &time(run))?,
            }
        }
        if let Some(run) = &self.comparison.proof {
            match &run.answer {
                Ok(answer) => line(
                    "proof",
                    &answer.detail,
                    &format!("{}  {}", time(run), styled(GOOD, "checked")),
                )?,
                Err(why) => {
                    line("proof", "-", &format!("{}  {}: {why}", time(run), styled(BAD, "failed")))?
                }
            }
        }
        for Recorded { name, text } in &self.recorded {
            line("expected", text, &styled(FAINT, format!("in {name}")))?;
        }
        Ok(())
    }

    pub fn json(&self, facts: &Facts, path: Option<String>) -> Value {
        let mut json = json!({ "path": path, "status": self.status(), "warnings": self.warnings });
        add_answers(&mut json, facts, &self.comparison);
        if self.comparison.proof.is_some() {
            let recorded =
                |it: &Recorded| json!({ "path": it.name, "answer": answer(facts, &it.text) });
            json["expected"] = self.recorded.iter().map(recorded).collect();
            json["proof"] = json!(proof(&self.comparison));
        } else {
            json["expected"] = json!(self.recorded.first().map(|it| it.text.trim()));
        }
        json
    }
}

/// With a proof, JSON lists every solver. Without one there are just two, which have a field each.
pub fn add_answers(json: &mut Value, facts: &Facts, comparison: &Comparison) {
    let output = |run: &Run| Some(answer(facts, &run.answer.as_ref().ok()?.output));
    if comparison.proof.is_none() {
        json["answer"] = json!(comparison.runs.last().and_then(output));
        json["oracle"] = json!(comparison.of_the_oracle().and_then(output));
        return;
    }
    let solver = |run: &Run| {
        json!({
            "name": run.solver,
            "answer": output(run),
            "detail": run.answer.as_ref().map_or_else(|panic| panic, |answer| &answer.detail),
            "seconds": run.time.as_secs_f64(),
        })
    };
    json["answer"] = json!(comparison.agreed().map(|agreed| answer(facts, &agreed.output)));
    json["solvers"] = comparison.runs.iter().map(solver).collect();
}

/// A number if the puzzle's answers always are, and otherwise text.
pub fn answer(facts: &Facts, output: &str) -> Value {
    match output.parse::<u32>() {
        Ok(number) if facts.answer_is_a_number => json!(number),
        _ => json!(output),
    }
}

pub fn proof(comparison: &Comparison) -> &'static str {
    if comparison.proof.as_ref().is_some_and(|proof| proof.answer.is_ok()) {
        "checked"
    } else {
        "failed"
    }
}

pub fn unreadable(path: Option<String>, error: &anyhow::Error) -> Value {
    let fault = error.downcast_ref::<MalformedInput>().map(|input| &input.fault);
    let error = json!({
        "message": format!("{error:#}"),
        "rule": fault.map(|fault| fault.rule.name()),
        "line": fault.map(|fault| fault.place.line),
        "column": fault.map(|fault| fault.place.column),
    });
    json!({ "path": path, "status": "error", "error": error })
}
