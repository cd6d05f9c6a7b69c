//! Lays a test set out as plain files or as a problem package.

mod answers;
mod built_in;
mod described;
mod layout;
mod parts;
mod statement;

pub use self::answers::check_answers;
pub use self::layout::{files, is_package_name};
pub use self::parts::Format;
