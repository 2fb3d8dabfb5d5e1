//! The formats that can be written.

use std::{fmt, str::FromStr};

use outflank_words::{Language, Phrase, Worded, phrase};
use serde::{Deserialize, Serialize};

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// `f5d6c3`, after a board string if the game starts from a set-up position.
    Transcript,
    /// The position reached, as Edax reads it.
    Obf,
    /// For NBoard and GGS.
    Ggf,
    /// As PlayOK writes it.
    Pgn,
    /// For Quarry and Edax.
    Sgf,
    /// A picture of the game with numbered discs.
    Svg,
}

/// Text that names no [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Language::ENGLISH.say(self))]
#[non_exhaustive]
pub struct UnknownFormat;

impl Worded for UnknownFormat {
    fn phrase(&self) -> Phrase {
        phrase!("write-unknown-format", formats = Phrase::any_of(Format::ALL.map(Format::name)))
    }
}

impl Format {
    /// Every format.
    pub const ALL: [Format; 6] =
        [Format::Transcript, Format::Obf, Format::Ggf, Format::Pgn, Format::Sgf, Format::Svg];

    /// The lower-case name that `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Format::Transcript => "transcript",
            Format::Obf => "obf",
            Format::Ggf => "ggf",
            Format::Pgn => "pgn",
            Format::Sgf => "sgf",
            Format::Svg => "svg",
        }
    }

    /// The usual ending of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        if matches!(self, Format::Transcript) { "txt" } else { self.name() }
    }

    /// The value for a `Content-Type` header.
    pub const fn media_type(self) -> &'static str {
        if matches!(self, Format::Svg) { "image/svg+xml" } else { "text/plain; charset=utf-8" }
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    /// Reads a name or an extension, in either case.
    fn from_str(text: &str) -> Result<Format, UnknownFormat> {
        let is_meant = |format: &Format| {
            [format.name(), format.extension()].iter().any(|name| name.eq_ignore_ascii_case(text))
        };
        Format::ALL.into_iter().find(is_meant).ok_or(UnknownFormat)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
