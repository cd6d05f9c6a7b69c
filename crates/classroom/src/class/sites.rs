//! Whose files are whose, by the names that course sites give them.
//!
//! | Site | Name |
//! |---|---|
//! | Moodle | `NAME_ID_assignsubmission_file_/FILE`, or without folders `NAME_ID_assignsubmission_file_FILE` |
//! | Canvas | `NAME_ID_FILEID_FILE`, with `LATE_` before the ID of a late one |
//! | GitHub Classroom | `ASSIGNMENT-submissions/ASSIGNMENT-LOGIN/FILE` |
//! | None | `NAME/FILE`, or `NAME.EXTENSION` |

use std::collections::BTreeMap;

use super::item::Item;
use super::names::stem;

/// What the first part of a path says.
struct Owner {
    name: String,
    /// The site's number for the student, which tells two of one name apart.
    id: String,
    /// The name that the student gave the file, if the part is a file.
    file: Option<String>,
    /// The site's number for the file, which is higher for a later one.
    upload: Option<u64>,
}

/// Each student's items, by name, with paths that start below the student. `folder` is the name of the folder
/// that holds them all, if there is one.
pub fn students(folder: &str, mut items: Vec<Item>) -> Vec<(String, Vec<Item>)> {
    let mut folder = folder.to_owned();
    while let Some(wrapper) = wrapper(&items) {
        items.iter_mut().for_each(|item| _ = item.path.remove(0));
        items.retain(|item| !item.path.is_empty());
        folder = wrapper;
    }
    let mut owners: BTreeMap<(String, String), Vec<Item>> = BTreeMap::new();
    for mut item in items.into_iter().filter(|item| item.path.len() > 1 || !item.is_data()) {
        let Owner { name, id, file, upload } =
            owner(&item.path[0], item.path.len() > 1 || item.is_folder(), &folder);
        item.path.splice(..1, file);
        item.time = upload.unwrap_or(item.time);
        owners.entry((name, id)).or_default().push(item);
    }
    let names = Vec::from_iter(owners.keys().map(|(name, _)| name.clone()));
    let student = |((name, id), mut items): ((String, String), Vec<Item>)| {
        items.sort_by_key(|item| item.time);
        let is_shared = names.iter().filter(|&other| *other == name).count() > 1 && !id.is_empty();
        (if is_shared { format!("{name} ({id})") } else { name }, items)
    };
    owners.into_iter().map(student).collect()
}

/// The student of a file or a folder among separate programs. A file such as `main.c` is named after its folder.
pub fn student_of_loose(name: &str, is_folder: bool, folder: &str) -> String {
    if !is_folder && is_nameless(name) {
        owner(folder, true, "").name
    } else {
        owner(name, is_folder, folder).name
    }
}

/// Whether a file's name says nothing about whose it is.
pub fn is_nameless(file: &str) -> bool {
    ["main", "solution"].contains(&stem(file).to_lowercase().as_str())
}

/// The one folder that holds the whole class, as when a folder was zipped. One student's folder is not that.
fn wrapper(items: &[Item]) -> Option<String> {
    let top = &items.first()?.path[0];
    let holds_all =
        items.iter().all(|item| item.path[0] == *top && (item.path.len() > 1 || item.is_folder()));
    let inner = Vec::from_iter(items.iter().filter(|item| item.path.len() > 1));
    let owner_of = |item: &Item| owner(&item.path[1], item.path.len() > 2 || item.is_folder(), top);
    let first = owner_of(inner.first()?);
    let is_a_class = top.ends_with("-submissions")
        || !first.id.is_empty()
        || inner.iter().any(|item| owner_of(item).name != first.name);
    let is_only_a_way = inner.iter().all(|item| item.path.len() > 3 || item.is_folder());
    (holds_all && of_moodle(top, true).is_none() && (is_a_class || is_only_a_way))
        .then(|| top.clone())
}

fn owner(part: &str, is_folder: bool, folder: &str) -> Owner {
    let of_site = of_moodle(part, is_folder).or_else(|| of_canvas(part).filter(|_| !is_folder));
    of_site.unwrap_or_else(|| {
        let prefix = folder
            .strip_suffix("submissions")
            .filter(|prefix| prefix.ends_with('-'))
            .unwrap_or_default();
        let name = if is_folder {
            part.strip_prefix(prefix).unwrap_or(part)
        } else {
            without_copy_number(stem(part))
        };
        Owner {
            name: name.into(),
            id: String::new(),
            file: (!is_folder).then(|| part.into()),
            upload: None,
        }
    })
}

fn of_moodle(part: &str, is_folder: bool) -> Option<Owner> {
    let (student, rest) = part.split_once("_assignsubmission_")?;
    let (name, id) = student.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let file = (!is_folder).then(|| rest.split_once('_').map_or(rest, |(_, file)| file).into());
    Some(Owner { name: name.into(), id: id.into(), file, upload: None })
}

fn of_canvas(part: &str) -> Option<Owner> {
    let words = Vec::from_iter(part.split('_'));
    // A text or a link that was typed in has no number of its own. An anonymous student's ID has letters.
    let is_typed = |word: &str| ["text.html", "link.html"].contains(&word);
    let is_id = |at: usize| is_number(words[at]) || words[at - 1] == "anon";
    let has_file =
        |at: usize| is_typed(words[at + 1]) || is_number(words[at + 1]) && at + 2 < words.len();
    let at = (1..words.len().saturating_sub(1)).find(|&at| is_id(at) && has_file(at))?;
    let name = Vec::from_iter(words[..at].iter().copied().filter(|&word| word != "LATE")).join("_");
    let upload = words[at + 1].parse().ok();
    let file = words[at + 1 + usize::from(upload.is_some())..].join("_");
    // Canvas adds `-1` to the name of a file that is uploaded again, and other files know it by the old name.
    let renamed =
        stem(&file).rsplit_once('-').filter(|(_, count)| is_number(count) && count.len() <= 2);
    let file =
        renamed.map_or(file.clone(), |(own, _)| format!("{own}{}", &file[stem(&file).len()..]));
    Some(Owner { name, id: words[at].into(), file: Some(file), upload })
}

/// A browser saves a second `NAME` as `NAME (1)`.
fn without_copy_number(name: &str) -> &str {
    let parts = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    parts.filter(|(_, count)| is_number(count) && count.len() <= 2).map_or(name, |(own, _)| own)
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
