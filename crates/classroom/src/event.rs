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

/// The first few names of a list, and how many more there are.
pub fn some_of(names: impl ExactSizeIterator<Item = impl AsRef<str>>) -> String {
    const MOST_NAMED: usize = 10;
    let more = names.len().saturating_sub(MOST_NAMED);
    let named =
        Vec::from_iter(names.take(MOST_NAMED).map(|name| name.as_ref().to_owned())).join(", ");
    if more > 0 { format!("{named}, … (+{more})") } else { named }
}
