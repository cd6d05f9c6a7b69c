//! What happens on the way, for a caller who wants to show it.

pub enum Event {
    Warning(String),
    Note(String),
    /// So many of all programs are done, and the label says which is the latest.
    Progress {
        done: usize,
        total: usize,
        label: String,
    },
    /// A program's file, and what came of the search for an input that breaks it.
    Searched(String),
}

pub type Listener<'a> = &'a dyn Fn(Event);
