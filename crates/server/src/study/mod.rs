//! The routes for studying: positions, analysis, reviews, hints and puzzles.

mod analysis;
mod assess;
mod details;
mod download;
mod paste;
mod positions;
mod puzzles;
mod review;

use std::convert::Infallible;

use axum::{
    body::Body,
    http::{HeaderName, header},
    response::{IntoResponse, Response},
};
use futures_util::{Stream, StreamExt, stream};
use serde::Serialize;
use serde_json::json;
use utoipa_axum::{router::OpenApiRouter, routes};

pub(crate) use self::assess::StudyCache;
use crate::{app::App, error::ApiError};

const NDJSON: &str = "application/x-ndjson";

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(paste::read_paste))
        .routes(routes!(positions::positions))
        .routes(routes!(download::download_moves))
        .routes(routes!(analysis::analyze))
        .routes(routes!(review::review_moves))
        .routes(routes!(review::review_game))
        .routes(routes!(review::judge))
        .routes(routes!(review::judge_played))
        .routes(routes!(review::hint))
        .routes(routes!(puzzles::puzzle_themes))
        .routes(routes!(puzzles::daily_puzzle))
        .routes(routes!(puzzles::next_puzzle))
        .routes(routes!(puzzles::read_puzzle))
        .routes(routes!(puzzles::attempt_puzzle))
}

/// Sends each item as a line of JSON as soon as it is ready, and ends after an error or when the server stops. The
/// connection owns the stream, so closing it drops the engine jobs inside.
fn json_lines<T: Serialize + 'static>(
    app: &App,
    items: impl Stream<Item = Result<T, ApiError>> + Send + 'static,
) -> Response {
    let language = crate::language::current();
    let lines =
        stream::unfold(Some((items.boxed(), app.rooms.draining.child_token())), move |rest| async move {
            let (mut items, draining) = rest?;
            let next = draining.run_until_cancelled(items.next()).await;
            let item = next.unwrap_or_else(|| Some(Err(ApiError::busy("The server is restarting."))))?;
            let (line, rest) = match item
                .and_then(|item| serde_json::to_string(&item).map_err(|_| ApiError::internal()))
            {
                Ok(json) => (json, Some((items, draining))),
                Err(error) => (json!({"type": "error", "error": error.worded(language)}).to_string(), None),
            };
            Some((Ok::<_, Infallible>(line + "\n"), rest))
        });
    let headers = [
        (header::CONTENT_TYPE, NDJSON),
        (header::CACHE_CONTROL, "no-store"),
        // Without this, nginx holds the lines back until its buffer is full.
        (HeaderName::from_static("x-accel-buffering"), "no"),
    ];
    (headers, Body::from_stream(lines)).into_response()
}
