//! A source file, and which other files it uses.

use std::path::PathBuf;

use meltgrid_judge::Language;
use meltgrid_judge::runs::source::{has_word, is_in_word};
use meltgrid_runner::read_source;

pub struct Source {
    /// Its path as it was handed in.
    pub label: String,
    pub path: PathBuf,
    /// `None` for a header.
    pub language: Option<Language>,
    /// Empty if it cannot be read, which building it then reports.
    pub text: String,
    pub time: u64,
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

    pub fn name(&self) -> &str {
        self.path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
    }

    pub fn stem(&self) -> &str {
        self.name().split('.').next().unwrap_or_default()
    }

    pub fn is_script(&self) -> bool {
        matches!(self.language, Some(Language::Python | Language::PyPy | Language::JavaScript))
    }

    fn is_of_c(&self) -> bool {
        matches!(self.language, None | Some(Language::C | Language::Cpp))
    }

    pub fn has_a_start(&self) -> bool {
        let is_start = |(at, _): (usize, &str)| {
            !self.text[..at].ends_with(is_in_word)
                && self.text[at + 4..].trim_start().starts_with('(')
        };
        self.is_script() || self.language.is_some() && self.text.match_indices("main").any(is_start)
    }

    /// Any script can be started, but one that solves a puzzle on its own must both read and print.
    pub fn may_be_a_solution(&self) -> bool {
        const READING: [&str; 5] = ["input", "stdin", "open", "read", "readFileSync"];
        const PRINTING: [&str; 4] = ["print", "stdout", "write", "console"];
        let has_any = |words: &[&str]| words.iter().any(|word| has_word(&self.text, word));
        self.has_a_start() && (!self.is_script() || has_any(&READING) && has_any(&PRINTING))
    }

    pub fn includes(&self, name: &str) -> bool {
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
    pub fn declared<'a>(&'a self, keywords: &[&str]) -> Vec<&'a str> {
        let words =
            Vec::from_iter(self.text.split(|c| !is_in_word(c)).filter(|word| !word.is_empty()));
        words.windows(2).filter(|pair| keywords.contains(&pair[0])).map(|pair| pair[1]).collect()
    }

    /// Whether its text names the other file, in the way of its language.
    pub fn uses(&self, other: &Self) -> bool {
        let text = &self.text;
        let name = other.stem();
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
    pub fn parts<'a>(&self, sources: &'a [Self], is_only: bool) -> Vec<&'a Self> {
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
