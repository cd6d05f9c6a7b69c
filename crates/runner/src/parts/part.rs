//! One file among a program's others. Files are known by their places in the [`Copies`].

use std::collections::{HashMap, HashSet};
use std::path::Path;

use meltgrid_judge::Runtime;

use crate::copies::{Copies, distance};

#[derive(Clone, Default)]
pub struct Part {
    /// Any script has one, and so has a compiled file with a `main`.
    pub has_a_start: bool,
    pub loads: Vec<usize>,
    /// Those of them that a compiler of C must be given too.
    pub links: Vec<usize>,
}

/// The files that one loads, and those that they load.
pub fn reached(parts: &[Part], first: usize) -> Vec<usize> {
    let mut seen = HashSet::from([first]);
    let mut found = vec![first];
    let mut done = 0;
    while let Some(&file) = found.get(done) {
        found.extend(parts[file].loads.iter().filter(|&&other| seen.insert(other)));
        done += 1;
    }
    found.split_off(1)
}

impl Copies {
    pub fn files_of(&self, runtime: Runtime) -> Vec<usize> {
        let is_its = |&file: &usize| {
            self.files[file].language.is_some_and(|language| language.runtime() == runtime)
        };
        (0..self.files.len()).filter(is_its).collect()
    }

    pub fn by_way(&self) -> HashMap<&Path, usize> {
        self.files.iter().map(|file| file.way.as_path()).zip(0..).collect()
    }

    /// Of several files that would do, as in two attempts at one program, the nearest counts. Of those that
    /// are equally near, the first does.
    pub fn nearest(&self, to: usize, among: impl IntoIterator<Item = usize>) -> Option<usize> {
        let others = among.into_iter().filter(|&file| file != to);
        others.min_by_key(|&file| distance(&self.files[to].way, &self.files[file].way))
    }
}
