//! What the reader of a built-in puzzle's grids says, in each language.

use meltgrid_grid::{Malformed, Warning};
use meltgrid_judge::message;

use crate::{InWords, Locale};

const KOREAN: &str = include_str!("../locales/reader-ko.txt");

/// The broken rule, what was found, what was expected, and any hint. The place is left out.
impl InWords for Malformed {
    fn text(&self, locale: Locale) -> String {
        let rule = message!("page-rule", rule = self.rule.name());
        let found = translated(&self.found, locale);
        let expected = translated(&self.expected, locale);
        let mut text = message!("page-fault", rule = rule, found = found, expected = expected);
        if let Some(hint) = &self.hint {
            text = message!("page-hint", fault = text, hint = translated(hint, locale));
        }
        text.text(locale)
    }
}

impl InWords for Warning {
    fn text(&self, locale: Locale) -> String {
        let what = translated(&self.message, locale);
        message!("page-left-out", line = self.place.line.to_string(), what = what).text(locale)
    }
}

/// A phrase that the table lacks, such as a quotation of the input, stays as it is.
fn translated(phrase: &str, locale: Locale) -> String {
    if locale == Locale::English {
        return phrase.into();
    }
    let lines = KOREAN.lines().filter_map(|line| line.split_once(" = "));
    for (english, korean) in lines {
        if let Some(values) = values_in(phrase, english) {
            let pieces = korean.split("{}").zip(values.into_iter().chain([""]));
            return pieces.flat_map(|(words, value)| [words, value]).collect();
        }
    }
    phrase.into()
}

/// What stands in a phrase for each `{}` of a pattern, if it fits.
fn values_in<'a>(phrase: &'a str, pattern: &str) -> Option<Vec<&'a str>> {
    let Some((start, later)) = pattern.split_once("{}") else {
        return (phrase == pattern).then(Vec::new);
    };
    let rest = phrase.strip_prefix(start)?;
    let length = match rest.strip_prefix('`') {
        Some(quoted) => quoted.find('`')? + 2,
        None => rest.bytes().take_while(u8::is_ascii_digit).count(),
    };
    let (value, rest) = rest.split_at(length);
    Some([vec![value], values_in(rest, later)?].concat())
}
