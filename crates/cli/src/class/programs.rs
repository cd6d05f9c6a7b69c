//! Which of some source files are programs, and which are parts of those.

use std::path::{Path, PathBuf};

use meltgrid_judge::runs::source::{has_word, is_in_word};
use meltgrid_runner::{Language, read_source};
use sha2::{Digest, Sha256};

use super::names::stem;
use super::work::Item;

pub struct Source {
    /// Its path as it was handed in.
    label: String,
    pub path: PathBuf,
    /// `None` for a header.
    language: Option<Language>,
    /// Empty if it cannot be read, which building it then reports.
    text: String,
    time: u64,
}

#[derive(Clone)]
pub struct Program {
    pub main: PathBuf,
    pub language: Language,
    /// The further files that a compiler has to be given.
    pub companions: Vec<PathBuf>,
    /// A hash of all its files, which identical programs share. `None` if we cannot be sure which files those are.
    pub identity: Option<String>,
}

impl Program {
    /// The files beside a source that it includes or imports, and those that they do.
    pub fn files_used_by(path: &Path) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(path.with_file_name(".")).into_iter().flatten().flatten();
        let items = entries.map(|entry| {
            Item::of_file(
                vec![entry.file_name().to_string_lossy().into()],
                &path.with_file_name(entry.file_name()),
            )
        });
        let mut sources = Vec::from_iter(items.filter_map(|item| item.source_in_place()));
        sources.sort_by(|first, second| first.path.cmp(&second.path));
        let main = Source::read(String::new(), path.into(), 0);
        main.parts(&sources, false).iter().map(|part| part.path.clone()).collect()
    }

    /// A file that is built where it lies, with whatever it finds beside it.
    pub fn alone(path: &Path, language: Language) -> Self {
        program(&Source::read(String::new(), path.into(), 0), language, &[], None)
    }
}

/// One student's programs with their labels, the one to grade first. Those named `main…` or `solution…` come
/// first and tests last, then the latest, and then the one whose path comes last, with numbers in their order.
pub fn of_student(sources: &[Source]) -> Vec<(String, Program)> {
    let is_program =
        |source: &&Source| source.has_a_start() && !sources.iter().any(|other| other.uses(source));
    let mut mains = Vec::from_iter(sources.iter().filter(is_program));
    if mains.is_empty() {
        mains.extend(sources.iter().filter(|source| source.language.is_some()));
    }
    let rank = |source: &Source| {
        let name = source.stem().to_lowercase();
        let is_test = name.starts_with("test") || name.ends_with("test");
        (!is_test, name.starts_with("main") || name.starts_with("solution"), source.time)
    };
    mains.sort_by(|first, second| {
        rank(second)
            .cmp(&rank(first))
            .then_with(|| alphanumeric_sort::compare_str(stem(&second.label), stem(&first.label)))
    });
    let is_only = mains.len() == 1;
    let labelled = |main: &&Source| {
        Some((
            main.label.clone(),
            program(main, main.language?, &main.parts(sources, is_only), Some(sources)),
        ))
    };
    mains.iter().filter_map(labelled).collect()
}

/// Every source that is not a mere part of another's program.
pub fn each(sources: &[Source]) -> Vec<(String, Program)> {
    let parts_of =
        |main: &Source| if main.has_a_start() { main.parts(sources, false) } else { Vec::new() };
    let parts = Vec::from_iter(sources.iter().map(parts_of));
    // Any script can be started, so only in the other languages does a start show a program of its own.
    let is_part = |index: usize| {
        let holds = |parts: &Vec<&Source>, index: usize| {
            parts.iter().any(|part| part.path == sources[index].path)
        };
        let is_held = (0..sources.len())
            .any(|other| holds(&parts[other], index) && !holds(&parts[index], other));
        is_held && (sources[index].is_script() || !sources[index].has_a_start())
    };
    let labelled = |index: usize| {
        let main = &sources[index];
        Some((main.label.clone(), program(main, main.language?, &parts[index], None)))
    };
    (0..sources.len()).filter(|&index| !is_part(index)).filter_map(labelled).collect()
}

/// `staged` holds all files that it can reach, if it lies in a folder of the student's own. They all go into its
/// identity then, since it may use one in a way that we do not see.
fn program(
    main: &Source,
    language: Language,
    parts: &[&Source],
    staged: Option<&[Source]>,
) -> Program {
    let is_included =
        |part: &Source| parts.iter().chain([&main]).any(|other| other.includes(part.name()));
    let companions = parts
        .iter()
        .filter(|part| part.language.is_some() && !part.is_script() && !is_included(part));
    let mut hash = Sha256::new_with_prefix(format!(
        "{language:?} {:?} {:?}",
        main.path.extension(),
        main.text
    ));
    let others =
        staged.map(|all| Vec::from_iter(all.iter().filter(|other| other.path != main.path)));
    for part in others.as_deref().unwrap_or(parts) {
        hash.update(format!(
            "{:?} {:?}",
            part.path.strip_prefix(main.path.with_file_name("")).unwrap_or(&part.path),
            part.text
        ));
    }
    let is_sure = !main.text.is_empty() && (staged.is_some() || !reaches_further(main, parts));
    Program {
        main: main.path.clone(),
        language,
        companions: companions.map(|part| part.path.clone()).collect(),
        identity: is_sure.then(|| crate::store::hex(&hash.finalize())),
    }
}

/// Whether a program that is built where it lies may use a file that is not among its known parts.
fn reaches_further(main: &Source, parts: &[&Source]) -> bool {
    let neighbours =
        std::fs::read_dir(main.path.with_file_name(".")).into_iter().flatten().flatten();
    let is_used = |path: PathBuf| {
        let (name, path) = (
            path.file_stem().unwrap_or_default().to_string_lossy(),
            main.path.with_file_name(path.file_name().unwrap_or_default()),
        );
        let is_declared = || main.declared(&["class"]).contains(&&*name);
        has_word(&main.text, &name)
            && path != main.path
            && !parts.iter().any(|part| part.path == path)
            && match main.language {
                Some(Language::Java) => Language::of_file(&path) == main.language && !is_declared(),
                _ => path.is_dir() || main.uses(&Source::read(String::new(), path, 0)),
            }
    };
    main.text.contains("../") || neighbours.map(|entry| entry.path()).any(is_used)
}

impl Source {
    pub fn read(label: String, path: PathBuf, time: u64) -> Self {
        Self {
            label,
            language: Language::of_file(&path),
            text: read_source(&path).unwrap_or_default(),
            path,
            time,
        }
    }

    fn name(&self) -> &str {
        self.path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
    }

    fn stem(&self) -> &str {
        self.name().split('.').next().unwrap_or_default()
    }

    fn is_script(&self) -> bool {
        matches!(self.language, Some(Language::Python | Language::PyPy | Language::JavaScript))
    }

    fn is_of_c(&self) -> bool {
        matches!(self.language, None | Some(Language::C | Language::Cpp))
    }

    fn has_a_start(&self) -> bool {
        let is_start = |(at, _): (usize, &str)| {
            !self.text[..at].ends_with(is_in_word)
                && self.text[at + 4..].trim_start().starts_with('(')
        };
        self.is_script() || self.language.is_some() && self.text.match_indices("main").any(is_start)
    }

    fn includes(&self, name: &str) -> bool {
        let mut lines = self
            .text
            .lines()
            .filter(|line| line.trim_start().starts_with('#') && line.contains("include"));
        self.is_of_c()
            && lines.any(|line| {
                line.contains(&format!("\"{name}\"")) || line.contains(&format!("/{name}\""))
            })
    }

    /// The names that follow any of the keywords.
    fn declared<'a>(&'a self, keywords: &[&str]) -> Vec<&'a str> {
        let words =
            Vec::from_iter(self.text.split(|c| !is_in_word(c)).filter(|word| !word.is_empty()));
        words.windows(2).filter(|pair| keywords.contains(&pair[0])).map(|pair| pair[1]).collect()
    }

    /// Whether its text names the other file, in the way of its language.
    fn uses(&self, other: &Self) -> bool {
        let (text, name) = (&self.text, other.stem());
        let names_a_declaration = |keywords: &[&str]| {
            let own = self.declared(keywords);
            other.declared(keywords).iter().any(|name| !own.contains(name) && has_word(text, name))
        };
        let is_imported = |line: &str| {
            ["import ", "from "].iter().any(|start| line.trim_start().starts_with(start))
                && has_word(line, name)
        };
        self.path != other.path
            && match self.language {
                _ if self.is_of_c() => {
                    let has_its_header =
                        ["h", "hpp"].iter().any(|kind| self.includes(&format!("{name}.{kind}")));
                    self.includes(other.name())
                        || other.is_of_c() && has_its_header && !other.has_a_start()
                }
                language if language != other.language => false,
                Some(Language::Java) => {
                    !other.has_a_start()
                        && names_a_declaration(&["class", "interface", "enum", "record"])
                }
                Some(Language::Kotlin) => {
                    !other.has_a_start() && names_a_declaration(&["class", "object", "fun"])
                }
                Some(Language::Rust) => has_word(text, &format!("mod {name};")) || name == "mod",
                Some(Language::JavaScript) => {
                    ["'", "\"", "."].iter().any(|end| text.contains(&format!("/{name}{end}")))
                }
                _ => name == "__init__" || text.lines().any(is_imported),
            }
    }

    /// The files that it uses, and those that they use. Of several with one name, such as in two attempts, the
    /// nearest counts. The only program in C or C++ also gets all files that have no start of their own.
    fn parts<'a>(&self, sources: &'a [Self], is_only: bool) -> Vec<&'a Self> {
        let nearness = |other: &Self| {
            self.path.iter().zip(&other.path).take_while(|(own, other)| own == other).count()
        };
        let is_nearest = |part: &&Self| {
            part.path != self.path
                && !sources
                    .iter()
                    .any(|twin| twin.name() == part.name() && nearness(twin) > nearness(part))
        };
        let is_loose_part =
            |part: &&Self| is_only && self.is_of_c() && part.is_of_c() && !part.has_a_start();
        let (mut parts, mut rest): (Vec<&Self>, Vec<&Self>) = sources
            .iter()
            .partition(|part| (self.uses(part) || is_loose_part(part)) && is_nearest(part));
        let mut done = 0;
        while let Some(&part) = parts.get(done) {
            parts.extend(rest.extract_if(.., |other| part.uses(other) && is_nearest(other)));
            done += 1;
        }
        parts
    }
}
