//! Tells a title, which names a game, from a label, which only says what comes next.

use outflank_rules::Transcript;

use super::values::{self, fold};

/// What a field of moves is called, as a [`values::key`].
pub(super) const MOVES_KEYS: [&str; 8] =
    ["moves", "gamemoves", "movelist", "transcript", "sequence", "movesequence", "kifu", "棋譜"];

/// What a field that holds a set-up position is called.
pub(super) const START_KEYS: [&str; 6] =
    ["start", "startpos", "startposition", "initialposition", "setup", "fen"];

/// What a field of free text is called.
const REMARK_KEYS: [&str; 6] = ["note", "notes", "comment", "comments", "remark", "remarks"];

/// Words that a label, or the header of a score sheet, is made of.
const LABEL_WORDS: &str = "move list game record notation history log line position board diagram problem puzzle \
    pgn ggf sgf obf bo text string played full the my of no black white othello reversi so far after coups partie liste de des la züge zetten mosse jugadas \
    手順 着手 盤面 局面";

/// A field's name has no more words than this; a longer run before a colon is a sentence or a title.
const LONGEST_KEY: usize = 3;

/// Words that show the name of a game or an event.
const NAMING_WORDS: &str = "v vs versus open cup championship league masters coupe championnat";

/// A title has fewer words than this, or no full stop.
const SHORTEST_SENTENCE: usize = 4;

/// Whether text says no more than `Game record` or `Moves 1-20`.
pub(super) fn is_generic(text: &str) -> bool {
    let counts_moves = words(text).any(|word| word == "move" || MOVES_KEYS.contains(&word.as_str()));
    words(text).all(|word| {
        MOVES_KEYS.into_iter().chain(START_KEYS).chain(LABEL_WORDS.split(' ')).any(|known| known == word)
            || (counts_moves && word.parse::<u8>().is_ok())
    })
}

/// Whether the words before a colon or a game name it, as `Game 3`, `Paris Open` and `Ann vs Bob` do.
pub(super) fn names_game(label: &str) -> bool {
    let is_naming =
        |word: String| word.contains(char::is_numeric) || NAMING_WORDS.split(' ').any(|known| known == word);
    label.contains(char::is_alphabetic)
        && (words(label).any(is_naming) || label.trim().contains(" - "))
        && words(label).next().is_some_and(|first| first != "player")
}

/// Whether a line is from a chat or a letter: a sentence, a greeting, or the stamp of a message.
pub(super) fn is_talk(line: &str) -> bool {
    let has_time =
        line.as_bytes().windows(4).any(|at| matches!(at, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']));
    has_time
        || line.starts_with('<')
        || line.ends_with([',', '?', '？', '。'])
        || (line.ends_with(['.', '!']) && words(line).count() >= SHORTEST_SENTENCE)
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(values::normalized)
}

/// The keys and values of a line like `Black: Ann   White: Bob`; none if it is no such line.
pub(super) fn fields(line: &str) -> Vec<(String, &str)> {
    let is_colon = |c: char| matches!(fold(c), ':' | '=');
    let dashed = || {
        line.split_once('\t')
            .or(line.split_once(" - "))
            .filter(|(name, _)| values::is_known(&values::key(name)))
    };
    let Some((name, mut rest)) = line.split_once(is_colon).or_else(dashed) else { return Vec::new() };
    let is_short = words(name).count() <= LONGEST_KEY || rest.trim().is_empty();
    if !is_short || names_game(name) || !name.contains(char::is_alphabetic) {
        return Vec::new();
    }
    let (mut fields, mut key, mut searched) = (Vec::new(), values::key(name), 0);
    while let Some((colon, mark)) = rest[searched..].match_indices(is_colon).next() {
        let (before, after) = (&rest[..searched + colon], searched + colon + mark.len());
        let next = key_at_end(&before[searched..]).map(|start| searched + start);
        searched = after;
        if let Some(start) = next {
            fields
                .push((std::mem::replace(&mut key, values::key(&before[start..])), value(&before[..start])));
            (rest, searched) = (&rest[after..], 0);
        }
    }
    fields.push((key, value(rest)));
    fields
}

/// Whether a line states details or a remark, in which what looks like a square is none: `Black: d3mo`.
pub(super) fn is_heading(line: &str) -> bool {
    let is_detail = |(key, value): &(String, &str)| {
        let squares = || words(value).map(|word| word.parse().map_or(0, |Transcript(squares)| squares.len()));
        let has_moves = squares().next().is_some_and(|first| first > 0) || squares().sum::<usize>() > 2;
        (values::is_known(key) || REMARK_KEYS.contains(&key.as_str())) && !has_moves
    };
    let fields = fields(line);
    !fields.is_empty() && fields.iter().all(is_detail)
}

/// Where the name of a further field begins at the end of `text`.
fn key_at_end(text: &str) -> Option<usize> {
    let text = text.trim_end();
    let breaks = text.rmatch_indices(|c: char| c.is_whitespace() || ",;|/".contains(c));
    let starts: Vec<usize> = breaks.map(|(index, mark)| index + mark.len()).take(LONGEST_KEY).collect();
    let is_key = |&&start: &&usize| {
        let key = values::key(&text[start..]);
        values::is_known(&key)
            || MOVES_KEYS.contains(&key.as_str())
            || ["round", "time"].contains(&key.as_str())
    };
    starts.iter().rev().find(is_key).copied()
}

fn value(text: &str) -> &str {
    let text = text.trim_matches(|c: char| c.is_whitespace() || ",;|/*\"".contains(c));
    [" vs", " vs.", " -"].into_iter().find_map(|link| text.strip_suffix(link)).unwrap_or(text)
}
