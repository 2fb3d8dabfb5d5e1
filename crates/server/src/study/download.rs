//! Writes any game as a file.

use axum::{
    extract::{Query, rejection::QueryRejection},
    response::Response,
};
use outflank_notation::GameText;
use serde::Deserialize;
use utoipa::IntoParams;

use super::details::Details;
use crate::{attachment::attachment, error::ApiError};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Download {
    /// `transcript`, `obf`, `ggf`, `pgn` (the default), `sgf` or `svg`.
    format: Option<String>,
    /// A board string; the standard start if absent.
    start: Option<String>,
    /// The squares run together, without passes.
    moves: Option<String>,
    /// How many of the first moves the players did not choose.
    prescribed: Option<usize>,
}

/// Any game or position as a file.
#[utoipa::path(get, path = "/api/download", tag = "study", params(Download, Details),
    responses((status = OK, description = "The file", body = String)))]
pub(super) async fn download_moves(
    query: Result<Query<Download>, QueryRejection>,
    details: Result<Query<Details>, QueryRejection>,
) -> Result<Response, ApiError> {
    let refused = |rejection: QueryRejection| ApiError::bad_request(rejection.body_text());
    let Query(Download { format, start, moves, prescribed }) = query.map_err(refused)?;
    let record = details.map_err(refused)?.0.record(GameText { start, moves }.game()?, prescribed)?;
    attachment(&record, format.as_deref(), "analysis")
}
