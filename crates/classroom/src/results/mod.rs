//! What `grade` says: a table, JSON, a spreadsheet, feedback for each student, and a page for the teacher.

pub mod csv;
pub mod feedback;
pub mod html;
pub mod json;
pub mod moodle;
mod rows;
mod strength;
pub mod table;

pub use self::rows::{Results, Row};
pub use self::strength::Strengths;
