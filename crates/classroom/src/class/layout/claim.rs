//! What a course site's name says of a file.

use crate::class::item::Item;
use crate::class::submission::Account;

#[derive(Clone)]
pub struct Claim {
    pub account: Account,
    /// Which part of the file's path the site has named.
    pub part: usize,
    /// The name that the student gave that part; `None` for a folder of the site's own.
    pub own_name: Option<String>,
    /// The site's number for the upload, which is higher for a later one.
    pub upload: Option<u64>,
}

/// Reads the first part of an item's path that has a site's name, so the folders above it do not matter.
pub fn first_named<'a, T>(
    item: &'a Item,
    read: impl Fn(&'a str) -> Option<T>,
) -> Option<(usize, T)> {
    item.path.iter().enumerate().find_map(|(part, name)| Some((part, read(name)?)))
}
