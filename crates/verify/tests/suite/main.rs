//! The evidence that the solvers are right. `docs/verification.md` is the guide to it.
//!
//! Tests marked `ignore` run under `make test-deep`, which also sets `MELTGRID_DEEP`.

/// Runs generic tests once for each puzzle.
macro_rules! for_every_puzzle {
    ($($test:ident),* $(,)?) => {
        for_every_puzzle!(@ swans Swans $($test)*);
        for_every_puzzle!(@ iceberg Icebergs $($test)*);
        for_every_puzzle!(@ cheese Cheeses $($test)*);
    };
    (@ $module:ident $puzzle:ident $($test:ident)*) => {
        mod $module {
            $(#[test]
            fn $test() {
                super::$test::<meltgrid_verify::$puzzle>();
            })*
        }
    };
}

mod agreement;
mod checking;
mod described;
mod every_size;
mod exhaustive;
mod families;
mod full_size;
#[path = "../../../../fuzz/properties.rs"]
mod fuzz_properties;
mod laws;
mod mistakes;
mod reading;
mod seeds;
mod shrinking;
mod strategies;
mod support;
