//! Answers that come as lines of JSON.

use axum::{
    body::Body,
    http::{HeaderName, header},
    response::{IntoResponse, Response},
};
use futures_util::{Stream, StreamExt, stream};
use outflank_study::{AnalysisLine, ReviewLine};
use outflank_words::phrase;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    app::App,
    error::{ApiError, WordedError},
    language,
};

pub(super) const NDJSON: &str = "application/x-ndjson";

// A generic type would lose the names of its parts in the description.
/// A line of an analysis.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
pub(super) enum AnalysisStreamLine {
    Item(AnalysisLine),
    Last(ErrorLine),
}

/// A line of a review.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
pub(super) enum ReviewStreamLine {
    Item(Box<ReviewLine>),
    Last(ErrorLine),
}

/// The last line of a stream that failed.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum ErrorLine {
    Error { error: WordedError },
}

/// Sends each item as a line of JSON as soon as it is ready, and ends after an error or when the server stops. The
/// connection owns the stream, so closing it drops the engine jobs inside.
pub(super) fn json_lines<T: Serialize + 'static>(
    app: &App,
    items: impl Stream<Item = Result<T, ApiError>> + Send + 'static,
) -> Response {
    let language = language::current();
    let lines =
        stream::unfold(Some((items.boxed(), app.rooms.draining.child_token())), move |rest| async move {
            let (mut items, draining) = rest?;
            let next = draining.run_until_cancelled(items.next()).await;
            let (line, rest) =
                match next.unwrap_or_else(|| Some(Err(ApiError::busy(phrase!("study-restarting")))))? {
                    Ok(item) => (serde_json::to_string(&item), Some((items, draining))),
                    Err(error) => {
                        (serde_json::to_string(&ErrorLine::Error { error: error.worded(language) }), None)
                    }
                };
            Some((line.map(|json| json + "\n"), rest))
        });
    let headers = [
        (header::CONTENT_TYPE, NDJSON),
        (header::CACHE_CONTROL, "no-store"),
        // Without this, nginx holds the lines back until its buffer is full.
        (HeaderName::from_static("x-accel-buffering"), "no"),
    ];
    (headers, Body::from_stream(lines)).into_response()
}
