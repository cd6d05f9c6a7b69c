//! What meltgrid's reports say. The texts are in `locales`, one Fluent file a language.
//!
//! A [`Message`] holds facts and no words, so the same finding can go into JSON in English and onto
//! the screen in Korean.
//!
//! ```
//! use meltgrid_texts::{Locale, message};
//!
//! let cases = message!("cases", count = 2_usize);
//! assert_eq!([cases.text(Locale::English), cases.text(Locale::Korean)], ["2 cases", "2개 케이스"]);
//! ```
#![forbid(unsafe_code)]

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// A language of the reports.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Locale {
    /// `en`
    #[default]
    English,
    /// `ko`
    Korean,
}

impl Locale {
    /// The language of a tag such as `ko`, `ko-KR` or `ko_KR.UTF-8`, if there are texts in it.
    pub fn of_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "ko" => Some(Self::Korean),
            _ => None,
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] =
            [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let (tag, texts) = match self {
                Self::English => ("en", include_str!("../locales/en.ftl")),
                Self::Korean => ("ko", include_str!("../locales/ko.ftl")),
            };
            let mut bundle =
                FluentBundle::new_concurrent(vec![tag.parse().expect("the tag is valid")]);
            // Terminals show the marks that would isolate each argument.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(
                FluentResource::try_new(texts.into()).expect("the texts are valid"),
            );
            bundle
        })
    }
}

/// The key of a text, and the values that go into it. [`message!`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    key: String,
    arguments: Vec<(&'static str, Argument)>,
}

/// A value in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// Text that is the same in every language.
    Text(String),
    /// A number, which can choose between singular and plural.
    Count(u64),
    /// Text that depends on the language.
    Message(Message),
}

/// Makes a [`Message`] from a key and `name = value` pairs.
#[macro_export]
macro_rules! message {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($key)$(.with(stringify!($name), $value))*
    };
}

impl Message {
    /// A message with no values.
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), arguments: Vec::new() }
    }

    /// Adds a value.
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// The words, on one line. A key that has none stands for itself.
    pub fn text(&self, locale: Locale) -> String {
        let bundle = locale.bundle();
        let value = |argument: &Argument| match argument {
            Argument::Text(text) => FluentValue::from(text.clone()),
            Argument::Count(count) => FluentValue::from(count),
            Argument::Message(message) => FluentValue::from(message.text(locale)),
        };
        let arguments: FluentArgs =
            self.arguments.iter().map(|(name, argument)| (*name, value(argument))).collect();
        let (pattern, mut errors) =
            (bundle.get_message(&self.key).and_then(|message| message.value()), Vec::new());
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{}: {errors:?}", self.key);
        text.map_or_else(|| self.key.clone(), |text| text.replace('\n', " "))
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<u64> for Argument {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
