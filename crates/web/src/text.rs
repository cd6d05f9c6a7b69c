//! Words on their way to the page.

use meltgrid_judge::Message;
use meltgrid_report::{InWords, Locale};
use serde::Serialize;
use tsify::Tsify;

/// Words in both languages, so that the page can switch without asking again.
#[derive(Serialize, Tsify)]
pub struct Text {
    pub en: String,
    pub ko: String,
}

impl Text {
    pub fn new(words: impl Fn(Locale) -> String) -> Self {
        Self { en: words(Locale::English), ko: words(Locale::Korean) }
    }
}

impl From<Message> for Text {
    fn from(message: Message) -> Self {
        Self::new(|locale| message.text(locale))
    }
}
