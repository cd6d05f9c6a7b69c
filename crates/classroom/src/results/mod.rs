//! What `grade` says: a table, JSON, a spreadsheet, feedback for each student, and a page for the teacher.

pub mod csv;
pub mod feedback;
pub mod html;
pub mod json;
mod rows;
pub mod table;

pub use self::rows::{Results, Row};
