//! When a program is stopped, and how its run is said to have ended. The same on every platform.

use std::time::Duration;

use crate::{Ending, Limits};

/// How often a running program is measured.
pub const TICK: Duration = Duration::from_millis(15);
const MOST_PROCESSES: usize = 64;
/// Where the system does not say whether a program is ready to run, one that has used next to no
/// processor time for this long is taken to be asleep.
const IDLE: Duration = Duration::from_secs(1);
/// A longer gap between two measurements means that the supervisor itself was held up.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// A run is given up when the clock has passed this, and so many times the program's own time.
const PATIENCE: Duration = Duration::from_secs(30);
const LEAST_SHARE: u32 = 60;

const STARVED: &str =
    "the machine is so busy that the program hardly ran. Close other programs, and try again";
const KILLED: &str = "the program was killed from outside, as happens when the machine is short of memory. \
    Close other programs or lower --jobs, and try again";

/// How a run ended, or else how the machine got in its way.
pub type Stop = Result<Ending, &'static str>;

/// What a program and all its descendants use at one moment.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Since it started.
    pub time: Duration,
    pub memory_bytes: u64,
    pub processes: usize,
    /// Whether any of its threads has a processor or is waiting for one, if the system tells.
    pub is_ready: Option<bool>,
    /// The size of the files that it has deleted and still holds open, if the system tells.
    #[cfg_attr(not(unix), allow(dead_code))]
    pub deleted_bytes: u64,
}

/// What the platform saw of a program that was not stopped.
pub enum Exit {
    Success,
    Failure(String),
    TooMuchOutput,
    /// By a signal that no program gets for a fault of its own.
    #[cfg_attr(not(unix), allow(dead_code))]
    Killed,
}

/// Follows one run.
///
/// A program's own time is what it spends computing or asleep. The rest of the time on the clock goes
/// on waiting for a processor, which says nothing about the program.
pub struct Meter {
    limits: Limits,
    pub time: Duration,
    pub peak_memory_bytes: u64,
    /// The processor time when that last rose, and the time on the clock.
    last_work: (Duration, Duration),
    /// The time on the clock at the last measurement, if the program was asleep then.
    asleep_at: Option<Duration>,
    asleep: Duration,
}

impl Meter {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            time: Duration::ZERO,
            peak_memory_bytes: 0,
            last_work: Default::default(),
            asleep_at: None,
            asleep: Duration::ZERO,
        }
    }

    pub fn record(&mut self, usage: Usage) {
        self.time = self.time.max(usage.time);
        self.peak_memory_bytes = self.peak_memory_bytes.max(usage.memory_bytes);
    }

    /// Records a running program's usage, and says why it must be stopped, if it must.
    pub fn reason_to_stop(&mut self, usage: Usage, elapsed: Duration) -> Option<Stop> {
        self.record(usage);
        if usage.processes > MOST_PROCESSES {
            return Some(Ok(Ending::Crashed(format!(
                "it started over {MOST_PROCESSES} processes"
            ))));
        }
        // A virtual machine's housekeeping is no work.
        if self.time > self.last_work.0 + 2 * TICK {
            self.last_work = (self.time, elapsed);
        }
        let is_asleep =
            usage.is_ready.map_or(elapsed > self.last_work.1 + IDLE, |is_ready| !is_ready);
        if let Some(before) = self.asleep_at.filter(|_| is_asleep) {
            self.asleep += (elapsed - before).min(LONGEST_GAP);
        }
        self.asleep_at = is_asleep.then_some(elapsed);

        let own = self.time + self.asleep;
        let is_late = self.asleep > self.limits.idle_clock() || own > self.limits.wall_clock();
        let is_starved = elapsed > PATIENCE.saturating_add(own.saturating_mul(LEAST_SHARE));
        let ending = self.exceeded().or(is_late.then_some(Ending::OutOfTime));
        ending.map(Ok).or(is_starved.then_some(Err(STARVED)))
    }

    /// A limit counts before a crash, which passing the limit may well have caused.
    pub fn ending(&self, exit: Exit) -> Stop {
        match exit {
            Exit::TooMuchOutput => Ok(Ending::OutOfOutput),
            Exit::Success => Ok(self.exceeded().unwrap_or(Ending::Finished)),
            Exit::Failure(how) => Ok(self.exceeded().unwrap_or(Ending::Crashed(how))),
            Exit::Killed => self.exceeded().ok_or(KILLED),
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
        Usage {
            time: Duration::from_millis(milliseconds),
            memory_bytes,
            processes,
            is_ready: Some(true),
            deleted_bytes: 0,
        }
    }

    /// Why and when a program is stopped, given what it uses at each tenth of a second.
    fn stop(at: impl Fn(u64) -> Usage) -> (Stop, u64) {
        let mut meter = Meter::new(LIMITS);
        let mut reason = |now| meter.reason_to_stop(at(now), Duration::from_millis(now));
        (0..300_000).step_by(100).find_map(|now| Some((reason(now)?, now))).unwrap()
    }

    #[test]
    fn a_program_is_stopped_by_the_limit_that_it_meets_first() {
        assert_eq!(stop(|now| usage(now, MEMORY, 1)), (Ok(Ending::OutOfTime), 3100));
        assert_eq!(stop(|now| usage(2 * now, MEMORY, 64)), (Ok(Ending::OutOfTime), 1600));
        assert_eq!(stop(|now| usage(now, MEMORY + now / 500, 1)), (Ok(Ending::OutOfMemory), 500));
        let crashed = Ending::Crashed("it started over 64 processes".into());
        assert_eq!(stop(|_| usage(0, 0, 65)), (Ok(crashed), 0));
    }

    #[test]
    fn sleeping_is_the_programs_time_and_waiting_for_a_processor_is_not() {
        let with = |is_ready, milliseconds| Usage { is_ready, ..usage(milliseconds, 0, 1) };
        assert_eq!(stop(|_| with(Some(false), 0)), (Ok(Ending::OutOfTime), 4600));
        assert_eq!(
            stop(|now| with(Some(now % 1000 >= 700), now * 4 / 10)),
            (Ok(Ending::OutOfTime), 6400)
        );
        assert_eq!(stop(|now| with(Some(true), now / 30)), (Ok(Ending::OutOfTime), 90_100));
        assert_eq!(stop(|now| with(Some(true), now / 1000)), (Err(STARVED), 31_900));
        assert_eq!(stop(|now| with(None, now / 1000)), (Ok(Ending::OutOfTime), 5700));
        assert_eq!(stop(|now| with(None, now / 10)), (Ok(Ending::OutOfTime), 30_100));
        assert_eq!(Meter::new(LIMITS).ending(Exit::Killed), Err(KILLED));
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
            assert_eq!(meter.ending(exit), Ok(ending));
        }
    }
}
