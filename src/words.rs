//! The language of this run, which `--lang` sets once.

use std::sync::OnceLock;

use outflank_words::{Language, Worded};

static LANGUAGE: OnceLock<Language> = OnceLock::new();

pub(crate) fn set_language(language: Language) {
    let _ = LANGUAGE.set(language);
}

pub(crate) fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or_default()
}

pub(crate) fn say(fact: &(impl Worded + ?Sized)) -> String {
    language().say(fact)
}
