//! Phrases that name the side to move.

use outflank_rules::Color;

use super::values::{self, color};

/// Japanese and Chinese have no spaces, so their words are replaced by English ones first.
const WORDS: [(&str, &str); 13] = [
    ("黒", " black "),
    ("黑", " black "),
    ("白", " white "),
    ("手番", " turn "),
    ("番", " turn "),
    ("先", " turn "),
    ("轮到", " turn "),
    ("次", " next "),
    ("手", " move "),
    ("です", " "),
    ("の", " "),
    ("は", " "),
    ("ß", "ss"),
];

const FILLERS: [&str; 6] = ["is", "the", "aux", "au", "am", "aan"];

/// The side in "Black to move", "Next move: O", "White's turn" or "白番". A line that names both names none.
pub(super) fn stated(text: &str) -> Option<Color> {
    let mut text = values::normalized(text);
    if !text.is_ascii() {
        text = WORDS.into_iter().fold(text, |text, (word, english)| text.replace(word, english));
    }
    let words = text.split(|c: char| c.is_whitespace() || ":,.()[]'’;!?=>\"。、【】".contains(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty() && !FILLERS.contains(word)).collect();
    // The surer forms come first: a letter beside a phrase may be a diagram's last cell, or head a count of discs.
    [side_then_phrase, phrase_then_side, side_then_word].into_iter().find_map(|form| {
        let is_past =
            |index: usize| words[..index].last().is_some_and(|word| ["last", "previous"].contains(word));
        let mut sides =
            (0..words.len()).filter(|&index| !is_past(index)).filter_map(|index| form(&words[index..]));
        sides.next().map(|first| sides.all(|side| side == first).then_some(first))
    })?
}

fn side_then_phrase(words: &[&str]) -> Option<Color> {
    match words {
        [side, "to", "move" | "play" | "go", ..] | [side, "s", "turn" | "move" | "go", ..] => color(side),
        _ => None,
    }
}

fn phrase_then_side(words: &[&str]) -> Option<Color> {
    match words {
        [
            "to" | "on" | "next" | "current",
            "move" | "play" | "player" | "color" | "colour" | "up",
            side,
            ..,
        ]
        | ["turn" | "side" | "next" | "mover" | "trait" | "zug" | "zet", side, ..]
        | ["move", side] => color(side),
        _ => None,
    }
}

fn side_then_word(words: &[&str]) -> Option<Color> {
    match words {
        [side, "turn" | "next" | "plays" | "joue" | "jouent" | "zug" | "zet", ..]
        | [side, "moves" | "move"]
        | [side, "moves", "next" | "first" | "now", ..]
        | [side, "doit" | "de", "jouer", ..]
            if side.len() > 1 =>
        {
            color(side)
        }
        _ => None,
    }
}
