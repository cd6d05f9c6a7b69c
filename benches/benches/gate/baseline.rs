//! Compares each benchmark's count with the one that was saved before a change.

use anyhow::{Result, ensure};

use crate::count::Counts;

pub const SIDE: usize = 320;
const TOLERATED_PERCENT: f64 = 5.0;

pub fn compare(saved: &Counts, now: &Counts) -> Result<()> {
    ensure!(
        saved.keys().eq(now.keys()),
        "the list of benchmarks has changed; run `make bench-save`"
    );
    let mut slower = Vec::new();
    for ((name, &before), &after) in saved.iter().zip(now.values()) {
        let percent = (after as f64 / before as f64 - 1.0) * 100.0;
        println!("{name:32}{after:>12} instructions {percent:>+7.1}%");
        if percent > TOLERATED_PERCENT {
            slower.push(format!("{name} ({percent:+.0}%)"));
        }
    }
    ensure!(slower.is_empty(), "slower than the baseline: {}", slower.join(", "));
    println!("none of {} benchmarks is over {TOLERATED_PERCENT}% slower", now.len());
    Ok(())
}
