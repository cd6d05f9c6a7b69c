//! Holds the Rust checkers to the Lean ones in `crates/proof/lean`, which are proved sound.
//!
//! Both get the same certificates. They must accept the same ones, and refuse the others for the same
//! reason, down to the cell.

use meltgrid_grid::{Cells, Size};
use proptest::prelude::*;

use super::damage;
use super::lean::Lean;
use super::tally::tally;
use crate::certificate::Certificate;
use crate::strategies::grids;
use crate::{Cheeses, Icebergs, Puzzle, Swans, cheese, iceberg, swans};

type Certify<P> =
    for<'a> fn(&'a <P as Puzzle>::Grid, &'a Cells<u32>) -> (<P as Puzzle>::Answer, Certificate<'a>);

const SIZES: [Size; 4] =
    [Size::new(7, 1500), Size::new(1500, 7), Size::new(100, 130), Size::new(1500, 1500)];
const DAMAGED_CASES: u32 = 50_000;

fn real_ones_are_accepted<P: Puzzle>(certify: Certify<P>) {
    let (mut lean, mut count) = (Lean::start(), 0);
    for family in P::FAMILIES {
        for size in SIZES.map(|size| family.nearest_size(size)) {
            let grid = family.generate(size, 1).unwrap();
            let times = P::melt_times(&grid);
            let (_, certificate) = certify(&grid, &times);
            let results = (certificate.check(), lean.check(&certificate));
            assert_eq!(results, (Ok(()), "Ok(())".into()), "{} {size}", family.name);
            count += 1;
        }
    }
    println!("{}: both accept {count} real certificates", P::NAME);
}

/// `refusals` are the reasons that this puzzle's checker can give. Each must come up often.
fn damaged_ones_fare_alike<P: Puzzle>(certify: Certify<P>, refusals: &[&str]) {
    let cases = (prop_oneof![grids::<P>(1..=6), grids::<P>(1..=16)], damage::damages());
    let counts = tally(DAMAGED_CASES, cases, |lean, (grid, damages)| {
        let times = P::melt_times(&grid);
        let (_, mut certificate) = certify(&grid, &times);
        damages.iter().for_each(|damage| damage.apply(&mut certificate));

        let by_rust = format!("{:?}", certificate.check());
        prop_assert_eq!(&by_rust, &lean.check(&certificate), "{:?}", certificate);
        let reason = by_rust.trim_start_matches("Err(").split(['(', ')', ' ']).next().unwrap();
        Ok(reason.to_owned())
    });
    println!("{}: {counts:?}", P::NAME);
    assert!(counts["Ok"] >= DAMAGED_CASES / 10);
    for &refusal in refusals {
        assert!(counts.get(refusal) >= Some(&(DAMAGED_CASES / 100)), "few were refused: {refusal}");
    }
}

#[test]
#[ignore = "needs Lean: run by `make prove`"]
fn real_certificates_of_lakes() {
    real_ones_are_accepted::<Swans>(swans::certify);
}

#[test]
#[ignore = "needs Lean: run by `make prove`"]
fn real_certificates_of_icebergs() {
    real_ones_are_accepted::<Icebergs>(iceberg::certify);
}

#[test]
#[ignore = "needs Lean: run by `make prove`"]
fn real_certificates_of_cheeses() {
    real_ones_are_accepted::<Cheeses>(cheese::certify);
}

#[test]
#[ignore = "needs Lean: run by `make prove`"]
fn damaged_certificates_of_lakes() {
    let refusals = ["Input", "Length", "Time", "NotSo", "TooLate"];
    damaged_ones_fare_alike::<Swans>(swans::certify, &refusals);
}

#[test]
#[ignore = "needs Lean: run by `make prove`"]
fn damaged_certificates_of_icebergs() {
    let refusals = ["Input", "Length", "Time", "NotSo", "TooLate", "Order"];
    damaged_ones_fare_alike::<Icebergs>(iceberg::certify, &refusals);
}

#[test]
#[ignore = "needs Lean: run by `make prove`"]
fn damaged_certificates_of_cheeses() {
    let refusals = ["Input", "Length", "Time", "NotSo", "TooLate"];
    damaged_ones_fare_alike::<Cheeses>(cheese::certify, &refusals);
}
