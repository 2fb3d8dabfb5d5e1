//! PGN as PlayOK, Edax, FlyOrDie and the WTHOR converters write it.

use outflank_rules::Game;
use outflank_words::phrase;

use super::{
    board,
    moves::MoveList,
    parsed::{Fault, Parsed, offset_in, split_line},
    tokens::{Dialect, Kind, tokenize},
    values,
    variations::Variations,
};
use crate::{
    Clock, Notice, ReadError, Record,
    error::{excerpt, quoted},
    record::XOT_MOVES,
};

const QUOTES: [char; 3] = ['"', '“', '”'];

struct Tag<'a> {
    key: String,
    value: String,
    at: &'a str,
}

/// Whether `text` begins like `[Name "`.
pub(super) fn begins(text: &str) -> bool {
    opening(text).is_some()
}

/// A tag's name, and the text from its value on.
fn opening(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(' ');
    let (name, rest) = inside.split_at(inside.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
    Some((name, rest.trim_start_matches([' ', '\t']).strip_prefix(QUOTES)?)).filter(|_| !name.is_empty())
}

pub(super) fn parse(text: &str) -> Parsed<'_> {
    let (mut tags, mut fault, mut rest) = (Vec::<Tag>::new(), None, text);
    while let Some((name, quoted)) = opening(rest.trim_start()) {
        let key = values::key(name);
        // A game without moves ends where its first tag comes again.
        if tags.first().is_some_and(|first| first.key == key)
            && rest.trim_start_matches(' ').starts_with("\n\n")
        {
            break;
        }
        if let Some((value, after)) = value(quoted) {
            tags.push(Tag { key, value, at: name });
            rest = after;
        } else {
            fault.get_or_insert(Fault::malformed(name, phrase!("read-open-tag", name = excerpt(name))));
            rest = split_line(quoted).1;
        }
    }
    let (moves, rest) = movetext(rest);
    Parsed { record: fault.map_or_else(|| record(&tags, moves), Err), rest }
}

/// A value ends at the quote before `]`, so that quotes which a site forgot to escape stay text.
fn value(quoted: &str) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut characters = quoted.chars();
    loop {
        match characters.next().filter(|&character| character != '\n')? {
            '\\' if characters.as_str().starts_with(['\\', '"', '”', '“']) => {
                value.extend(characters.next());
            }
            character => {
                match characters.as_str().strip_prefix(' ').unwrap_or(characters.as_str()).strip_prefix(']') {
                    Some(rest) if QUOTES.contains(&character) => return Some((value, rest)),
                    _ => value.push(character),
                }
            }
        }
    }
}

/// The text up to the next game's tags or the end of the result's line, and the text after it.
fn movetext(text: &str) -> (&str, &str) {
    let (mut rest, mut is_in_comment) = (text, false);
    while !rest.is_empty() && !begins(rest.trim_start_matches([' ', '\t'])) {
        let (line, after) = split_line(rest);
        rest = after;
        let ends_with_result = line.split_whitespace().next_back().is_some_and(|word| {
            let mut tokens = tokenize(word, Dialect::Pgn);
            tokens.next().is_some_and(|token| token.kind == Kind::Result) && tokens.next().is_none()
        });
        is_in_comment = line.rfind(['{', '}']).map_or(is_in_comment, |brace| line[brace..].starts_with('{'));
        if ends_with_result && !is_in_comment {
            break;
        }
    }
    text.split_at(offset_in(text, rest))
}

fn record<'a>(tags: &[Tag<'a>], moves: &'a str) -> Result<Record, Fault<'a>> {
    let find = |key: &str| tags.iter().position(|tag| tag.key == key);
    let start = find("fen")
        .map(|index| board::position(&tags[index].value).map_err(|cause| Fault::new(tags[index].at, cause)));
    let mut list = MoveList::new(start.transpose()?);
    for Tag { key, value, at } in tags {
        let record = &mut list.replay.record;
        match (key.as_str(), values::normalized(value).as_str()) {
            ("variant", "xot") => record.prescribed_opening = XOT_MOVES,
            ("variant", "" | "?" | "-" | "standard" | "normal" | "othello" | "reversi" | "8x8") => {}
            ("variant", _) => {
                return Err(Fault::new(
                    at,
                    ReadError::unsupported(&phrase!("read-other-variant", text = quoted(value))),
                ));
            }
            ("black", _) => record.players[0].name = values::name(value),
            ("white", _) => record.players[1].name = values::name(value),
            ("timecontrol", control) => {
                record.players.iter_mut().for_each(|player| player.clock = clock(control));
            }
            _ => _ = values::describe(record, key, value),
        }
    }
    list.play(&tokenize(moves, Dialect::Pgn).collect::<Vec<_>>())?;
    if moves.contains(['{', '(', ';']) {
        variations(moves, &list.replay.record.game).add_to(&mut list.replay.record);
    }
    let mut record = list.replay.finish();
    let names_white_first = find("white").zip(find("black")).is_some_and(|(white, black)| white < black);
    let is_bare_win = record.result.is_some_and(|result| result.winner.is_some() && result.score.is_none());
    if names_white_first && is_bare_win && record.game.outcome().is_none() {
        record.notices.push(Notice::UncertainWinner);
    }
    Ok(record)
}

/// Keeps the variations and comments of a transcript that is PGN without its tags: numbered, and with no other marks.
pub(super) fn annotate_untagged(record: &mut Record, moves: &str) {
    let is_numbered =
        || tokenize(moves, Dialect::Pgn).next().is_some_and(|first| first.kind == Kind::MoveNumber(1));
    let is_plain = || !moves.contains([';', '#', '%']) && !moves.contains("//");
    if moves.contains(['{', '('])
        && is_numbered()
        && is_plain()
        && !record.notices.contains(&Notice::MirroredStart)
    {
        variations(moves, &record.game).add_to(record);
    }
}

fn variations(moves: &str, game: &Game) -> Variations {
    let mut variations = Variations::of(game);
    for token in tokenize(moves, Dialect::Annotated) {
        match token.kind {
            Kind::Square(square) if variations.is_open() => variations.play(None, square),
            Kind::Square(_) => variations.step(),
            Kind::Open => variations.open_instead(),
            Kind::Close => variations.close(),
            Kind::Comment => {
                let mut inside = token.text.chars();
                if inside.next().map(values::fold) != Some(';') {
                    inside.next_back();
                }
                variations.comment(inside.as_str());
            }
            Kind::Word | Kind::Other if variations.is_open() => {
                variations.cut(ReadError::not_a_move(token.text));
            }
            _ => {}
        }
    }
    variations
}

/// Seconds, and perhaps an increment: `300+5`.
fn clock(control: &str) -> Option<Clock> {
    let (main, increment) = control.split_once('+').unwrap_or((control, "0"));
    Some(Clock { main: values::duration(main)?, increment: values::duration(increment)?, ..Clock::default() })
}
