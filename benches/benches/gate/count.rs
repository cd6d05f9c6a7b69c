//! Counts instructions, by running a copy of this program under Valgrind for each input.

use std::collections::BTreeMap;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use meltgrid_benches::{Benchmark, Work};
use rayon::prelude::*;

/// By `PUZZLE/FAMILY/SUBJECT`.
pub type Counts = BTreeMap<String, u64>;

/// Above about 2 KB, glibc fills and copies with one `rep` instruction, which Valgrind counts once
/// for each byte. That would look like more work for each cell of a wider grid.
const NO_REP: &str =
    "glibc.cpu.x86_rep_stosb_threshold=0x40000000:glibc.cpu.x86_rep_movsb_threshold=0x40000000";

pub fn all(side: usize) -> Result<Counts> {
    let benchmarks = meltgrid_benches::worst_cases(side);
    benchmarks.par_iter().for_each(|benchmark| (benchmark.check)());
    let groups = benchmarks.par_chunk_by(|a, b| a.group == b.group);
    let counts: Result<Vec<Counts>> = groups.map(|group| of_group(group, 1)).collect();
    Ok(counts?.into_iter().flatten().collect())
}

/// The highest count of one benchmark among the grids of so many seeds.
pub fn highest(name: &str, side: usize, seeds: u64) -> Result<u64> {
    let (group, _) = name.rsplit_once('/').context("a name ends in its subject")?;
    let count = |seed: u64| {
        let mut benchmarks = meltgrid_benches::worst_cases_from(side, seed);
        benchmarks.retain(|benchmark| benchmark.group == group);
        Ok(of_group(&benchmarks, seed)?[name])
    };
    (1..=seeds).into_par_iter().map(count).try_reduce(|| 0, |one, other| Ok(one.max(other)))
}

/// What the copy does.
pub fn run(side: usize, seed: u64, group: &str) {
    let benchmarks = meltgrid_benches::worst_cases_from(side, seed);
    for benchmark in benchmarks.iter().filter(|benchmark| benchmark.group == group) {
        measured(&(benchmark.prepare)());
    }
}

/// Valgrind counts only inside this function, and writes a numbered file after each call.
#[inline(never)]
fn measured(work: &Work) {
    work();
    // Without this the call above would be a jump, which Valgrind may not see return.
    std::hint::black_box(());
}

fn of_group(benchmarks: &[Benchmark], seed: u64) -> Result<Counts> {
    let (folder, Benchmark { group, side, .. }) = (tempfile::tempdir()?, &benchmarks[0]);
    let run = Command::new("valgrind")
        .args(["--quiet", "--tool=callgrind", "--callgrind-out-file=counts"])
        .args(["--toggle-collect=gate::count::measured", "--dump-after=gate::count::measured"])
        .arg(env::current_exe()?)
        .args(["run", &side.to_string(), &seed.to_string(), group])
        .env("GLIBC_TUNABLES", NO_REP)
        .current_dir(&folder)
        .output()
        .context("cannot start valgrind; is it installed?")?;
    ensure!(run.status.success(), "{group} failed:\n{}", String::from_utf8_lossy(&run.stderr));
    let count = |(benchmark, number): (&Benchmark, usize)| {
        let profile = fs::read_to_string(folder.path().join(format!("counts.{number}")))?;
        let total =
            profile.lines().find_map(|line| line.strip_prefix("totals: ")?.trim().parse().ok());
        let total = total.filter(|&total| total > 0).context("valgrind counted nothing")?;
        Ok((format!("{group}/{}", benchmark.subject), total))
    };
    benchmarks.iter().zip(1..).map(count).collect()
}
