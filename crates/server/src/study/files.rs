//! Games coming in and going out, with no search.

use axum::{
    Json,
    body::{Bytes, HttpBody},
    extract::{FromRequest, RawQuery, Request, State},
    response::Response,
};
use outflank_study::{File, Frames, Paste, PositionsRequest, StudyError};
use utoipa::{IntoParams, ToSchema};

use crate::{
    app::App,
    attachment::attachment,
    client::Client,
    error::ApiError,
    extract::{Body, RawBody, discard},
    language,
    queue::Priority,
};

const PASTE_KIB: usize = 1024;
/// A paste up to this size is like any other request: read as quickly as a hint is found, and outside the budget.
const SHORT_PASTE_KIB: usize = 64;

/// Works on a large body off the async runtime: a megabyte holds thousands of games.
async fn with_upload<T: Send + 'static>(
    app: &App,
    client: Client,
    request: Request,
    work: impl FnOnce(Bytes) -> Result<T, StudyError> + Send + 'static,
) -> Result<T, ApiError> {
    // Room is claimed before the body is read, since that is when the memory goes.
    let size = request.body().size_hint().upper().unwrap_or(u64::MAX).min((PASTE_KIB << 10) as u64);
    let is_long = |bytes: usize| bytes > SHORT_PASTE_KIB << 10;
    let claim =
        is_long(size as usize).then(|| app.pastes.claim(client, size as usize, app.config.rate_limits));
    let _claim = match claim.transpose() {
        Ok(claim) => claim,
        Err(refusal) => {
            discard(request.into_body().into_data_stream());
            return Err(refusal);
        }
    };
    let RawBody::<PASTE_KIB>(bytes) = RawBody::from_request(request, app).await?;
    let priority = if is_long(bytes.len()) { Priority::LongWork(client) } else { Priority::Question(client) };
    Ok(app.queue.compute(priority, || work(bytes))?.await??)
}

/// The games in a text or file of any known format, up to 1 MiB.
#[utoipa::path(post, path = "/api/read", tag = "study", request_body(content = String, content_type = "text/plain"),
    responses((status = OK, description = "What could be read", body = Paste)))]
pub(super) async fn read_paste(
    State(app): State<App>,
    client: Client,
    request: Request,
) -> Result<Json<Paste>, ApiError> {
    let language = language::current();
    with_upload(&app, client, request, move |bytes| Paste::read(&bytes, language)).await.map(Json)
}

/// Every position of a game or line, turned or mirrored if asked.
#[utoipa::path(post, path = "/api/positions", tag = "study", request_body = PositionsRequest,
    responses((status = OK, description = "The game and its frames", body = Frames)))]
pub(super) async fn positions(Body(request): Body<PositionsRequest>) -> Result<Json<Frames>, ApiError> {
    Ok(Json(request.answer()?))
}

/// The fields of an analysis link, and a format.
#[derive(IntoParams, ToSchema)]
#[into_params(parameter_in = Query)]
#[expect(dead_code, reason = "only describes the fields, which the reader of links takes")]
struct DownloadFields {
    /// `transcript`, `obf`, `ggf`, `pgn` (the default), `sgf` or `svg`.
    format: Option<String>,
    /// A board string; the standard start if absent.
    start: Option<String>,
    /// The squares run together, without passes.
    moves: Option<String>,
    /// How many of the first moves the players did not choose.
    prescribed: Option<usize>,
    /// Repeated, as in a pasted game's `lines`.
    line: Option<Vec<String>>,
    /// Repeated, as in a pasted game's `comments`.
    comment: Option<Vec<String>>,
    black: Option<String>,
    white: Option<String>,
    event: Option<String>,
    date: Option<String>,
    winner: Option<String>,
    score: Option<String>,
    ending: Option<String>,
}

/// Any game or position as a file.
#[utoipa::path(get, path = "/api/download", tag = "study", params(DownloadFields),
    responses((status = OK, description = "The file", body = String)))]
pub(super) async fn download_moves(RawQuery(fields): RawQuery) -> Result<Response, ApiError> {
    Ok(attachment(File::of_link(&fields.unwrap_or_default())?))
}

/// The same, for comments too long for an address: up to 1 MiB.
#[utoipa::path(post, path = "/api/download", tag = "study",
    request_body(content = DownloadFields, content_type = "application/x-www-form-urlencoded"),
    responses((status = OK, description = "The file", body = String)))]
pub(super) async fn download_form(
    State(app): State<App>,
    client: Client,
    request: Request,
) -> Result<Response, ApiError> {
    with_upload(&app, client, request, |fields| File::of_link(&String::from_utf8_lossy(&fields)))
        .await
        .map(attachment)
}
