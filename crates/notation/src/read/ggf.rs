//! GGF, the format of the GGS server and of NBoard.

use outflank_rules::{Color, Position};
use outflank_words::phrase;

use super::{board, parsed::Fault, replay::Replay, tagged::Property, values};
use crate::{
    Clock, Ending, GameResult, ReadError, Record,
    error::{excerpt, quoted},
};

pub(super) fn record<'a>(properties: &[Property<'a>]) -> Result<Record, Fault<'a>> {
    let mut start = None;
    for Property { name, value } in properties {
        let checked = match &**name {
            "GM" => check_game(value),
            "TY" => check_type(value),
            "BO" if start.is_some() => Err(ReadError::malformed(phrase!("read-two-boards"))),
            "BO" => start_position(value).map(|position| start = Some(position)),
            _ => Ok(()),
        };
        checked.map_err(|cause| Fault::new(value, cause))?;
    }
    let komi =
        properties.iter().find(|property| property.name == "KM").and_then(|komi| values::number(komi.value));
    let mut replay = Replay::new(start);
    for Property { name, value } in properties {
        let record = &mut replay.record;
        let [black, white] = &mut record.players;
        match &**name {
            "B" => play(&mut replay, Color::Black, value)?,
            "W" => play(&mut replay, Color::White, value)?,
            "PB" => black.name = values::name(value),
            "PW" => white.name = values::name(value),
            "RB" => black.rating = values::rating(value),
            "RW" => white.rating = values::rating(value),
            "TI" => (black.clock, white.clock) = (black.clock.or(clock(value)), white.clock.or(clock(value))),
            "TB" => black.clock = clock(value),
            "TW" => white.clock = clock(value),
            "PC" => record.site = values::name(value),
            "DT" => record.date = values::name(value),
            "CO" => {
                record.prescribed_opening = values::prescribed(value).unwrap_or(record.prescribed_opening);
            }
            "RE" => (record.result, record.ending) = result(value, komi.unwrap_or(0.0)),
            _ => {}
        }
    }
    Ok(replay.finish())
}

fn check_game(game: &str) -> Result<(), ReadError> {
    match values::normalized(game).as_str() {
        "othello" | "reversi" => Ok(()),
        _ => Err(ReadError::unsupported(&phrase!("read-other-game", text = quoted(game)))),
    }
}

/// A type is a size among flags, such as `s8r18`.
fn check_type(kind: &str) -> Result<(), ReadError> {
    match kind.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty()) {
        Some(size) if size != "8" => Err(ReadError::board_size(excerpt(size))),
        _ if kind.contains('a') => Err(ReadError::unsupported(&phrase!("read-anti"))),
        _ => Ok(()),
    }
}

fn start_position(value: &str) -> Result<Position, ReadError> {
    let value = value.trim_start();
    match value.split_at(value.find(|c: char| !c.is_ascii_digit()).unwrap_or(value.len())) {
        ("8" | "", cells) => board::position(cells),
        (size, _) => Err(ReadError::board_size(excerpt(size))),
    }
}

/// `move[/evaluation[/seconds]]`.
fn play<'a>(replay: &mut Replay, color: Color, value: &'a str) -> Result<(), Fault<'a>> {
    let mut parts = value.split('/');
    let written = parts.next().unwrap_or(value);
    let action =
        values::action(written).ok_or_else(|| replay.fault(value, ReadError::not_a_move(written)))?;
    replay.play_as(color, action, value)?;
    if let Some(time) = parts.nth(1).and_then(values::duration) {
        replay.spend(color, action, time);
    }
    Ok(())
}

/// `main/increment/grace`, where a part may carry options after a comma. No time at all means no clock.
fn clock(value: &str) -> Option<Clock> {
    let mut parts = value.split('/').map(|part| part.split(',').next().and_then(values::duration));
    let mut next = || parts.next().flatten().unwrap_or_default();
    Some(Clock { main: next(), increment: next(), grace: next() }).filter(|&clock| clock != Clock::default())
}

/// Black's margin less the komi, then perhaps a letter for how the game ended.
fn result(value: &str, komi: f64) -> (Option<GameResult>, Option<Ending>) {
    let (margin, letter) = value.split_once(':').unwrap_or((value, ""));
    let ending = match letter.trim() {
        "r" => Some(Ending::Resigned),
        "t" => Some(Ending::Time),
        "s" => Some(Ending::Agreed),
        _ => None,
    };
    (
        values::number(margin)
            .and_then(|margin| GameResult::from_black_margin((margin + komi).round() as i32)),
        ending,
    )
}
