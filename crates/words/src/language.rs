//! The languages, and saying a phrase in one.

use std::{
    fmt,
    hash::{Hash, Hasher},
    iter, ptr,
    str::FromStr,
};

use fluent_bundle::{FluentArgs, FluentValue};
use fluent_langneg::{
    NegotiationStrategy, accepted_languages, convert_vec_str_to_langids_lossy, negotiate_languages,
};

use crate::{
    Phrase, Value, Worded,
    catalogue::{self, Catalogue},
    phrase,
};

/// A language that there is a catalogue for. `Display` and `FromStr` use its tag, such as `en`.
#[derive(Clone, Copy, Debug)]
pub struct Language(&'static Catalogue);

/// There is no catalogue for this tag.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no language {0:?}: use {tags}", tags = Language::ENGLISH.say(&Language::tags()))]
pub struct UnknownLanguage(String);

/// Why some text makes no language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CatalogueError {
    /// The tag is malformed.
    #[error("{0:?} is not a language tag, such as fr or pt-BR")]
    Tag(String),
    /// The text is not Fluent.
    #[error("line {line}: {cause}")]
    Syntax {
        /// From 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
}

impl Language {
    /// The default, which also stands in for any message that a translation lacks.
    pub const ENGLISH: Language = Language(&catalogue::ENGLISH);
    /// English with an accent on every letter, in which any text that is not from the catalogue stands out.
    pub const PSEUDO: Language = Language(&catalogue::PSEUDO);

    /// The languages that come with this crate, English first. On WebAssembly that is English alone.
    pub fn all() -> impl Iterator<Item = Language> + Clone {
        iter::once(Language::ENGLISH).chain(catalogue::translations().iter().map(Language))
    }

    /// A language from Fluent text, such as another's [`Language::catalogue`]. It is never freed, so make it once.
    ///
    /// ```
    /// # use outflank_words::{Language, Phrase};
    /// let german = Language::from_catalogue("de", "list-or = { $earlier } oder { $item }")?;
    /// assert_eq!(german.say(&Phrase::any_of(["a1", "h1", "h8"])), "a1, h1 oder h8");
    /// # Ok::<(), outflank_words::CatalogueError>(())
    /// ```
    pub fn from_catalogue(tag: &str, source: &str) -> Result<Language, CatalogueError> {
        let mut builtin = [Language::ENGLISH, Language::PSEUDO].into_iter();
        if let Some(same) = builtin.find(|known| known.tag() == tag && known.catalogue() == source) {
            return Ok(same);
        }
        if convert_vec_str_to_langids_lossy([tag]).is_empty() {
            return Err(CatalogueError::Tag(tag.to_owned()));
        }
        if let Err((_, errors)) = fluent_syntax::parser::parse_runtime(source) {
            let line = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
            return Err(CatalogueError::Syntax { line, cause: errors[0].to_string() });
        }
        let catalogue = Catalogue::new(tag.to_owned().leak(), source.to_owned().leak());
        Ok(Language(Box::leak(Box::new(catalogue))))
    }

    /// The best language for an `Accept-Language` header, or English if none suits.
    pub fn negotiate(accepted: &str) -> Language {
        Language::matching(accepted).unwrap_or_default()
    }

    /// The best language for a tag such as `fr-CA`, or for a list of them as in `Accept-Language`.
    pub fn matching(accepted: &str) -> Option<Language> {
        let known = convert_vec_str_to_langids_lossy(Language::known().map(Language::tag));
        let wanted = accepted_languages::parse(accepted);
        let found = negotiate_languages(&wanted, &known, None, NegotiationStrategy::Lookup);
        found.first()?.to_string().parse().ok()
    }

    /// Such as `en` or `pt-BR`.
    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// What it calls itself, such as `Français`.
    pub fn name(self) -> String {
        self.say(&phrase!("language-name"))
    }

    /// All its messages, as Fluent text.
    pub fn catalogue(self) -> &'static str {
        self.0.source
    }

    /// The tags to choose from: "en, fr or ja".
    fn tags() -> Phrase {
        Phrase::any_of(Language::all().map(Language::tag))
    }

    /// The sentence for a fact.
    ///
    /// # Panics
    /// In a debug build, if even English lacks the message or the message lacks a value.
    pub fn say(self, fact: &(impl Worded + ?Sized)) -> String {
        self.format(&fact.phrase())
    }

    /// A message as data, for a script to fill in; `None` if there is no such message.
    ///
    /// It is a list of parts. A part is text, `[name]` for a value, or `[name, {key: parts, …}, parts]` for a choice
    /// by that value, with the default last.
    #[doc(hidden)]
    pub fn outline(self, id: &str) -> Option<serde_json::Value> {
        self.0.outline(id).or_else(|| catalogue::ENGLISH.outline(id))
    }

    fn known() -> impl Iterator<Item = Language> {
        Language::all().chain([Language::PSEUDO])
    }

    /// Fluent alone would write a decimal point in every language.
    fn number(self, number: f64) -> FluentValue<'static> {
        match number.to_string().split_once('.') {
            Some((whole, fraction)) => {
                self.format(&phrase!("language-decimal", whole = whole, fraction = fraction)).into()
            }
            None => number.into(),
        }
    }

    fn format(self, phrase: &Phrase) -> String {
        let values = phrase.values.iter().map(|(name, value)| match value {
            Value::Text(text) => (*name, FluentValue::from(text.as_str())),
            Value::Number(number) => (*name, self.number(*number)),
            Value::Phrase(inner) => (*name, FluentValue::from(self.format(inner))),
        });
        let values: FluentArgs = values.collect();
        let text =
            self.0.format(phrase.id, &values).or_else(|| catalogue::ENGLISH.format(phrase.id, &values));
        debug_assert!(text.is_some(), "there is no such message, or it needs another value: {phrase:?}");
        text.unwrap_or_else(|| phrase.id.to_owned())
    }
}

impl Default for Language {
    fn default() -> Language {
        Language::ENGLISH
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        ptr::eq(self.0, other.0)
    }
}

impl Eq for Language {}

impl Hash for Language {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.tag().hash(state);
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Language, UnknownLanguage> {
        let found = Language::known().find(|language| language.tag().eq_ignore_ascii_case(tag));
        found.ok_or_else(|| UnknownLanguage(tag.to_owned()))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}
