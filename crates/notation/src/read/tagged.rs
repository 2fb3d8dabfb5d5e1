//! The syntax that GGF and SGF share: `(;`, then properties like `NAME[value]`, then `)`.

use std::borrow::Cow;

use outflank_words::phrase;

use super::parsed::Fault;
use crate::{
    Cause, MAX_SGF_NESTING,
    error::{excerpt, quoted},
};

/// How far into a record its `GM` property is looked for.
const HEAD_BYTES: usize = 512;

/// One value of a property, or with an empty value one of the marks `(`, `;` and `)`.
/// A property with several values appears once for each.
pub(super) struct Property<'a> {
    pub(super) name: Cow<'a, str>,
    /// Still escaped.
    pub(super) value: &'a str,
}

/// The record that `text` begins with, after the count of games that GGS archives put first.
pub(super) fn start(text: &str) -> Option<&str> {
    let record = text.strip_prefix(['1', '2']).map_or(text, |rest| rest.trim_start_matches(' '));
    record.strip_prefix('(')?.trim_start().starts_with(';').then_some(record)
}

/// The length of the words before a record that begins within the first line of `text`.
pub(super) fn label_length(text: &str) -> Option<usize> {
    let mut brackets = text.match_indices(['(', '\n']).take_while(|&(_, mark)| mark == "(");
    brackets.find(|&(index, _)| begins_game(&text[index..])).map(|(index, _)| index)
}

/// A record's properties.
pub(super) enum Tagged<'a> {
    Ggf(Vec<Property<'a>>),
    Sgf(Vec<Property<'a>>),
}

/// The properties up to the end of the first variation at each branch.
pub(super) fn main_line<'a, 'p>(properties: &'p [Property<'a>]) -> &'p [Property<'a>] {
    properties.split(|property| property.name == ")").next().unwrap_or_default()
}

/// The record that `text` begins with, and the text after it.
pub(super) fn scan(text: &str) -> (Result<Tagged<'_>, Fault<'_>>, &str) {
    let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
    // GGF names its game and has no escapes; SGF numbers its game.
    let is_ggf = match head.split_once("GM[") {
        Some((before, game)) if !before.contains("](;") && !before.contains(")\n") => {
            game.starts_with(char::is_alphabetic)
        }
        _ => false,
    };
    let mut scanner = Scanner { rest: text, has_escapes: !is_ggf };
    let record = scanner.properties().map(|properties| {
        if is_ggf || main_line(&properties).iter().any(|property| property.name == "BO") {
            Tagged::Ggf(properties)
        } else {
            Tagged::Sgf(properties)
        }
    });
    (record, scanner.rest)
}

struct Scanner<'a> {
    rest: &'a str,
    has_escapes: bool,
}

impl<'a> Scanner<'a> {
    /// Passes over a whole record, also a faulty one.
    fn properties(&mut self) -> Result<Vec<Property<'a>>, Fault<'a>> {
        let start = self.rest;
        let cut_short = || Fault::malformed(start, phrase!("read-cut-short"));
        let (mut properties, mut fault, mut name) = (Vec::new(), None, "");
        let mut depth = 0;
        loop {
            self.rest = self.rest.trim_start();
            let here = self.rest;
            match here.chars().next() {
                None => return Err(fault.unwrap_or_else(cut_short)),
                Some(_) if depth > 0 && begins_game(here) => return Err(fault.unwrap_or_else(cut_short)),
                Some('[') => {
                    let value = self.value().ok_or_else(cut_short)?;
                    if name.is_empty() {
                        fault.get_or_insert(Fault::malformed(
                            value,
                            phrase!("read-no-property-name", value = excerpt(value)),
                        ));
                    } else {
                        let is_upper = name.bytes().all(|letter| letter.is_ascii_uppercase());
                        let name = if is_upper { name.into() } else { name.to_ascii_uppercase().into() };
                        properties.push(Property { name, value });
                    }
                }
                Some(letter) if letter.is_ascii_alphabetic() => {
                    (name, self.rest) =
                        here.split_at(here.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(here.len()));
                    if !self.rest.trim_start().starts_with('[') && !self.rest.is_empty() {
                        fault.get_or_insert(Fault::malformed(
                            name,
                            phrase!("read-no-value", text = quoted(name)),
                        ));
                    }
                }
                Some(mark) => {
                    (name, self.rest) = ("", &here[mark.len_utf8()..]);
                    properties.push(Property { name: here[..mark.len_utf8()].into(), value: "" });
                    match mark {
                        ';' => {}
                        '(' => depth += 1,
                        ')' => depth -= 1,
                        _ if fault.is_some() => {}
                        _ => {
                            fault = Some(Fault::malformed(
                                here,
                                phrase!("read-outside-value", text = format!("{mark:?}")),
                            ));
                        }
                    }
                    if depth > MAX_SGF_NESTING {
                        fault.get_or_insert(Fault::new(here, Cause::TooDeep));
                    }
                    if depth == 0 {
                        return fault.map_or(Ok(properties), Err);
                    }
                }
            }
        }
    }

    /// The text in the brackets that come next; `None` if the input ends or another game begins inside them.
    fn value(&mut self) -> Option<&'a str> {
        let inside = &self.rest[1..];
        let mut is_escaped = false;
        for (index, byte) in inside.bytes().enumerate() {
            if byte == b']' && !is_escaped {
                self.rest = &inside[index + 1..];
                return Some(&inside[..index]);
            }
            if byte == b'\n' && begins_game(&inside[index + 1..]) {
                self.rest = &inside[index..];
                return None;
            }
            is_escaped = self.has_escapes && byte == b'\\' && !is_escaped;
        }
        self.rest = &inside[inside.len()..];
        None
    }
}

/// Whether a new game begins here, rather than a variation.
fn begins_game(text: &str) -> bool {
    start(text).is_some_and(|record| record.starts_with("(;GM[") || record.starts_with("(;FF["))
}
