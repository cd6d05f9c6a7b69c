//! Runs a comparison on fresh random cases, and counts what kinds of case came up.

use std::cell::RefCell;
use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::lean::Lean;

/// `compare` gives the kind of a case on which the two sides agree. If they differ, this panics with the shrunk case.
pub fn tally<S: Strategy, Kind: Ord>(
    count: u32,
    cases: S,
    compare: impl Fn(&mut Lean, S::Value) -> Result<Kind, TestCaseError>,
) -> BTreeMap<Kind, u32> {
    let lean = RefCell::new(Lean::start());
    let counts = RefCell::new(BTreeMap::new());
    let config = ProptestConfig { cases: count, failure_persistence: None, ..Default::default() };
    let outcome = TestRunner::new(config).run(&cases, |case| {
        let kind = compare(&mut lean.borrow_mut(), case)?;
        *counts.borrow_mut().entry(kind).or_insert(0) += 1;
        Ok(())
    });
    outcome
        .unwrap_or_else(|difference| panic!("Rust (left) and Lean (right) differ: {difference}"));
    counts.into_inner()
}
