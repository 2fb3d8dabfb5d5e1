//! The languages, and saying a phrase in one.

use std::{fmt, str::FromStr, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_langneg::{
    NegotiationStrategy, accepted_languages, convert_vec_str_to_langids_lossy, negotiate_languages,
};

use crate::{Phrase, Value, Worded, outline, pseudo};

type Bundle = FluentBundle<&'static FluentResource>;

/// The tests refuse a catalogue with a syntax error or an id given twice.
static CATALOGUE: LazyLock<FluentResource> = LazyLock::new(|| {
    let source = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
    FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable)
});
static ENGLISH: LazyLock<Bundle> = LazyLock::new(english_bundle);
static PSEUDO: LazyLock<Bundle> = LazyLock::new(|| {
    let mut bundle = english_bundle();
    bundle.set_transform(Some(pseudo::disguise));
    bundle
});

fn english_bundle() -> Bundle {
    let mut bundle = Bundle::new_concurrent(convert_vec_str_to_langids_lossy([Language::ENGLISH.0]));
    // The marks that isolate right-to-left text would show in terminals and in JSON.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(&CATALOGUE);
    bundle
}

/// A language that there is a catalogue for. `Display` and `FromStr` use its tag, such as `en`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static str);

/// There is no catalogue for this tag.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no language {0:?}: use en")]
pub struct UnknownLanguage(String);

impl Language {
    /// The default.
    pub const ENGLISH: Language = Language("en");
    /// English with an accent on every letter, in which any text that is not from the catalogue stands out.
    pub const PSEUDO: Language = Language("en-XA");

    const ALL: [Language; 2] = [Language::ENGLISH, Language::PSEUDO];

    /// The best language for an `Accept-Language` header, or English if none suits.
    pub fn negotiate(accepted: &str) -> Language {
        let known = convert_vec_str_to_langids_lossy(Language::ALL.map(|language| language.0));
        let wanted = accepted_languages::parse(accepted);
        let found = negotiate_languages(&wanted, &known, known.first(), NegotiationStrategy::Lookup);
        found.first().and_then(|tag| tag.to_string().parse().ok()).unwrap_or_default()
    }

    /// The sentence for a fact.
    ///
    /// # Panics
    /// In a debug build, if the catalogue lacks the message or the message lacks a value.
    pub fn say(self, fact: &(impl Worded + ?Sized)) -> String {
        self.format(&fact.phrase())
    }

    /// A message as data, for a script to fill in; `None` if there is no such message.
    ///
    /// It is a list of parts. A part is text, `[name]` for a value, or `[name, {key: parts, …}, parts]` for a choice
    /// by that value, with the default last.
    pub fn outline(self, id: &str) -> Option<serde_json::Value> {
        let transform = if self == Language::PSEUDO { pseudo::disguise } else { outline::unchanged };
        outline::Outliner { catalogue: &CATALOGUE, transform }.parts(self.bundle().get_message(id)?.value()?)
    }

    fn format(self, phrase: &Phrase) -> String {
        let values = phrase.values.iter().map(|(name, value)| match value {
            Value::Text(text) => (*name, FluentValue::from(text.as_str())),
            Value::Number(number) => (*name, FluentValue::from(number)),
            Value::Phrase(inner) => (*name, FluentValue::from(self.format(inner))),
        });
        let (bundle, values, mut errors) = (self.bundle(), values.collect::<FluentArgs>(), Vec::new());
        let pattern = bundle.get_message(phrase.id).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&values), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{} cannot be said: {errors:?}", phrase.id);
        text.map_or_else(|| phrase.id.to_owned(), String::from)
    }

    fn bundle(self) -> &'static Bundle {
        if self == Language::PSEUDO { &PSEUDO } else { &ENGLISH }
    }
}

impl Default for Language {
    fn default() -> Language {
        Language::ENGLISH
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Language, UnknownLanguage> {
        let found = Language::ALL.into_iter().find(|language| language.0.eq_ignore_ascii_case(tag));
        found.ok_or_else(|| UnknownLanguage(tag.to_owned()))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}
