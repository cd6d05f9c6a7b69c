//! The problems, one folder each.

/// Makes a problem of the folder in which it is used. That holds `puzzle.toml`, `oracle.rs`, `fast.rs`,
/// and `sample-N.in` and `sample-N.out` for each number in `samples`. With a `promise`, `fast.rs` also has
/// the function `keeps_the_promise`.
macro_rules! problem {
    (
        number: $number:literal,
        title: $title:literal,
        korean_title: $korean_title:literal,
        samples: [$($sample:literal),*],
        oracle_cells: $oracle_cells:literal,
        $(promise: $promise:literal,)?
    ) => {
        pub mod fast;
        pub mod oracle;

        pub const PROBLEM: crate::problem::Problem = crate::problem::Problem {
            number: $number,
            title: $title,
            korean_title: $korean_title,
            file: include_str!("puzzle.toml"),
            samples: &[$((
                include_str!(concat!("sample-", $sample, ".in")),
                include_str!(concat!("sample-", $sample, ".out")),
            )),*],
            promise: problem!(@promise $($promise)?),
            solvers: meltgrid_verify::described::Solvers {
                oracle: oracle::solve,
                oracle_cells: $oracle_cells,
                fast: fast::solve,
            },
        };
    };
    (@promise) => { None };
    (@promise $text:literal) => {
        Some(crate::problem::Promise { text: $text, holds: fast::keeps_the_promise })
    };
}

macro_rules! table {
    ($($folder:ident)*) => {
        $(mod $folder;)*
        pub const ALL: &[crate::problem::Problem] = &[$($folder::PROBLEM),*];
        /// The name of each folder, and the text of its fast solver.
        pub const SOURCES: &[(&str, &str)] =
            &[$((stringify!($folder), include_str!(concat!(stringify!($folder), "/fast.rs")))),*];
    };
}

table! {
    p1012
    p1194
    p1261
    p1520
    p1600
    p1743
    p1926
    p1937
    p1987
    p2146
    p2178
    p2206
    p2468
    p2583
    p2589
    p2636
    p2665
    p2667
    p3055
    p4179
    p4485
    p4963
    p5427
    p6593
    p7569
    p7576
    p9376
    p10026
    p13460
    p14442
    p14502
    p14503
    p15683
    p15686
    p16234
    p16236
    p17141
    p17142
    p17144
    p18405
}
