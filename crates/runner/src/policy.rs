//! When a program is stopped, and how its run is said to have ended. The same on every platform.

use std::time::Duration;

use crate::{Ending, Limits};

/// How often a running program is measured.
pub const TICK: Duration = Duration::from_millis(15);
const MOST_PROCESSES: usize = 64;
/// A program that used no processor time for this long is waiting, and not just short of a core.
const IDLE: Duration = Duration::from_secs(1);

/// What a program and all its descendants use at one moment.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Since it started.
    pub time: Duration,
    pub memory_bytes: u64,
    pub processes: usize,
}

/// What the platform saw of a program that was not stopped.
pub enum Exit {
    Success,
    Failure(String),
    TooMuchOutput,
}

/// Follows one run.
pub struct Meter {
    limits: Limits,
    pub time: Duration,
    pub peak_memory_bytes: u64,
    /// The processor time when that last rose, and the time on the clock.
    last_work: (Duration, Duration),
}

impl Meter {
    pub fn new(limits: Limits) -> Self {
        Self { limits, time: Duration::ZERO, peak_memory_bytes: 0, last_work: Default::default() }
    }

    pub fn record(&mut self, usage: Usage) {
        self.time = self.time.max(usage.time);
        self.peak_memory_bytes = self.peak_memory_bytes.max(usage.memory_bytes);
    }

    /// Records a running program's usage, and says why it must be stopped, if it must.
    pub fn reason_to_stop(&mut self, usage: Usage, elapsed: Duration) -> Option<Ending> {
        self.record(usage);
        if usage.processes > MOST_PROCESSES {
            return Some(Ending::Crashed(format!("it started over {MOST_PROCESSES} processes")));
        }
        // A virtual machine's housekeeping is no work. If no process was seen, nothing can be told.
        if self.time > self.last_work.0 + 2 * TICK || usage.processes == 0 {
            self.last_work = (self.time, elapsed);
        }
        let is_idle = elapsed > self.limits.idle_clock() && elapsed > self.last_work.1 + IDLE;
        let is_late = is_idle || elapsed > self.limits.wall_clock();
        self.exceeded().or(is_late.then_some(Ending::OutOfTime))
    }

    /// A limit counts before a crash, which passing the limit may well have caused.
    pub fn ending(&self, exit: Exit) -> Ending {
        match exit {
            Exit::TooMuchOutput => Ending::OutOfOutput,
            Exit::Success => self.exceeded().unwrap_or(Ending::Finished),
            Exit::Failure(how) => self.exceeded().unwrap_or(Ending::Crashed(how)),
        }
    }

    fn exceeded(&self) -> Option<Ending> {
        if self.peak_memory_bytes > self.limits.memory_mb.saturating_mul(1 << 20) {
            Some(Ending::OutOfMemory)
        } else {
            (self.time > self.limits.time).then_some(Ending::OutOfTime)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMITS: Limits = Limits::new(Duration::from_secs(3), 10);
    const MEMORY: u64 = 10 << 20;

    fn usage(milliseconds: u64, memory_bytes: u64, processes: usize) -> Usage {
        Usage { time: Duration::from_millis(milliseconds), memory_bytes, processes }
    }

    /// Why and when a program is stopped, given what it uses at each tenth of a second.
    fn stop(at: impl Fn(u64) -> Usage) -> (Ending, u64) {
        let mut meter = Meter::new(LIMITS);
        let mut reason = |now| meter.reason_to_stop(at(now), Duration::from_millis(now));
        (0..10_000).step_by(100).find_map(|now| Some((reason(now)?, now))).unwrap()
    }

    #[test]
    fn a_program_is_stopped_by_the_limit_that_it_meets_first() {
        assert_eq!(stop(|now| usage(now, MEMORY, 1)), (Ending::OutOfTime, 3100));
        assert_eq!(stop(|now| usage(2 * now, MEMORY, 64)), (Ending::OutOfTime, 1600));
        assert_eq!(stop(|now| usage(now, MEMORY + now / 500, 1)), (Ending::OutOfMemory, 500));
        let crashed = Ending::Crashed("it started over 64 processes".into());
        assert_eq!(stop(|_| usage(0, 0, 65)), (crashed, 0));
    }

    #[test]
    fn a_sleeper_is_stopped_sooner_than_one_that_is_short_of_a_core() {
        assert_eq!(stop(|now| usage(now / 1000, 0, 1)), (Ending::OutOfTime, 4600));
        assert_eq!(stop(|now| usage(now / 10, 0, 1)), (Ending::OutOfTime, 6600));
        assert_eq!(stop(|_| usage(0, 0, 0)), (Ending::OutOfTime, 6600));
    }

    #[test]
    fn an_exit_is_held_to_the_limits() {
        let failure = || Exit::Failure("how".into());
        for (used, exit, ending) in [
            (usage(3000, MEMORY, 0), Exit::Success, Ending::Finished),
            (usage(3001, MEMORY, 0), Exit::Success, Ending::OutOfTime),
            (usage(3001, MEMORY + 1, 0), Exit::Success, Ending::OutOfMemory),
            (usage(0, 0, 0), failure(), Ending::Crashed("how".into())),
            (usage(0, MEMORY + 1, 0), failure(), Ending::OutOfMemory),
            (usage(3001, 0, 0), Exit::TooMuchOutput, Ending::OutOfOutput),
        ] {
            let mut meter = Meter::new(LIMITS);
            meter.record(used);
            meter.record(Usage::default());
            assert_eq!(meter.ending(exit), ending);
        }
    }
}
