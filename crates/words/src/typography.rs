//! What writing systems need of text, whatever its language.

use std::borrow::Cow;

/// Turns the space that French puts before `: ; ! ? % »` and after `«` into one at which no line breaks.
#[doc(hidden)]
pub fn bind_punctuation(text: &str) -> Cow<'_, str> {
    let mut bound = Cow::Borrowed(text);
    for spaced in [" :", " ;", " !", " ?", " %", " »", "« "] {
        if bound.contains(spaced) {
            bound = bound.replace(spaced, &spaced.replace(' ', "\u{a0}")).into();
        }
    }
    bound
}

/// The ASCII character for a full-width one, as an input method types it. Any other stays as it is.
#[doc(hidden)]
pub const fn narrow(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => (character as u32 - 0xfee0) as u8 as char,
        '\u{3000}' => ' ',
        other => other,
    }
}
