//! What a parser makes of the text at the start of the window, and its tools for slices of that text.

use outflank_words::Phrase;

use crate::{ReadError, Record};

pub(super) struct Parsed<'a> {
    pub(super) record: Result<Record, Fault<'a>>,
    /// Where reading goes on, also after a fault.
    pub(super) rest: &'a str,
}

/// An error that does not know its line yet.
pub(super) struct Fault<'a> {
    /// The part of the window that is at fault.
    pub(super) at: &'a str,
    pub(super) error: ReadError,
}

impl<'a> Fault<'a> {
    pub(super) fn new(at: &'a str, error: impl Into<ReadError>) -> Fault<'a> {
        Fault { at, error: error.into() }
    }

    pub(super) fn malformed(at: &'a str, how: Phrase) -> Fault<'a> {
        Fault::new(at, ReadError::malformed(how))
    }

    /// The same fault at another place, for one that was found in a copy of the window's text.
    pub(super) fn moved_to(self, at: &str) -> Fault<'_> {
        Fault { at, error: self.error }
    }
}

/// The first line, without its end, and the text after it.
pub(super) fn split_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, &text[text.len()..]))
}

/// Where `part`, a slice of `text`, begins in it.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr().saturating_sub(text.as_ptr().addr()).min(text.len())
}
