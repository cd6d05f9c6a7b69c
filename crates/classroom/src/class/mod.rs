//! From what a class handed in to each student's own files.
//!
//! `download` lists the files, `layout` says whose they are, and `work` takes out one student's sources. Which of
//! those is the program is a matter for runs, and so for [`grading`](crate::grading).

mod archive;
mod download;
mod enrolment;
mod folder;
mod gather;
mod item;
mod layout;
mod loose;
mod magics;
mod names;
mod notebook;
mod submission;
mod words;
mod work;

pub use self::enrolment::Member;
pub use self::gather::{Class, Student};
pub use self::layout::{Layout, Wish};
pub use self::names::{file_name_for, free_name, stem};
pub use self::submission::{Account, Site};
pub use self::words::{Naming, is_a_students_number, is_number, words};
pub use self::work::{Source, Work};
