//! Web addresses that carry a game, as Outflank's own links and those of game viewers do.

use std::borrow::Cow;

use outflank_rules::Transcript;
use outflank_words::phrase;

use super::{
    board,
    labels::{MOVES_KEYS, START_KEYS},
    moves::MoveList,
    parsed::{Fault, Parsed, split_line},
    values,
    variations::Variations,
};
use crate::{ReadError, Record, error::quoted};

/// What the field is called that names the side to move beside a board.
const SIDE_KEYS: [&str; 6] = ["turn", "side", "tomove", "player", "color", "next"];

/// Fields of Outflank's own links, which hold squares or a user's text but never the game.
const OWN_KEYS: [&str; 3] = ["line", "comment", "at"];

/// A part without a telling name must open with so many legal moves, or be all moves, since an id can look like two.
const FEWEST_UNNAMED_MOVES: usize = 4;

/// A [`values::key`] and its value. The parts of a path have an empty key.
type Field<'a> = (String, Cow<'a, str>);

/// Reads the fields of an analysis link, such as `moves=f5d6&line=1f6&comment=2:Usual&black=Ann`.
///
/// [`Annotations`](crate::Annotations) describes `line` and `comment`. A damaged one only gives a notice.
pub fn read_query(query: &str) -> Result<Record, ReadError> {
    record(&query_fields(query).collect::<Vec<_>>()).map_err(|fault| fault.error)
}

pub(super) fn begins(text: &str) -> bool {
    fields(split_line(text).0).is_some()
}

/// Reads the first line of `text`, if it holds such an address.
pub(super) fn parse(text: &str) -> Option<Parsed<'_>> {
    let (line, rest) = split_line(text);
    Some(Parsed { record: record(&fields(line)?).map_err(|fault| fault.moved_to(line)), rest })
}

/// The path, query and fragment of the line's address, if they hold a game or a board.
fn fields(line: &str) -> Option<Vec<Field<'_>>> {
    let is_address = |word: &&str| {
        word.contains("://") || (word.contains('/') && word.contains('?') && word.contains('='))
    };
    let address = line.split([' ', '\t', '"', '<', '>']).find(is_address)?;
    // A bracket that was opened before the address closes it, as in Markdown.
    let is_bracketed = line.split_once("://").is_some_and(|(before, _)| before.contains('('));
    let address =
        if is_bracketed { address.rsplit_once(')').map_or(address, |(inside, _)| inside) } else { address };
    // A game that is typed before the address of another must not give way to it.
    let typed = line.split_whitespace().next()?.to_ascii_lowercase();
    if typed.parse().is_ok_and(|Transcript(squares)| squares.len() > 1)
        && !address.to_ascii_lowercase().contains(&typed)
    {
        return None;
    }
    let mut fields = Vec::new();
    for part in address.split(['?', '#']) {
        if part.contains('=') {
            fields.extend(query_fields(part));
        } else {
            let steps = part.split(['/', '.']).flat_map(|step| form_urlencoded::parse(step.as_bytes()));
            fields.extend(steps.map(|(step, _)| (String::new(), step)));
        }
    }
    let is_game = fields.iter().any(|(key, _)| key == "moves");
    (is_game || start(&fields).is_some() || !candidates(&fields).is_empty()).then_some(fields)
}

fn query_fields(query: &str) -> impl Iterator<Item = Field<'_>> {
    // An address that was copied from a page's source has `&amp;`.
    form_urlencoded::parse(query.as_bytes())
        .map(|(key, value)| (values::key(key.trim_start_matches("amp;")), value))
}

fn foreign<'a>(fields: &'a [Field]) -> impl Iterator<Item = (&'a str, &'a str)> {
    fields.iter().map(|(key, value)| (key.as_str(), &**value)).filter(|(key, _)| !OWN_KEYS.contains(key))
}

fn start<'a>(fields: &'a [Field]) -> Option<&'a str> {
    let boards = || foreign(fields).filter(|&(key, value)| !values::is_known(key) && board::begins(value));
    boards().find(|(key, _)| START_KEYS.contains(key)).or_else(|| boards().next()).map(|(_, board)| board)
}

/// The different values that could be the moves: those that are named so, or else those that read so.
fn candidates<'a>(fields: &'a [Field]) -> Vec<&'a str> {
    let is_named = |&(key, value): &(&str, &str)| MOVES_KEYS.contains(&key) && value.parse::<u32>().is_err();
    let start = start(fields).and_then(|board| board::position_with(board, side(fields)).ok());
    let reads_as_moves = |&(key, value): &(&str, &str)| {
        let mut list = MoveList::new(start);
        let fewest = if list.play_text(value).is_ok() && !list.is_closed { 2 } else { FEWEST_UNNAMED_MOVES };
        !values::is_known(key) && list.replay.moves() >= fewest
    };
    let mut found: Vec<&str> = foreign(fields).filter(is_named).map(|(_, value)| value).collect();
    if found.is_empty() {
        found.extend(foreign(fields).filter(reads_as_moves).map(|(_, value)| value));
    }
    found.dedup();
    found
}

fn side(fields: &[Field]) -> Option<outflank_rules::Color> {
    foreign(fields).filter(|(key, _)| SIDE_KEYS.contains(key)).find_map(|(_, side)| values::color(side))
}

fn record<'a>(fields: &'a [Field]) -> Result<Record, Fault<'a>> {
    let all =
        |name: &'static str| fields.iter().filter(move |(key, _)| key == name).map(|(_, value)| &**value);
    let moves = match candidates(fields)[..] {
        [] => all("moves").next().unwrap_or_default(),
        [moves] => moves,
        _ => return Err(Fault::new("", ReadError::ambiguous(phrase!("read-link-several")))),
    };
    // Outflank's own `start` is a board or a fault; a viewer's may be the number of a move.
    let own_start = || all("start").find(|start| !start.is_empty() && start.parse::<u32>().is_err());
    let start = start(fields).or_else(own_start).map(|board| board::position_with(board, side(fields)));
    let mut list = MoveList::new(start.transpose().map_err(|cause| Fault::new("", cause))?);
    list.play_text(moves)?;
    let record = &mut list.replay.record;
    // In Outflank's own links a number may be a name, and a count of discs the result.
    let (is_own, has_winner) =
        (all("moves").chain(all("start")).next().is_some(), all("winner").next().is_some());
    for (key, value) in fields {
        match key.as_str() {
            "black" if is_own => record.players[0].name = values::name(value),
            "white" if is_own => record.players[1].name = values::name(value),
            "score" if has_winner => _ = values::describe(record, "result", value),
            _ => _ = values::describe(record, key, value),
        }
    }
    let mut variations = Variations::of(&record.game);
    all("line").for_each(|place| go_to(&mut variations, place));
    for comment in all("comment") {
        let (place, text) = comment.split_once(':').unwrap_or((comment, ""));
        go_to(&mut variations, place);
        variations.comment(text);
    }
    variations.add_to(record);
    Ok(list.replay.finish())
}

/// Goes to a place like `12c4b3`, adding the moves that lead there.
fn go_to(variations: &mut Variations, place: &str) {
    let (shared, own) = place.split_at(place.find(|c: char| !c.is_ascii_digit()).unwrap_or(place.len()));
    // Without a number, the squares count from the start.
    let shared = if shared.is_empty() { Ok(0) } else { shared.parse() };
    match own.parse() {
        Ok(Transcript(squares)) if shared.is_ok_and(|moves| variations.go_to(moves)) => {
            for square in squares {
                variations.play(None, square);
            }
        }
        _ => {
            variations.go_to(0);
            variations.cut(ReadError::malformed(phrase!("read-link-no-place", text = quoted(place))));
        }
    }
}
