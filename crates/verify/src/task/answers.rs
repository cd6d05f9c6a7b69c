//! What is the expected answer, and how sure are we?

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::interface::{Answer, ORACLE, Solver, Task};
use crate::cases::Input;

/// What an expected answer rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    Proven,
    /// The proof was refused, which is a fault of ours, so the answer is the oracle's.
    OracleAlone,
    TwoSolvers,
    /// The input is too large for the oracle.
    OneSolver,
    /// It comes from a user's program.
    Reference,
}

#[derive(Debug, thiserror::Error)]
#[error("meltgrid's own two solvers disagree on this input; please report it\n\n{0}")]
pub struct SolversDisagree(Input);

/// The output to judge a program by; `None` if that takes a run of the reference.
pub fn expected(task: &dyn Task, input: &Input) -> Option<String> {
    let answer = match proof(task, input) {
        Some(Ok(proven)) => Some(proven),
        Some(Err(_)) => by_the_oracle(task, input),
        None => by_the_fastest(task, input),
    };
    Some(answer?.output)
}

/// How far the [`expected`] answer can be trusted. This may ask the oracle, so it is kept for the
/// answers that are held against someone.
pub fn certainty(task: &dyn Task, input: &Input) -> Result<Certainty, SolversDisagree> {
    if let Some(proof) = proof(task, input) {
        return Ok(if proof.is_ok() { Certainty::Proven } else { Certainty::OracleAlone });
    }
    if task.facts().has_reference() {
        return Ok(Certainty::Reference);
    }
    match by_the_oracle(task, input) {
        None => Ok(Certainty::OneSolver),
        naive if naive == by_the_fastest(task, input) => Ok(Certainty::TwoSolvers),
        Some(_) => Err(SolversDisagree(input.clone())),
    }
}

pub fn by_the_fastest(task: &dyn Task, input: &Input) -> Option<Answer> {
    task.solve(task.solvers().pop()?, input, &mut |_| ())
}

fn by_the_oracle(task: &dyn Task, input: &Input) -> Option<Answer> {
    task.solve(Solver::named(ORACLE), input, &mut |_| ())
}

/// A panic on the way to a proof counts as a refusal.
pub(super) fn proof(task: &dyn Task, input: &Input) -> Option<Result<Answer, String>> {
    caught(|| task.prove(input)).unwrap_or_else(|panic| Some(Err(panic)))
}

/// The result of a call, or the message of its panic.
pub(crate) fn caught<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(call)).map_err(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let literal = payload.downcast_ref::<&str>().copied();
        formatted.or(literal).unwrap_or("no message").to_owned()
    })
}
