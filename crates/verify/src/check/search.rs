//! The search behind every check: planned cases, then bred ones, and then shrinking.

use super::Check;
use super::watchdog::Watchdog;
use crate::cases::Shrinker;
use crate::cases::vary::{Answer, Child, Editor, Pool};
use crate::task::answers::caught;
use crate::task::{Case, Input, Task, choice};

/// Breeding starts from this many random inputs, with sides up to the second number.
const FOUNDERS: u64 = 200;
const FOUNDERS_SIDE: usize = 16;

/// The inputs to try, besides the tiny ones.
pub struct Plan<'a> {
    pub task: &'a dyn Task,
    /// For the first and the second half of the random cases.
    pub longest_sides: [usize; 2],
    pub large: Vec<Case>,
}

/// A solver with answers of type `A`, and what it is held to.
pub struct Subject<'a, A> {
    pub reference: &'a mut dyn FnMut(&Input) -> A,
    pub solver: &'a mut dyn FnMut(&Input) -> A,
    /// Says what a right answer counts as, in the breeding towards rare ones.
    pub niche: &'a mut dyn FnMut(A) -> Answer,
}

pub struct Failure<A> {
    pub input: Input,
    pub expected: A,
    /// The solver's answer, or the message of its panic.
    pub got: Result<A, String>,
    /// The case that failed first, or that the failing one was bred from.
    pub origin: Case,
}

/// Runs the solver on an input that came from a case.
type Attempt<'a, A> = dyn FnMut(&Input, &Case) -> Result<A, Box<Failure<A>>> + 'a;

impl Check {
    pub(super) fn search<A: PartialEq>(
        self,
        plan: Plan,
        subject: Subject<A>,
    ) -> Result<(), Box<Failure<A>>> {
        let task = plan.task;
        let watchdog = Watchdog::start(self.patience);
        let mut attempt = |input: &Input, origin: &Case| {
            let expected = (subject.reference)(input);
            let got = watchdog.watching(task, input, origin, || caught(|| (subject.solver)(input)));
            if got.as_ref() == Ok(&expected) {
                return Ok(expected);
            }
            Err(Box::new(Failure { input: input.clone(), expected, got, origin: origin.clone() }))
        };
        on_large_stack(|| {
            self.try_planned(plan, &mut attempt)
                .and_then(|()| self.try_bred(task, &mut attempt, subject.niche))
                .map_err(|failure| shrunk(task, failure, &mut attempt))
        })
    }

    fn try_planned<A>(self, plan: Plan, attempt: &mut Attempt<A>) -> Result<(), Box<Failure<A>>> {
        let random = (0..self.cases).map(|index| {
            let longest_side = plan.longest_sides[usize::from(index >= self.cases / 2)];
            Case::drawn(choice::random(plan.task, self.seed, index, longest_side))
        });
        let mut has_tried_any = false;
        for case in choice::tiny(plan.task, self.seed).into_iter().chain(random).chain(plan.large) {
            if let Some(input) = choice::input_of(plan.task, &case) {
                attempt(&input, &case)?;
                has_tried_any = true;
            }
        }
        assert!(has_tried_any, "the further rule refuses every board");
        Ok(())
    }

    fn try_bred<A>(
        self,
        task: &dyn Task,
        attempt: &mut Attempt<A>,
        niche: &mut dyn FnMut(A) -> Answer,
    ) -> Result<(), Box<Failure<A>>> {
        let mut pool = Pool::new(Editor::new(task.form(None)), self.seed);
        let founders = self.cases.min(FOUNDERS) as usize;
        for case in choice::random_cases(task, self.seed, 0, FOUNDERS_SIDE).take(founders) {
            if let Some(input) = choice::input_of(task, &case) {
                let answer = attempt(&input, &case)?;
                pool.admit(&Child::founder(input, case), niche(answer));
            }
        }
        for _ in 0..self.cases {
            if let Some(child) = pool.breed() {
                let answer = attempt(&child.input, &child.tag)?;
                pool.admit(&child, niche(answer));
            }
        }
        Ok(())
    }
}

/// A wrong answer stays a wrong answer while it shrinks, and a panic stays a panic.
fn shrunk<A>(
    task: &dyn Task,
    mut failure: Box<Failure<A>>,
    attempt: &mut Attempt<A>,
) -> Box<Failure<A>> {
    let mut shrinker = Shrinker::new(task.form(Some(&failure.input)), failure.input.clone());
    while let Some(smaller) = shrinker.candidate() {
        if let Err(new) = attempt(smaller, &failure.origin)
            && new.got.is_ok() == failure.got.is_ok()
        {
            failure = new;
            shrinker.keep();
        }
    }
    failure
}

/// A test's thread has 2 MB of stack, and a recursive search that a judge accepts needs hundreds.
pub fn on_large_stack<T>(job: impl FnOnce() -> T) -> T {
    #[cfg(all(feature = "large-stack", any(unix, windows)))]
    return stacker::grow(if cfg!(target_pointer_width = "64") { 1 << 30 } else { 1 << 28 }, job);
    #[cfg(not(all(feature = "large-stack", any(unix, windows))))]
    job()
}
