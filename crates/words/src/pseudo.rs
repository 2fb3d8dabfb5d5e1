//! The pseudo-language: still readable, but without one ASCII letter.

use std::borrow::Cow;

const LOWER: &str = "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýž";
const UPPER: &str = "ÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";

pub(crate) fn disguise(text: &str) -> Cow<'_, str> {
    let accented = |letter: char| {
        let alphabet = if letter.is_ascii_uppercase() { UPPER } else { LOWER };
        alphabet.chars().nth(('a'..='z').position(|plain| plain.eq_ignore_ascii_case(&letter))?)
    };
    text.chars().map(|letter| accented(letter).unwrap_or(letter)).collect()
}
