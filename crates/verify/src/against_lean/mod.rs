//! Holds the Rust to its models in `crates/proof/lean`, of which the theorems speak. `make prove` runs these tests.

mod checkers;
mod damage;
mod lean;
mod solvers;
mod tally;
mod validity;
