//! Races a solver of your own against ours on the worst lakes: `cargo bench --bench race`.
//!
//! To use it elsewhere, depend on `criterion` and `meltgrid-verify`, and replace `my_solver`.

use criterion::Criterion;
use meltgrid_verify::grid::{Grid, Lake, Size};
use meltgrid_verify::{Case, Puzzle, Swans};

/// Bisects over the days.
fn my_solver(lake: &Lake) -> u32 {
    let (melt_days, [first, second]) = (Swans::melt_times(lake), lake.swans());
    let days = Vec::from_iter(0..(lake.size().rows + lake.size().cols) as u32);
    days.partition_point(|&day| {
        let waters = melt_days.pieces(|melts| melts <= day);
        waters[first] != waters[second]
    }) as u32
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    for case in Case::<Swans>::worst(Size::new(1500, 1500)) {
        let lake = case.grid();
        assert_eq!(my_solver(&lake), Swans::expected(&lake), "{case}");
        let mut group = criterion.benchmark_group(format!("race/{}", case.name()));
        group.bench_function("mine", |bencher| bencher.iter(|| my_solver(&lake)));
        group.bench_function("meltgrid", |bencher| bencher.iter(|| Swans::solve(&lake)));
    }
}
