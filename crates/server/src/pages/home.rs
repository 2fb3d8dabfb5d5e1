//! The front page.

use std::borrow::Borrow;
use std::collections::BTreeMap;

use askama::Template;
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::response::Response;
use outflank_engine::Level;
use outflank_rules::Position;
use serde::Deserialize;
use serde_json::json;

use super::{filters, origin, render};
use crate::app::App;

#[derive(Template)]
#[template(path = "home.html")]
struct HomePage {
    origin: String,
    /// The text of the position to play on from, if the address names one.
    position: Option<String>,
    /// What the board element shows, as JSON.
    board: String,
}

/// A position to play on from: a board string, moves, or both.
#[derive(Deserialize)]
pub(super) struct PlayOn {
    start: Option<String>,
    moves: Option<String>,
}

pub(super) async fn page(
    State(app): State<App>,
    headers: HeaderMap,
    Query(PlayOn { start, moves }): Query<PlayOn>,
) -> Response {
    let lines: Vec<String> = [start, moves].into_iter().flatten().filter(|line| !line.is_empty()).collect();
    let position = (!lines.is_empty()).then(|| lines.join("\n"));
    // Text that cannot be read stays in the form, which reports the fault when a game is asked for.
    let record = position.as_deref().and_then(|text| outflank_notation::read_one(text).ok());
    let board = board_view(record.map_or(Position::START, |record| record.game.position()));
    render(&HomePage { origin: origin(&app, &headers), position, board })
}

fn board_view(position: Position) -> String {
    let legal: BTreeMap<_, _> =
        position.legal_moves().iter().map(|square| (square, position.flips(square))).collect();
    json!({ "board": position.cells(), "to_move": position.side(), "flips": legal }).to_string()
}

fn level_title(level: impl Borrow<Level>) -> String {
    let level = level.borrow();
    match level.number() {
        Some(number) => format!("Level {number}, {}", level.name()),
        None => level.name().to_owned(),
    }
}
