//! From a program to the smallest input that breaks it: `search`, `reduce`, `explain`, `store`.

pub mod explain;
pub mod judge;
pub mod present;
pub mod reduce;
pub mod search;
pub mod store;
