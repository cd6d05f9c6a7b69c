//! What `verify` and `stress` say that only the command needs. The names of JSON's fields are released.

pub mod stress;
pub mod verify;
