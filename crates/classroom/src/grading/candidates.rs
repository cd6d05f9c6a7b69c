//! The files of one student's that may be the program, and what runs show of each.

use std::cmp::{Ordering, Reverse};
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use meltgrid_judge::grading::{Samples, Showing};
use meltgrid_judge::runs::source::has_word;
use meltgrid_judge::{Error, Judged, Language};
use meltgrid_runner::{Looks, Sources, Survey, read_source};

use super::grader::Grader;
use crate::class::{Source, Work, stem, words};

/// With more files than this, each of many candidates is built with only those that it is seen to load. Otherwise the time
/// would grow with the square of their number.
const MOST_FILES_FOR_EACH: usize = 50;

/// Files are known by their places among the student's sources, after which come the class's shared ones.
pub struct Candidates<'a> {
    grader: &'a Grader<'a>,
    samples: &'a Samples,
    work: &'a Work,
    files: Vec<PathBuf>,
    survey: Survey,
    showings: HashMap<usize, Showing>,
}

impl<'a> Candidates<'a> {
    pub async fn new(grader: &'a Grader<'a>, samples: &'a Samples, work: &'a Work) -> Judged<Self> {
        let own = work.sources.iter().map(|source| &source.path);
        let files = Vec::from_iter(own.chain(&work.shared).cloned());
        let survey = grader.machine.survey(files.clone()).await?;
        Ok(Self { grader, samples, work, files, survey, showings: HashMap::new() })
    }

    /// The files that can be started and that no other program loads, by name and time, and tests last.
    /// If no file can be started, they are all candidates, so that a compiler says what is wrong.
    pub async fn unloaded(&mut self) -> Judged<Vec<usize>> {
        let sources = &self.work.sources;
        let mut all =
            Vec::from_iter((0..sources.len()).filter(|&file| self.language(file).is_some()));
        let are_tests = Vec::from_iter(sources.iter().map(is_a_test));
        all.sort_by(|&first, &second| by_name_and_time(&sources[first], &sources[second]));
        all.sort_by_key(|&file| are_tests[file]);
        let mut starts =
            Vec::from_iter(all.iter().copied().filter(|&file| self.survey.has_a_start(file)));
        if starts.is_empty() {
            return Ok(all);
        }

        // A file loads more than any of its parts does, so it is tried before them.
        let may_load = starts.iter().filter(|&&file| !are_tests[file]);
        let mut loaders = Vec::from_iter(may_load.map(|&file| (file, self.survey.parts_of(file))));
        loaders.sort_by_key(|(_, parts)| Reverse(parts.len()));
        let mut hidden = HashSet::new();
        for (file, parts) in loaders {
            let is_open = |part: &usize| {
                *part < sources.len() && self.survey.has_a_start(*part) && !hidden.contains(part)
            };
            // A unit test loads a program too, but does not read the input.
            if !hidden.contains(&file)
                && parts.iter().any(is_open)
                && self.showing(file).await? >= Showing::Reads
            {
                hidden.extend(parts);
            }
        }
        starts.retain(|file| !hidden.contains(file));
        Ok(starts)
    }

    /// The first of those that do best on the samples.
    pub async fn best(&mut self, files: &[usize]) -> Judged<usize> {
        let mut best = files[0];
        for &file in &files[1..] {
            let so_far = self.showing(best).await?;
            if so_far == self.samples.best() {
                break;
            } else if self.showing(file).await? > so_far {
                best = file;
            }
        }
        Ok(best)
    }

    /// Leaves out the modules of programs that do not work, which would otherwise look like programs themselves.
    pub async fn without_idle_parts(&mut self, files: Vec<usize>) -> Judged<Vec<usize>> {
        let parts =
            HashSet::<usize>::from_iter(files.iter().flat_map(|&file| self.survey.parts_of(file)));
        let mut kept = Vec::new();
        for &file in &files {
            if !parts.contains(&file) || self.showing(file).await? > Showing::Idle {
                kept.push(file);
            }
        }
        Ok(if kept.is_empty() { files } else { kept })
    }

    pub async fn showing(&mut self, file: usize) -> Judged<Showing> {
        if let Some(&showing) = self.showings.get(&file) {
            return Ok(showing);
        }
        if self.cannot_print(file) {
            return Ok(Showing::Idle);
        }
        let sources = self.sources(file, true);
        let (built, result) = self.grader.build(&sources, 1).await;
        let result = match result {
            Ok(()) => {
                self.samples.audition(self.grader.task, &built.machine, &built.settings).await
            }
            Err(error) => Err(error),
        };
        let showing = match result {
            Ok(showing) => showing,
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Err(Error::Compile(_)) => Showing::DoesNotBuild,
            // That its compiler is missing, or the disk is full, says nothing against a file.
            Err(_) => Showing::Attempts,
        };
        self.showings.insert(file, showing);
        Ok(showing)
    }

    /// It may load all of its student's files, since it may use one in a way that nobody can see beforehand.
    /// `is_one_of_many` says that the student's other candidates are built too.
    pub fn sources(&self, file: usize, is_one_of_many: bool) -> Sources {
        let is_too_much = is_one_of_many && self.files.len() > MOST_FILES_FOR_EACH;
        let mut others =
            if is_too_much { self.survey.parts_of(file) } else { (0..self.files.len()).collect() };
        let companions = self.survey.companions_of(file);
        others.retain(|other| *other != file && !companions.contains(other));
        let paths = |files: &[usize]| files.iter().map(|&file| self.files[file].clone()).collect();
        Sources {
            main: self.files[file].clone(),
            language: self.language(file).expect("a candidate has a language"),
            companions: paths(companions),
            loadable: paths(&others),
        }
    }

    /// A script that neither prints nor loads anything of its own needs no run. A library has hundreds of those.
    fn cannot_print(&self, file: usize) -> bool {
        let Some(language @ (Language::Python | Language::JavaScript)) = self.language(file) else {
            return false;
        };
        let is_silent = |text: String| Looks::of(language, &text) == Looks::LikeAPart;
        self.survey.parts_of(file).is_empty() && read_source(&self.files[file]).is_ok_and(is_silent)
    }

    fn language(&self, file: usize) -> Option<Language> {
        Language::of_file(&self.files[file])
    }
}

/// `main…` and `solution…` come first. Then comes the newest, and then the one whose path comes last, with numbers in
/// their order.
fn by_name_and_time(first: &Source, second: &Source) -> Ordering {
    let is_preferred = |source: &Source| {
        let name = source.name().to_lowercase();
        name.starts_with("main") || name.starts_with("solution")
    };
    let by_name = is_preferred(second).cmp(&is_preferred(first));
    let by_path = || alphanumeric_sort::compare_str(stem(&second.label), stem(&first.label));
    by_name.then(second.times.cmp(&first.times)).then_with(by_path)
}

/// Whether its name or its use of a library for tests says that it is one.
fn is_a_test(source: &Source) -> bool {
    const NAMES: [&str; 5] = ["unittest", "conftest", "mytest", "spec", "테스트"];
    const LIBRARIES: [&str; 5] = ["unittest", "pytest", "junit", "gtest", "node:test"];
    let mut words = source.way.iter().flat_map(|part| words(part));
    let text = read_source(&source.path).unwrap_or_default();
    words.any(|word| word.starts_with("test") || NAMES.contains(&word.as_str()))
        || LIBRARIES.iter().any(|library| has_word(&text, library))
}
