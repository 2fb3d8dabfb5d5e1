//! Writes any game as a file.

use axum::{
    extract::{Query, rejection::QueryRejection},
    response::Response,
};
use outflank_notation::Record;
use serde::Deserialize;
use utoipa::IntoParams;

use super::positions::GameText;
use crate::{ApiError, api::attachment};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Download {
    /// `transcript`, `obf`, `ggf`, `pgn` (the default), `sgf` or `svg`.
    format: Option<String>,
    /// A board string; the standard start if absent.
    start: Option<String>,
    /// The squares run together, without passes.
    moves: Option<String>,
    /// Black's name.
    black: Option<String>,
    /// White's name.
    white: Option<String>,
}

/// Any game or position as a file.
#[utoipa::path(get, path = "/api/download", tag = "study", params(Download),
    responses((status = OK, description = "The file", body = String)))]
pub(super) async fn download_moves(
    query: Result<Query<Download>, QueryRejection>,
) -> Result<Response, ApiError> {
    let Query(Download { format, start, moves, black, white }) =
        query.map_err(|rejection| ApiError::bad_request(rejection.body_text()))?;
    let mut record = Record::from(GameText { start, moves }.game()?);
    for (player, name) in record.players.iter_mut().zip([black, white]) {
        player.name = name;
    }
    attachment(&record, format.as_deref(), "analysis")
}
