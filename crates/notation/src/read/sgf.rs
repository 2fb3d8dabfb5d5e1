//! SGF with `GM[2]`, whether f5 is written `fe` (Quarry) or `f5` (Edax).

use outflank_rules::{Bitboard, Color, Move, Position, Square};

use super::{Fault, board, replay::Replay, tagged::Property, values};
use crate::{Cause, Clock, Ending, GameResult, Record, error::excerpt};

pub(super) fn record<'a>(properties: &[Property<'a>], text: &'a str) -> Result<Record, Fault<'a>> {
    if properties.is_empty() {
        return Err(Fault::malformed(text, "the record is empty"));
    }
    let mut replay = Replay::new(start(properties, text)?);
    for Property { name, value } in properties {
        let has_moves = replay.moves() > 0;
        let record = &mut replay.record;
        let [black, white] = &mut record.players;
        match &**name {
            "B" => play(&mut replay, Color::Black, value)?,
            "W" => play(&mut replay, Color::White, value)?,
            "AB" | "AW" | "AE" if has_moves => {
                return Err(
                    replay.fault(value, Cause::Unsupported("changing the board during a game".into()))
                );
            }
            "PB" => black.name = unescaped(value),
            "PW" => white.name = unescaped(value),
            "BR" => black.rating = values::number(value),
            "WR" => white.rating = values::number(value),
            "TM" => {
                let main = values::duration(value).filter(|main| !main.is_zero());
                black.clock = main.map(|main| Clock { main, ..Clock::default() });
                white.clock = black.clock;
            }
            "EV" => record.event = unescaped(value),
            "PC" => record.site = unescaped(value),
            "DT" => record.date = unescaped(value),
            "RE" => (record.result, record.ending) = result(value),
            _ => {}
        }
    }
    Ok(replay.finish())
}

/// The set-up position, if the record has one. Also checks that the record is of this game.
fn start<'a>(properties: &[Property<'a>], text: &'a str) -> Result<Option<Position>, Fault<'a>> {
    let (mut discs, mut side) = (None::<[Bitboard; 2]>, None);
    for Property { name, value } in properties {
        match &**name {
            "GM" if value.trim() != "2" => {
                return Err(Fault::new(
                    value,
                    Cause::Unsupported(format!("the SGF game GM[{}]", excerpt(value))),
                ));
            }
            "SZ" if !matches!(value.trim(), "8" | "8:8") => {
                return Err(Fault::new(value, Cause::board_size(excerpt(value))));
            }
            "AB" | "AW" | "AE" => {
                let no_square =
                    || Fault::malformed(value, format!("{name}[{}] is not on the board", excerpt(value)));
                let squares = rectangle(value).ok_or_else(no_square)?;
                for (discs, owner) in discs.get_or_insert_default().iter_mut().zip(["AB", "AW"]) {
                    *discs = if name == owner { *discs | squares } else { *discs & !squares };
                }
            }
            "PL" => side = values::color(value),
            "B" | "W" => {
                side = side.or(values::color(name).filter(|_| discs.is_some()));
                break;
            }
            _ => {}
        }
    }
    let Some([black, white]) = discs else {
        return Ok((side == Some(Color::White)).then(|| Position::START.with_side(Color::White)));
    };
    let position = Position::new(black, white, Color::Black).map_err(Cause::from);
    position
        .and_then(|discs| board::with_turn(discs, side))
        .map(Some)
        .map_err(|cause| Fault::new(text, cause))
}

fn play<'a>(replay: &mut Replay, color: Color, value: &'a str) -> Result<(), Fault<'a>> {
    let action = match value.trim() {
        "" | "tt" => Some(Move::Pass),
        written => point(written).map(Move::Place).or_else(|| values::action(written)),
    };
    let action = action.ok_or_else(|| replay.fault(value, Cause::not_a_move(value)))?;
    replay.play_as(color, action, value)
}

fn point(text: &str) -> Option<Square> {
    match *text.to_ascii_lowercase().as_bytes() {
        [column, row @ b'a'..=b'h'] => Square::at(column.wrapping_sub(b'a'), row - b'a'),
        _ => text.parse().ok(),
    }
}

/// One point, or all between two corners: `dd:ee`.
fn rectangle(value: &str) -> Option<Bitboard> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (point(from.trim())?, point(to.trim())?);
    let is_inside = |square: &Square| {
        (from.column()..=to.column()).contains(&square.column())
            && (from.row()..=to.row()).contains(&square.row())
    };
    Some(Square::all().filter(is_inside).collect()).filter(|squares: &Bitboard| !squares.is_empty())
}

fn unescaped(value: &str) -> Option<String> {
    let mut text = String::new();
    let mut characters = value.chars();
    while let Some(character) = characters.next() {
        // An escaped line break only wraps the file.
        text.extend(if character == '\\' {
            characters.next().filter(|&next| next != '\n')
        } else {
            Some(character)
        });
    }
    values::name(&text)
}

fn result(value: &str) -> (Option<GameResult>, Option<Ending>) {
    let ending = match values::normalized(value).split_once('+') {
        Some((_, "r" | "resign")) => Some(Ending::Resigned),
        Some((_, "t" | "time")) => Some(Ending::Time),
        Some((_, "f" | "forfeit")) => Some(Ending::Forfeit),
        _ => None,
    };
    (values::result(if value.trim() == "0" { "draw" } else { value }), ending)
}
