//! The game page, and the ways to it: a typed room code and a QR code.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use outflank_room::{Code, GameState, Opponent, Status};
use qrcode::{QrCode, render::svg};
use serde::Deserialize;

use super::{LONGEST_ORIGIN, filters, origin, parse_origin, refusal, render};
use crate::{app::App, client::Client, error::ApiError, view::state_json};

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage<'a> {
    state: &'a GameState,
    /// Lets the page draw itself before its socket has connected.
    state_json: String,
    origin: String,
    title: String,
    description: String,
}

pub(super) async fn page(
    State(app): State<App>,
    client: Client,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Response {
    let state = match app.game(client, &code).await {
        Ok(state) if state.code.as_str() == code => state,
        Ok(state) => return redirect_to(state.code),
        Err(error) => return refusal(&error),
    };
    let (title, description) = preview(&state);
    let state_json = state_json(&state, &app.site, None);
    render(&GamePage { state: &state, state_json, origin: origin(&app, &headers), title, description })
}

/// The title and the description that a chat program shows for a game's link.
fn preview(state: &GameState) -> (String, String) {
    let [black, white] = [&state.players.black, &state.players.white].map(|player| player.name.as_deref());
    let players = format!("{} – {}", black.unwrap_or("Black"), white.unwrap_or("White"));
    let score = format!("{}–{}", state.frame.black, state.frame.white);
    match state.status {
        Status::Waiting => (
            format!("{} invites you to play Reversi", black.or(white).unwrap_or("A friend")),
            format!("Open room {} and press Join. No account needed.", state.code),
        ),
        Status::Playing => (players, format!("Watch this game of Reversi live. It stands at {score}.")),
        Status::Over => (players, format!("Replay this game of Reversi, which ended at {score}.")),
    }
}

fn redirect_to(code: Code) -> Response {
    Redirect::to(&format!("/g/{code}")).into_response()
}

#[derive(Deserialize)]
pub(super) struct JoinQuery {
    #[serde(default)]
    code: String,
}

/// Where the form for a room code leads if it is sent before its script has loaded.
pub(super) async fn find(Query(query): Query<JoinQuery>) -> Response {
    query.code.parse().map_or_else(|_| refusal(&ApiError::unknown_game()), redirect_to)
}

#[derive(Deserialize)]
pub(super) struct QrQuery {
    /// Behind a proxy, only the page knows for sure at which address it is seen.
    origin: String,
}

pub(super) async fn qr_code(Path(code): Path<String>, Query(query): Query<QrQuery>) -> Response {
    let link = code.parse::<Code>().ok().zip(parse_origin(&query.origin));
    let Some(qr) = link.and_then(|(code, origin)| QrCode::new(format!("{origin}/g/{code}")).ok()) else {
        let message = format!(
            "A QR code needs a room code, and an http or https origin of up to {LONGEST_ORIGIN} bytes."
        );
        return (StatusCode::BAD_REQUEST, message).into_response();
    };
    let picture = qr.render().module_dimensions(1, 1).dark_color(svg::Color("#1f2421")).build();
    ([(CONTENT_TYPE, "image/svg+xml"), (CACHE_CONTROL, "private, max-age=86400")], picture).into_response()
}
