//! A described puzzle's reference and validator, and how far they can be relied on.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use crate::problem::Batch;
use crate::session::Judged;
use crate::{Case, Ending, Error, FaultKind, HelperFault, Host, Limits, Outcome, Problem, Role};

/// The validator is judged after this many generated inputs, of which it must allow one in fifty.
const VALIDATOR_TRIAL: u64 = 150;
/// A reference that is too slow for this many cells has hung, unless a large number explains it.
const TINY_AREA: usize = 9;
const SMALL_WEIGHT: u64 = 100;
/// An answer that is about to be held against a program is asked for again, this often or this long.
const RERUNS: u32 = 20;
const RERUN_TIME: Duration = Duration::from_millis(1500);

/// Whether a validator that ran to its end accepted its input.
pub fn accepts(validator: &Outcome) -> bool {
    validator.ending == Ending::Finished || validator.exit_code == Some(42)
}

pub struct Helpers<'a, P: Problem, H> {
    problem: &'a P,
    host: &'a H,
    limits: Limits,
    /// The area and weight of each input that was too much for the reference.
    too_costly: RefCell<Vec<(usize, u64)>>,
    generated: Cell<u64>,
    refused: Cell<u64>,
    last_refusal: RefCell<Option<(P::Input, Outcome)>>,
}

impl<'a, P: Problem, H: Host> Helpers<'a, P, H> {
    pub fn new(problem: &'a P, host: &'a H, limits: Limits) -> Self {
        let (generated, refused) = Default::default();
        Self {
            problem,
            host,
            limits,
            too_costly: RefCell::default(),
            generated,
            refused,
            last_refusal: RefCell::default(),
        }
    }

    /// Holds both helpers to the samples.
    pub async fn check_samples(&self) -> Judged<(), H> {
        for Case { origin, make, recorded, .. } in self.problem.cases(Batch::Samples, 0) {
            let Some(input) = make() else { continue };
            if let Some(outcome) = self.refusal(&input).await? {
                return Err(self.fault(
                    FaultKind::ValidatorRefusesSample { name: origin.name },
                    &input,
                    outcome,
                ));
            }
            if let Some(answer) = self.check_recorded(&input, recorded).await? {
                self.ask_again(&input, &answer).await?;
            }
        }
        Ok(())
    }

    /// Makes a case's input, unless the validator refuses it.
    pub async fn admit(&self, case: Case<P::Input>) -> Judged<Option<P::Input>, H> {
        let Some(input) = (case.make)() else { return Ok(None) };
        let refusal = self.refusal(&input).await?;
        let is_valid = refusal.is_none();
        if !case.is_given {
            self.generated.update(|count| count + 1);
            if let Some(outcome) = refusal {
                self.refused.update(|count| count + 1);
                if crate::is_small(case.origin.size) || self.last_refusal.borrow().is_none() {
                    self.last_refusal.replace(Some((input.clone(), outcome)));
                }
            }
            if self.generated.get() == VALIDATOR_TRIAL {
                self.check_validator()?;
            }
        }
        if is_valid && case.recorded.is_some() {
            self.check_recorded(&input, case.recorded).await?;
        }
        Ok(is_valid.then_some(input))
    }

    /// Fails if the validator has allowed too few generated inputs to say anything by.
    pub fn check_validator(&self) -> Judged<(), H> {
        let (tried, refused) = (self.generated.get(), self.refused.get());
        match self.last_refusal.borrow().clone() {
            Some((input, outcome)) if 50 * (tried - refused) < tried => Err(self.fault(
                FaultKind::ValidatorRefusesNearlyAll { refused, tried },
                &input,
                outcome,
            )),
            _ => Ok(()),
        }
    }

    /// How many generated inputs the validator has refused.
    pub fn refused(&self) -> u64 {
        self.refused.get()
    }

    /// The validator's run, if it refuses the input.
    pub async fn refusal(&self, input: &P::Input) -> Judged<Option<Outcome>, H> {
        if !self.problem.has_validator() {
            return Ok(None);
        }
        let outcome = self.run(Role::Validator, input).await?;
        match outcome.ending {
            _ if accepts(&outcome) => Ok(None),
            Ending::Crashed(_) => Ok(Some(outcome)),
            _ => Err(self.fault(FaultKind::ValidatorHangs, input, outcome)),
        }
    }

    /// The reference's answer; `None` if it is too slow for such an input.
    pub async fn answer(&self, input: &P::Input) -> Judged<Option<String>, H> {
        let (area, weight) = (self.problem.size(input).area(), self.problem.weight(input));
        let is_tiny = area <= TINY_AREA.max(self.problem.smallest_size().area());
        // Each time-out is a long wait, so the next try is at half the size at most.
        let is_as_costly = |&(slow_area, slow_weight): &(usize, u64)| {
            2 * area > slow_area && weight >= slow_weight / 2
        };
        if self.too_costly.borrow().iter().any(is_as_costly) && !(is_tiny && weight <= SMALL_WEIGHT)
        {
            return Ok(None);
        }
        let outcome = self.run(Role::Reference, input).await?;
        match outcome.ending {
            Ending::Finished => Ok(Some(outcome.stdout.trim().into())),
            Ending::OutOfTime | Ending::OutOfMemory if is_tiny && weight <= SMALL_WEIGHT => {
                Err(self.fault(FaultKind::ReferenceHangs, input, outcome))
            }
            Ending::OutOfTime | Ending::OutOfMemory => {
                self.too_costly.borrow_mut().push((area, weight));
                Ok(None)
            }
            _ => Err(self.fault(FaultKind::ReferenceCrashes, input, outcome)),
        }
    }

    /// Makes sure of an answer before it is held against a program.
    pub async fn vouch_for(&self, input: &P::Input, answer: &str) -> Judged<(), H> {
        let deadline = self.host.elapsed() + RERUN_TIME;
        for _ in (0..RERUNS).take_while(|&done| done == 0 || self.host.elapsed() < deadline) {
            self.ask_again(input, answer).await?;
        }
        Ok(())
    }

    pub async fn ask_again(&self, input: &P::Input, answer: &str) -> Judged<(), H> {
        match self.answer(input).await? {
            Some(again) if !same_tokens(&again, answer) => {
                let kind = FaultKind::ReferenceUnstable { earlier: answer.into() };
                Err(self.fault(kind, input, Outcome::new(Ending::Finished, again)))
            }
            _ => Ok(()),
        }
    }

    async fn check_recorded(
        &self,
        input: &P::Input,
        recorded: Option<(String, String)>,
    ) -> Judged<Option<String>, H> {
        match (self.answer(input).await?, recorded) {
            (Some(answer), Some((name, recorded))) if !same_tokens(&answer, &recorded) => {
                self.vouch_for(input, &answer).await?;
                let kind = FaultKind::ReferenceContradicts { name, recorded };
                Err(self.fault(kind, input, Outcome::new(Ending::Finished, answer)))
            }
            (answer, _) => Ok(answer),
        }
    }

    async fn run(&self, role: Role, input: &P::Input) -> Judged<Outcome, H> {
        let mut limits = self.limits;
        limits.output_bytes += self.problem.output_room(self.problem.size(input));
        self.host.run(role, input.to_string(), limits).await.map_err(Error::Host)
    }

    fn fault(&self, kind: FaultKind, input: &P::Input, outcome: Outcome) -> Error<H::Error> {
        Error::Helper(Box::new(HelperFault {
            kind,
            input: input.to_string(),
            size: self.problem.size(input),
            outcome,
        }))
    }
}

fn same_tokens(first: &str, second: &str) -> bool {
    first.split_ascii_whitespace().eq(second.split_ascii_whitespace())
}
