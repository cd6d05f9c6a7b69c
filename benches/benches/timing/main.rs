//! `cargo bench`: times every solver, prints the worst cases, and fails on a slowdown.
//!
//! `-- --save-baseline NAME` before a change and `-- --baseline NAME` after it compare the two.

mod baseline;

use std::cell::LazyCell;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use meltgrid_benches::results::{self, Timing};
use meltgrid_benches::{Benchmark, sweep, with_the_oracle, worst_cases};

const SIDE: usize = 1500;
const SWEEP: [usize; 5] = [50, 150, 400, 1000, 3000];
const SAMPLES: usize = 10;

fn main() -> Result<()> {
    let folder = std::env::var_os("CRITERION_HOME").map_or_else(
        || Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion"),
        PathBuf::from,
    );
    let mut criterion = Criterion::default()
        .sample_size(SAMPLES)
        .warm_up_time(Duration::from_millis(30))
        .measurement_time(Duration::from_millis(150))
        .nresamples(2000)
        .output_directory(&folder)
        .configure_from_args();

    let mut benchmarks = worst_cases(SIDE);
    benchmarks.extend(with_the_oracle(SIDE));
    benchmarks.extend(sweep(&SWEEP));
    let (mut timings, mut quickest) = (Vec::new(), Vec::new());
    for benchmark in &benchmarks {
        if let Some((timing, seconds)) = measure(&mut criterion, benchmark) {
            timings.push(timing);
            quickest.push((benchmark, seconds));
        }
    }
    criterion.final_summary();
    print!("{}", results::worst_cases(&timings, SIDE));
    baseline::name().map_or(Ok(()), |name| baseline::compare(&folder, &name, &quickest))
}

/// Also returns the seconds of the quickest sample; `None` if criterion took no samples, as under a
/// filter or `--test`.
fn measure(criterion: &mut Criterion, benchmark: &Benchmark) -> Option<(Timing, f64)> {
    let Benchmark { group, subject, side, check, prepare } = benchmark;
    let prepared = LazyCell::new(|| {
        check();
        prepare()
    });
    let mut batches = Vec::new();
    criterion
        .benchmark_group(group)
        .sampling_mode(SamplingMode::Flat)
        .throughput(Throughput::Elements(side.pow(2) as u64))
        .bench_function(BenchmarkId::new(*subject, side), |bencher| {
            let work = &*prepared;
            bencher.iter_custom(|iterations| {
                let start = Instant::now();
                (0..iterations).for_each(|_| work());
                let time = start.elapsed();
                batches.push(time.as_secs_f64() / iterations as f64);
                time
            });
        });
    // The batches before the samples are criterion's warm-up.
    let samples = batches.last_chunk_mut::<SAMPLES>()?;
    samples.sort_by(f64::total_cmp);
    let seconds = samples[SAMPLES / 2];
    Some((Timing { group: group.clone(), subject, side: *side, seconds }, samples[0]))
}
