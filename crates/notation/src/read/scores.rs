//! The scores after a position, as in OBF's `D3:+0; G5:-4;`, however they are parted.

use outflank_rules::Move;
use outflank_words::phrase;

use super::{
    parsed::{Fault, offset_in},
    values,
};
use crate::{MoveScore, ReadError, Record, error::quoted};

/// Edax's way to say "no score".
const NO_SCORE: f64 = -127.0;

/// Whether the text after a board has scores, rather than the moves of a game.
pub(super) fn begin(tail: &str) -> bool {
    let first =
        tail.split(';').map(|item| item.trim_matches([' ', '\t', ',', '"'])).find(|item| !item.is_empty());
    let is_scored = |item: &str| item.split_once([':', '=']).is_some_and(|(action, _)| action.len() <= 4);
    let signed = words(tail).filter(|word| word.starts_with(['+', '-']) && values::number(word).is_some());
    first.is_some_and(|item| item.parse::<i32>().is_ok() || is_scored(item)) || signed.count() > 1
}

/// Moves and numbers. A dot parts them unless it is a decimal point.
fn words(tail: &str) -> impl Iterator<Item = &str> {
    let parts = tail.split(|c: char| c.is_whitespace() || ";,:=|/\"()[]".contains(c));
    let words = parts.flat_map(|part| {
        let end = part
            .match_indices('.')
            .find(|&(dot, _)| !part[dot + 1..].starts_with(|c: char| c.is_ascii_digit()));
        let (number, more) = part.split_at(end.map_or(part.len(), |(dot, _)| dot));
        [number, more.trim_matches('.')]
    });
    words.filter(|word| !word.is_empty())
}

pub(super) fn read<'a>(record: &mut Record, tail: &'a str) -> Result<(), Fault<'a>> {
    let mut words = words(tail);
    while let Some(first) = words.next() {
        let action = Some(first).filter(|word| values::number(word).is_none());
        let last = action.and_then(|_| words.next()).unwrap_or(first);
        let item = &tail[offset_in(tail, first)..offset_in(tail, last) + last.len()];
        let is_score = |score: &f64| score.fract() == 0.0 && score.abs() <= 64.0;
        match values::number(last) {
            Some(NO_SCORE) => {}
            Some(score) if is_score(&score) => {
                add(record, action, score as i32).map_err(|cause| Fault::new(item, cause))?;
            }
            _ => {
                let how = phrase!("read-not-a-score", text = quoted(item));
                return Err(Fault::malformed(item, how));
            }
        }
    }
    Ok(())
}

fn add(record: &mut Record, action: Option<&str>, score: i32) -> Result<(), ReadError> {
    let Some(text) = action.filter(|&action| action != "--") else {
        record.position_score = Some(score);
        return Ok(());
    };
    let action = values::action(text).ok_or_else(|| ReadError::not_a_move(text))?;
    if !(action == Move::Pass && record.game.start().is_over()) {
        record.game.start().play(action)?;
    }
    record.scores.push(MoveScore { action, score });
    Ok(())
}
