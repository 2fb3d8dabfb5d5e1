//! Making, joining and reading games.

use axum::{Json, extract::State, response::Response};
use outflank_room::{JoinRequest, NewGame, Seated};
use outflank_study::File;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{
    app::App,
    attachment::attachment,
    client::Client,
    error::ApiError,
    extract::{Bearer, Body, CodeText, Query},
    view::{View, state_response},
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct DownloadQuery {
    /// transcript, obf, ggf, pgn (the default), sgf or svg
    format: Option<String>,
}

/// Make a game
#[utoipa::path(
    post, path = "/api/games", tag = "games", request_body = NewGame,
    responses((status = OK, description = "Your seat", body = Seated)),
)]
pub(super) async fn create(
    State(app): State<App>,
    client: Client,
    Body(request): Body<NewGame>,
) -> Result<Json<Seated>, ApiError> {
    let (created, token, color) = request.open(&mut rand::rng())?;
    app.limits.new_game(client)?;
    let code = app.rooms.create(created).await?;
    app.limits.guesses.learn(client, code);
    Ok(Json(Seated::new(code, token, color)))
}

/// Take the free seat
#[utoipa::path(
    post, path = "/api/games/{code}/join", tag = "games", params(("code" = String, Path)), request_body = JoinRequest,
    responses((status = OK, description = "Your seat", body = Seated)),
)]
pub(super) async fn join(
    State(app): State<App>,
    client: Client,
    CodeText(code): CodeText,
    Body(request): Body<JoinRequest>,
) -> Result<Json<Seated>, ApiError> {
    let joining = request.begin(&mut rand::rng())?;
    let state = app.room(client, &code, None).await?.execute(joining.command()).await?;
    Ok(Json(joining.seated(state.code, &state.room)))
}

/// Read a game
#[utoipa::path(
    get, path = "/api/games/{code}", tag = "games", params(("code" = String, Path)), security((), ("token" = [])),
    responses((status = OK, description = "The state", body = View)),
)]
pub(super) async fn read(
    State(app): State<App>,
    client: Client,
    CodeText(code): CodeText,
    Bearer(token): Bearer,
) -> Result<Response, ApiError> {
    let state = app.room(client, &code, token).await?.read().await?;
    Ok(state_response(&state, &app.site, token))
}

/// Download a game as a file
#[utoipa::path(
    get, path = "/api/games/{code}/download", tag = "games", params(("code" = String, Path), DownloadQuery),
    responses((status = OK, description = "The file", body = String)),
)]
pub(super) async fn download(
    State(app): State<App>,
    client: Client,
    CodeText(code): CodeText,
    Query(query): Query<DownloadQuery>,
) -> Result<Response, ApiError> {
    let state = app.game(client, &code).await?;
    Ok(attachment(File::of(&state.record(), query.format.as_deref(), state.code.as_str())?))
}
