//! Othello Quest's records, and objects with a field of moves, such as those that `outflank replay --json` prints.

use std::time::Duration;

use outflank_rules::{Color, Move};
use outflank_words::phrase;
use serde_json::Value;

use super::{
    board,
    labels::MOVES_KEYS,
    moves::MoveList,
    parsed::{Fault, Parsed},
    replay::Replay,
    values,
};
use crate::{GameResult, Player, ReadError, Record, error::excerpt};

/// Fields that hold further details of a game.
const DETAIL_GROUPS: [&str; 8] =
    ["players", "names", "headers", "header", "tags", "info", "meta", "metadata"];

/// The object that `text` begins with, perhaps as an item of an array or of `{"games": […]}`.
pub(super) fn start(text: &str) -> Option<&str> {
    let list = ["{", "\"games\"", ":"]
        .iter()
        .try_fold(text, |rest, part| rest.strip_prefix(part).map(str::trim_start));
    let text = list.filter(|list| list.starts_with('[')).unwrap_or(text);
    let object = text.strip_prefix(['[', ',']).map_or(text, str::trim_start);
    object.strip_prefix('{')?.trim_start().starts_with('"').then_some(object)
}

pub(super) fn parse(text: &str) -> Parsed<'_> {
    let mut stream = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    match stream.next() {
        Some(Ok(object)) => {
            let record = record(&object).map_err(|fault| fault.moved_to(text));
            Parsed { record, rest: &text[stream.byte_offset()..] }
        }
        failed => {
            let error = failed.and_then(Result::err);
            let at = error.as_ref().and_then(|error| text.split('\n').nth(error.line().saturating_sub(1)));
            let how = match error.filter(|error| !error.is_eof()) {
                Some(error) => phrase!("read-json-syntax", column = error.column()),
                None => phrase!("read-json-cut-short"),
            };
            let rest = &text[text.find("\n{").unwrap_or(text.len())..];
            let at = at.filter(|line| line.as_ptr() < rest.as_ptr()).unwrap_or(text);
            Parsed { record: Err(Fault::malformed(at, how)), rest }
        }
    }
}

fn record(object: &Value) -> Result<Record, Fault<'_>> {
    match object["args"].as_array().map(Vec::as_slice) {
        Some([wrapped]) => record(wrapped),
        _ if object["game"].is_object() && moves(object).is_null() => record(&object["game"]),
        _ if object["position"].is_object() => quest(object),
        _ if !moves(object).is_null() => game_fields(object),
        _ => Err(Fault::malformed("", phrase!("read-json-no-game"))),
    }
}

fn moves(object: &Value) -> &Value {
    let is_moves = |(key, value): &(String, &Value)| MOVES_KEYS.contains(&key.as_str()) && !value.is_number();
    Some(&object["moves"])
        .filter(|moves| moves.is_string() || moves.is_array())
        .or_else(|| fields(object).find(is_moves).map(|(_, moves)| moves))
        .unwrap_or(&object["moves"])
}

/// An object's values by their [`values::key`].
fn fields(object: &Value) -> impl Iterator<Item = (String, &Value)> {
    object.as_object().into_iter().flatten().map(|(key, value)| (values::key(key), value))
}

/// Takes names, event, date and result from wherever an object clearly states them.
fn describe(record: &mut Record, object: &Value) {
    let is_group = |(key, _): &(String, &Value)| DETAIL_GROUPS.contains(&key.as_str());
    for (key, value) in
        fields(object).filter(is_group).flat_map(|(_, group)| fields(group)).chain(fields(object))
    {
        let color = values::color(key.trim_start_matches("player").trim_end_matches("player"));
        match (key.as_str(), value, color) {
            ("players" | "names" | "playernames", Value::Array(players), _) if players.len() == 2 => {
                let Some(first) = first_color(players) else { continue };
                describe_player(&mut record.players[first.index()], &players[0]);
                describe_player(&mut record.players[(!first).index()], &players[1]);
            }
            ("statedresult", _, _) => {
                let score = serde_json::from_value::<[u8; 2]>(value["score"].clone()).ok();
                let score = score.filter(|&[black, white]| black.saturating_add(white) <= 64);
                let winner = value.get("winner").map(|winner| winner.as_str().and_then(values::color));
                record.result = score.map(GameResult::from_score).or(winner.map(GameResult::won_by));
            }
            // Beside the moves, `"black": "36"` counts discs.
            (_, Value::String(text), Some(_))
                if object.get(&key) == Some(value) && text.parse::<u8>().is_ok() => {}
            (_, Value::String(_) | Value::Object(_), Some(color)) if key.len() > 1 => {
                describe_player(&mut record.players[color.index()], value);
            }
            (_, Value::String(text), _) => _ = values::describe(record, &key, text),
            ("year" | "blackelo" | "whiteelo" | "blackrating" | "whiterating", Value::Number(number), _) => {
                values::describe(record, &key, &number.to_string());
            }
            _ => {}
        }
    }
}

/// Black comes first, unless an entry says otherwise. A colour in a site's own code leaves it open.
fn first_color(players: &[Value]) -> Option<Color> {
    for (player, is_first) in players.iter().zip([true, false]) {
        for (key, value) in fields(player) {
            let is_black = match key.as_str() {
                "color" | "colour" | "side" | "disc" | "stone" => {
                    values::color(value.as_str()?)? == Color::Black
                }
                "isblack" => value.as_bool()?,
                "iswhite" => !value.as_bool()?,
                _ => continue,
            };
            return Some(if is_black == is_first { Color::Black } else { Color::White });
        }
    }
    Some(Color::Black)
}

fn describe_player(player: &mut Player, entry: &Value) {
    let field = |keys: &[&str]| keys.iter().find_map(|key| entry.get(key));
    player.name =
        text(field(&["name", "username", "nickname", "displayName"]).unwrap_or(entry)).or(player.name.take());
    player.rating = field(&["oldR", "rating", "elo"]).and_then(Value::as_f64).or(player.rating);
}

fn quest(object: &Value) -> Result<Record, Fault<'_>> {
    let position = &object["position"];
    if let Some(size) = position["size"].as_u64().filter(|&size| size != 8) {
        return Err(Fault::new("", ReadError::board_size(size)));
    }
    let mut list = MoveList::new(None);
    play_all(&mut list, &position["startPos"])?;
    list.replay.record.prescribed_opening = list.replay.moves();
    if !position["moves"].is_array() {
        return Err(Fault::malformed("", phrase!("read-json-no-list")));
    }
    play_all(&mut list, &position["moves"])?;
    let record = &mut list.replay.record;
    record.date = text(&object["created"]);
    describe(record, object);
    Ok(list.replay.finish())
}

fn game_fields(object: &Value) -> Result<Record, Fault<'_>> {
    let start =
        object["start"].as_str().map(board::position).transpose().map_err(|cause| Fault::new("", cause))?;
    let mut list = MoveList::new(start);
    play_all(&mut list, moves(object))?;
    describe(&mut list.replay.record, object);
    let record = list.replay.finish();
    let is_cells = |board: &&str| board.len() == 64 && board.chars().all(|c| matches!(c, 'X' | 'O' | '-'));
    match object["board"].as_str().filter(is_cells) {
        Some(board) if board != record.game.position().cells() => {
            Err(Fault::malformed("", phrase!("read-json-other-board")))
        }
        _ => Ok(record),
    }
}

/// Plays a transcript, or a list of squares or of Quest's items.
fn play_all<'a>(list: &mut MoveList, moves: &'a Value) -> Result<(), Fault<'a>> {
    match moves {
        Value::Null => Ok(()),
        Value::String(transcript) => list.play_text(transcript),
        Value::Array(items) => items.iter().try_for_each(|item| play_item(&mut list.replay, item)),
        other => {
            Err(Fault::malformed("", phrase!("read-json-not-a-list", value = excerpt(&other.to_string()))))
        }
    }
}

/// `"f5"`, `{"m":"f5","t":218}`, or the closing `{"s":"RESIGN"}`.
fn play_item<'a>(replay: &mut Replay, item: &'a Value) -> Result<(), Fault<'a>> {
    if let Some(status) = item["s"].as_str() {
        replay.record.ending = values::ending(status);
        if item["m"].as_str().is_none_or(str::is_empty) {
            return Ok(());
        }
    }
    let written = item.as_str().or_else(|| ["m", "move", "square"].iter().find_map(|key| item[key].as_str()));
    let not_a_move =
        || replay.fault("", ReadError::not_a_move(&written.map_or_else(|| item.to_string(), str::to_owned)));
    let action = written.and_then(values::action).ok_or_else(not_a_move)?;
    let mover = replay.record.game.position().side();
    replay.play(action, "")?;
    if let Some(milliseconds) = item["t"].as_u64() {
        replay.spend(
            if action == Move::Pass { !mover } else { mover },
            action,
            Duration::from_millis(milliseconds),
        );
    }
    Ok(())
}

fn text(value: &Value) -> Option<String> {
    value.as_str().and_then(values::name)
}
