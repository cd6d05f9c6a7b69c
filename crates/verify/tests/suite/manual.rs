//! The examples in `docs/rust.md`, compiled and run. The one for the catalogue is in that crate's tests.

use meltgrid_verify::Puzzle;

const MANUAL: &str = include_str!("../../../../docs/rust.md");
const COMPILED: [&str; 2] =
    [include_str!("manual.rs"), include_str!("../../../catalogue/tests/manual.rs")];

#[test]
fn every_example_is_compiled() {
    let squeezed = |code: &str| String::from_iter(code.split_whitespace());
    let compiled = squeezed(&COMPILED.concat());
    let examples = Vec::from_iter(MANUAL.split("```rust").skip(1));
    assert!(!examples.is_empty());
    for example in examples {
        let (code, _) = example.split_once("```").unwrap();
        assert!(compiled.contains(&squeezed(code)), "no test has this example:\n{code}");
    }
}

fn solver_of_text<P: Puzzle>(text: &str) -> u32 {
    P::printed(P::solve(&text.parse().unwrap()))
}

mod checking {
    fn my_solver(text: &str) -> u32 {
        super::solver_of_text::<meltgrid_verify::Swans>(text)
    }

    #[test]
    fn my_solver_is_right() {
        meltgrid_verify::check::<meltgrid_verify::Swans>(|lake| my_solver(&lake.to_string()))
            .unwrap();
    }
}

mod with_proptest {
    use meltgrid_verify::{Icebergs, Puzzle, strategies::grids};
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn my_solver_is_right(iceberg in grids::<Icebergs>(3..=100)) {
            let expected = Icebergs::printed(Icebergs::expected(&iceberg));
            prop_assert_eq!(my_solver(&iceberg.to_string()), expected);
        }
    }

    fn my_solver(text: &str) -> u32 {
        super::solver_of_text::<Icebergs>(text)
    }
}

mod fuzzing {
    /// The real crate takes over `main`, so this one calls the target on a few bytes.
    mod libfuzzer_sys {
        macro_rules! fuzz_target {
            (|$name:ident: $type:ty| $body:block) => {
                #[test]
                fn the_target_runs() {
                    let $name: $type =
                        arbitrary::Unstructured::new(b"any bytes").arbitrary().unwrap();
                    $body
                }
            };
        }
        pub(super) use fuzz_target;
    }

    use meltgrid_verify::{Puzzle, Swans, grid::Lake};

    libfuzzer_sys::fuzz_target!(|lake: Lake| {
        assert_eq!(my_solver(&lake.to_string()), Swans::expected(&lake));
    });

    fn my_solver(text: &str) -> u32 {
        super::solver_of_text::<Swans>(text)
    }
}

mod racing {
    use meltgrid_verify::{Swans, grid::Size, race};

    fn main() {
        let times = race::<Swans>(Size::new(1500, 1500), |lake| my_solver(&lake.to_string()));
        println!("{}", times.unwrap());
    }

    fn my_solver(text: &str) -> u32 {
        super::solver_of_text::<Swans>(text)
    }

    #[test]
    #[ignore = "slow: run by `make test-slow`"]
    fn the_race_runs() {
        main();
    }
}

#[test]
fn the_costliest_lake_is_the_one_of_most_days() {
    use meltgrid_verify::{Check, Swans, grid::Size};

    let my_count_of_steps = Swans::solve;
    let (lake, steps) =
        Check::new().costliest::<Swans, _>(Size::new(60, 60), my_count_of_steps).unwrap();
    assert_eq!((Swans::solve(&lake), steps), (59, 59));
}
