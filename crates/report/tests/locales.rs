//! The two languages say the same things.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use meltgrid_catalogue::Problem;
use meltgrid_judge::{advice, exposes, message};
use meltgrid_report::{InWords, Locale};
use meltgrid_verify::built_in_puzzles;
use meltgrid_verify::task::Task;

/// Each key, with the variables that its text uses.
fn keys(file: &str) -> BTreeMap<&str, BTreeSet<String>> {
    let entries = fluent_syntax::parser::parse(file).unwrap().body.into_iter();
    let keys = entries.filter_map(|entry| {
        let Entry::Message(message) = entry else { return None };
        let tree = format!("{:?}", message.value);
        let names = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
        let names = names.map(|rest| rest.split('"').next().unwrap().to_owned());
        // Each language picks its own of the texts that a puzzle brings along.
        let is_shared = |name: &String| !["key", "english", "korean"].contains(&name.as_str());
        Some((message.id.name, names.filter(is_shared).collect()))
    });
    keys.collect()
}

#[test]
fn both_have_the_same_keys_and_variables() {
    let english = keys(include_str!("../locales/en.ftl"));
    assert_eq!(english["headline"].len(), 3);
    assert_eq!(english, keys(include_str!("../locales/ko.ftl")));
    let of_the_page = keys(include_str!("../locales/page-en.ftl"));
    assert_eq!(of_the_page, keys(include_str!("../locales/page-ko.ftl")));
}

fn for_every_task(mut check: impl FnMut(&dyn Task)) {
    built_in_puzzles().into_iter().for_each(&mut check);
    Problem::ALL.iter().for_each(|problem| check(&problem.task()));
}

#[test]
fn every_mistake_has_its_words_in_both_and_no_others_have() {
    let mut wanted = BTreeSet::new();
    for_every_task(|task| {
        for mistake in task.mistakes() {
            assert!(!advice(mistake).text(Locale::Korean).is_ascii(), "{}", mistake.name);
            wanted.insert(advice(mistake).key);
        }
    });
    let keys = keys(include_str!("../locales/en.ftl")).into_keys();
    let of_mistakes = keys.filter(|key| key.starts_with("mistake-") || *key == "own-words");
    assert_eq!(BTreeSet::from_iter(of_mistakes.map(String::from)), wanted);
}

#[test]
fn every_family_has_its_words_in_both() {
    for_every_task(|task| {
        for &family in &task.facts().families {
            let about = message!("family", key = family.key());
            assert_ne!(about.text(Locale::English), family.key());
            for text in [about, exposes(family)] {
                assert!(!text.text(Locale::Korean).is_ascii(), "{}", family.key());
            }
        }
    });
}

#[test]
fn tags_and_arguments() {
    let tags = ["ko", "ko_KR.UTF-8", "KO-kr", "en-GB", "kok", "C"].map(Locale::of_tag);
    let (korean, english) = (Some(Locale::Korean), Some(Locale::English));
    assert_eq!(tags, [korean, korean, korean, english, None, None]);
    assert_eq!(message!("cases", count = 1_u64).text(Locale::English), "1 case");
    assert_eq!(message!("exception", what = "{ $x }").text(Locale::English), "{ $x }");
}
