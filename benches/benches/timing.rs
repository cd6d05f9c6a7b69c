//! `cargo bench`: time and throughput, where an element is a cell.

use std::cell::LazyCell;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(800))
        .nresamples(10_000)
        .configure_from_args();
    let benchmarks = meltgrid_benches::all(1500, &[50, 100, 200, 500, 1500, 3000]);
    for related in benchmarks.chunk_by(|a, b| a.group == b.group) {
        let mut group = criterion.benchmark_group(&related[0].group);
        group.sampling_mode(SamplingMode::Flat);
        for benchmark in related {
            // Only the benchmarks that pass the command line's filter are prepared.
            let work = LazyCell::new(|| {
                (benchmark.check)();
                (benchmark.prepare)()
            });
            group.throughput(Throughput::Elements(benchmark.side.pow(2) as u64));
            group.bench_function(BenchmarkId::new(benchmark.subject, benchmark.side), |bencher| {
                bencher.iter(&**work)
            });
        }
        group.finish();
    }
    criterion.final_summary();
}
