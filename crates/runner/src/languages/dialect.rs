//! The versions of C and of C++ that judges offer, and what they let pass.

use crate::Language;
use crate::build::Version;
use crate::tool::catalogue::{CC, CXX, Kind};

/// The judge's default comes first.
const OF_C: [Version; 2] = [("C11", "-std=gnu11"), ("C23", "-std=gnu2x")];
const OF_CPP: [Version; 5] = [
    ("C++17", "-std=gnu++17"),
    ("C++20", "-std=gnu++20"),
    ("C++23", "-std=gnu++2b"),
    ("C++14", "-std=gnu++14"),
    ("C++11", "-std=gnu++11"),
];

/// The judge's GCC only warns of these, and clang or a newer GCC refuses them. An old GCC passes over
/// a `-Wno-` that it does not know, where it would refuse a `-Wno-error=`.
const LENIENT_C: &str = "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
    -Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types -Wno-return-type \
    -Wno-return-mismatch -Wno-unknown-warning-option";
const LENIENT_CPP: &str = "-Wno-c++11-narrowing -Wno-unknown-warning-option";

pub struct Dialect {
    pub extension: &'static str,
    pub compiler: Kind,
    pub versions: &'static [Version],
    /// Options, with spaces between them.
    pub lenient: &'static str,
}

impl Dialect {
    pub fn of(language: Language) -> Self {
        match language {
            Language::C => {
                Self { extension: "c", compiler: CC, versions: &OF_C, lenient: LENIENT_C }
            }
            _ => Self { extension: "cpp", compiler: CXX, versions: &OF_CPP, lenient: LENIENT_CPP },
        }
    }
}
