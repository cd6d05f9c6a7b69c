//! What sources that are built from where they lie may load from among other people's files.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use meltgrid_judge::Language;
use meltgrid_runner::{Looks, Sources, without_detours};

use super::download::name_of;
use super::folder::{entry_that_holds, items_below};
use super::item::Item;
use super::submission::Submission;
use super::words::is_nameless;
use super::work::Work;

pub struct Surroundings {
    /// The real paths of all that is being graded, and of the teacher's own programs.
    pub taken: Vec<PathBuf>,
}

impl Surroundings {
    /// The work gets the headers and modules that it names, but nothing that may be another's solution.
    pub fn share(&self, submission: &Submission, work: &mut Work) {
        let mut seen = HashSet::<PathBuf>::from_iter(
            work.sources.iter().map(|source| without_detours(&source.path)),
        );
        for source in &work.sources {
            let Some(language) = Language::of_file(&source.path) else { continue };
            // Only a header can be named from outside a student's own folder.
            if !submission.is_loose && !matches!(language, Language::C | Language::Cpp) {
                continue;
            }
            let levels = source.way.len() + usize::from(!submission.is_loose);
            let folder = source.path.ancestors().nth(levels).unwrap_or(Path::new("..")).join(".");
            // If the teacher names `ann/main.py`, then that folder is Ann's.
            let is_own_folder = submission.is_given && is_nameless(&source.way[0]);
            for file in Sources::beside(&source.path, language).loadable {
                let file = without_detours(&file);
                if !seen.insert(file.clone()) {
                    continue;
                }
                if self.is_shared(&folder, &file, is_own_folder) {
                    work.shared.push(file);
                } else if submission.is_loose {
                    work.withheld.push(file);
                }
            }
        }
    }

    /// Whether a file lies in or below the folder, and is nobody's solution, nor part of one.
    fn is_shared(&self, folder: &Path, file: &Path, is_own_folder: bool) -> bool {
        let (Ok(folder), Ok(file)) = (folder.canonicalize(), file.canonicalize()) else {
            return false;
        };
        let is_taken = |path: &PathBuf| file.starts_with(path) && !folder.starts_with(path);
        file.starts_with(&folder)
            && !self.taken.iter().any(is_taken)
            && (is_own_folder || !holds_a_solution(&entry_that_holds(&folder, &file)))
    }
}

fn holds_a_solution(path: &Path) -> bool {
    let is_a_solution = |item: &Item| item.looks() == Some(Looks::LikeASolution);
    if path.is_file() {
        return is_a_solution(&Item::of_file(String::new(), vec![name_of(path)], path));
    }
    items_below(path, &|_| ()).iter().any(is_a_solution)
}
