//! The regression gate: counts each benchmark's instructions under Valgrind, which a busy machine
//! does not disturb. `save FILE` records the counts, and `check FILE` compares with them.

use std::collections::BTreeMap;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use meltgrid_benches::{Benchmark, Work};
use rayon::prelude::*;

const SIDE: usize = 320;
const TOLERATED_PERCENT: f64 = 5.0;

type Counts = BTreeMap<String, u64>;

fn main() -> Result<()> {
    let benchmarks = meltgrid_benches::all(SIDE, &[]);
    let arguments: Vec<String> =
        env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<&str>>()[..] {
        ["run", index] => measured(&(benchmarks[index.parse::<usize>()?].prepare)()),
        ["save", path] => {
            fs::write(path, serde_json::to_string_pretty(&count_all(&benchmarks)?)?)?;
            println!("saved {} counts in {path}", benchmarks.len());
        }
        ["check", path] => {
            let saved = fs::read(path)
                .with_context(|| format!("cannot read {path}; run `make bench-save` first"))?;
            compare(&serde_json::from_slice(&saved)?, &count_all(&benchmarks)?)?;
        }
        _ => bail!("usage: gate save|check FILE"),
    }
    Ok(())
}

/// Valgrind counts only inside this function.
#[inline(never)]
fn measured(work: &Work) {
    work();
    // Without this the call above would be a jump, which Valgrind may not see return.
    std::hint::black_box(());
}

fn count_all(benchmarks: &[Benchmark]) -> Result<Counts> {
    let named = |(index, benchmark): (usize, &Benchmark)| {
        Ok((format!("{}/{}", benchmark.group, benchmark.subject), count(index)?))
    };
    benchmarks.par_iter().enumerate().map(named).collect()
}

fn count(index: usize) -> Result<u64> {
    let profile = tempfile::NamedTempFile::new()?;
    let run = Command::new("valgrind")
        .args(["--quiet", "--tool=callgrind", "--toggle-collect=gate::measured*"])
        .arg(format!("--callgrind-out-file={}", profile.path().display()))
        .arg(env::current_exe()?)
        .args(["run", &index.to_string()])
        .output()
        .context("cannot start valgrind; is it installed?")?;
    ensure!(
        run.status.success(),
        "benchmark {index} failed:\n{}",
        String::from_utf8_lossy(&run.stderr)
    );
    let profile = fs::read_to_string(profile.path())?;
    let total = profile.lines().find_map(|line| line.strip_prefix("totals: ")?.trim().parse().ok());
    total.filter(|&total| total > 0).context("valgrind counted nothing")
}

fn compare(saved: &Counts, now: &Counts) -> Result<()> {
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
