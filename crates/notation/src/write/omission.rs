//! What a format cannot hold.

use outflank_words::{Phrase, Worded, phrase};

use super::format::Format;
use crate::{
    Record,
    date::Date,
    error::{excerpt, quoted},
};

/// Something in a record that a format cannot hold. Show it to the user.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Omission {
    /// So many lines beside the main one.
    Variations(usize),
    /// So many comments.
    Comments(usize),
    /// A date, or its day and month, which cannot be put in the format's own form without a guess.
    Date(String),
}

/// What [`write`](crate::write) leaves out of a record. A format without a date is not expected to keep one.
pub fn left_out(record: &Record, format: Format) -> Vec<Omission> {
    if matches!(format, Format::Sgf | Format::Pgn) {
        let is_unclear = |text: &&str| Date::read(text).is_none_or(|date| date.is_unclear);
        return Vec::from_iter(record.date.as_deref().filter(is_unclear).map(excerpt).map(Omission::Date));
    }
    let counts = record
        .annotated()
        .map(|tree| [Omission::Variations(tree.variations()), Omission::Comments(tree.comments())]);
    counts
        .into_iter()
        .flatten()
        .filter(|lost| !matches!(lost, Omission::Variations(0) | Omission::Comments(0)))
        .collect()
}

impl Worded for Omission {
    fn phrase(&self) -> Phrase {
        match self {
            Omission::Variations(count) => phrase!("write-without-variations", count = count),
            Omission::Comments(count) => phrase!("write-without-comments", count = count),
            Omission::Date(text) => phrase!("write-unclear-date", text = quoted(text)),
        }
    }
}
