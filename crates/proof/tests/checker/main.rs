//! The checker accepts what the oracle says, and nothing else.

mod changes;
mod exhaustive;
mod refusals;
mod truth;
