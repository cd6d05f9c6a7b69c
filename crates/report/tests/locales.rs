//! The two languages say the same things.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use meltgrid_judge::message;
use meltgrid_report::{InWords, Locale};
use meltgrid_verify::described::Described;
use meltgrid_verify::{Cheeses, Icebergs, Puzzle, Swans};

/// Each key, with the variables that its text uses.
fn keys(file: &str) -> BTreeMap<&str, BTreeSet<String>> {
    let entries = fluent_syntax::parser::parse(file).unwrap().body.into_iter();
    let keys = entries.filter_map(|entry| {
        let Entry::Message(message) = entry else { return None };
        let tree = format!("{:?}", message.value);
        let names = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
        let names = names.map(|rest| rest.split('"').next().unwrap().to_owned());
        // Only Korean looks up what a family exposes by its key.
        Some((message.id.name, names.filter(|name| name != "key").collect()))
    });
    keys.collect()
}

#[test]
fn both_have_the_same_keys_and_variables() {
    let english = keys(include_str!("../locales/en.ftl"));
    assert_eq!(english["headline"].len(), 3);
    assert_eq!(english, keys(include_str!("../locales/ko.ftl")));
}

#[test]
fn every_mistake_and_family_has_its_words_in_both() {
    fn keys<P: Puzzle>() -> impl Iterator<Item = (&'static str, String)> {
        let mistakes = P::MISTAKES.iter().map(|mistake| ("mistake", mistake.name));
        let families = P::FAMILIES.iter().map(|family| ("exposes", family.name));
        mistakes.chain(families).map(|(table, name)| (table, format!("{}-{name}", P::NAME)))
    }
    let file = "header = 'side'\nside = [1, 2]\nseparator = ''\ncells = [{ value = 0 }]";
    let file = Described::new("any", file.parse().unwrap());
    let shapes = file.facts.families.iter().map(|shape| ("exposes", shape.key()));
    for (table, key) in
        keys::<Swans>().chain(keys::<Icebergs>()).chain(keys::<Cheeses>()).chain(shapes)
    {
        let message = message!(table, key = key.as_str(), english = "in English");
        assert_ne!(message.text(Locale::English), key);
        assert!(!message.text(Locale::Korean).is_ascii(), "{key}");
        if table == "exposes" {
            let about = message!("family", key = key.as_str());
            assert!(
                about.text(Locale::English) != key && !about.text(Locale::Korean).is_ascii(),
                "{key}"
            );
        }
    }
}

#[test]
fn tags_and_arguments() {
    let tags = ["ko", "ko_KR.UTF-8", "KO-kr", "en-GB", "kok", "C"].map(Locale::of_tag);
    let (korean, english) = (Some(Locale::Korean), Some(Locale::English));
    assert_eq!(tags, [korean, korean, korean, english, None, None]);
    assert_eq!(message!("cases", count = 1_u64).text(Locale::English), "1 case");
    assert_eq!(message!("exception", what = "{ $x }").text(Locale::English), "{ $x }");
}
