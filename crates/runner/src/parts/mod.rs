//! Finds what belongs to a program: which files can be started, and which other files each of them loads.
//!
//! | Language | Who says so |
//! |---|---|
//! | C, C++ | The compiler lists the headers, and the symbols that each file has and lacks |
//! | Python | Its own parser lists the imports |
//! | Rust | The compiler lists the modules |
//! | Java, Kotlin | The tokens name the types. `javac` then has the last word, in `languages/jvm.rs`. |
//! | JavaScript | The tokens name the modules, since Node lends its parser to nobody |
//!
//! Tools are confined, and see only copies. For a source that lies among other things, [`neighbours`] says what to copy.

pub mod c;
mod javascript;
pub mod jvm;
mod looks;
pub mod neighbours;
pub mod part;
mod python;
mod rust;
mod survey;

pub use self::looks::Looks;
pub use self::survey::Survey;
