//! Words on their way to the page, and from its files.

use encoding_rs::{EUC_KR, UTF_8};
use meltgrid_texts::{Locale, Message};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Words in both languages, so that the page can switch without asking again.
#[derive(Serialize, Tsify)]
pub struct Text {
    en: String,
    ko: String,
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

/// A file's text, in the encodings that the command takes for a source file.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    encoding.decode(bytes).0.into_owned()
}
