//! The game page, and the ways to it: a typed room code and a QR code.

use askama::Template;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect, Response};
use outflank_room::{Code, GameState, Opponent, Status};
use outflank_rules::Color;
use outflank_words::{Phrase, phrase};
use serde::Deserialize;

use super::{filters, origin, refusal, render};
use crate::{
    app::App,
    bot::Bot,
    client::Client,
    error::ApiError,
    extract::{CodeText, Query},
    view::state_json,
};

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage<'a> {
    /// `None` for a game in the browser, which the page's script finds there.
    state: Option<&'a GameState>,
    /// Lets the page draw itself before its socket has connected.
    state_json: String,
    origin: String,
    title: Phrase,
    description: Phrase,
}

impl GamePage<'_> {
    fn code(&self) -> &str {
        self.state.map_or("", |state| state.code.as_str())
    }

    fn is_waiting(&self) -> bool {
        self.state.is_some_and(|state| state.status == Status::Waiting)
    }

    fn is_between_friends(&self) -> bool {
        self.state.is_some_and(|state| state.opponent == Opponent::Friend)
    }
}

pub(super) async fn local_page() -> Response {
    let (title, description) = (phrase!("offline-game-title"), phrase!("site-description"));
    render(&GamePage { state: None, state_json: String::new(), origin: String::new(), title, description })
}

pub(super) async fn page(
    State(app): State<App>,
    client: Client,
    code: Result<CodeText, ApiError>,
    headers: HeaderMap,
) -> Response {
    let Ok(CodeText(code)) = code else { return refusal(&ApiError::unknown_game()) };
    let state = match app.game(client, &code).await {
        Ok(state) if state.code.as_str() == code => state,
        Ok(state) => return redirect_to(state.code),
        Err(error) => return refusal(&error),
    };
    let (title, description) = preview(&state);
    let state_json = state_json(&state, &app.site, None);
    render(&GamePage { state: Some(&state), state_json, origin: origin(&app, &headers), title, description })
}

/// The title and the description that a chat program shows for a game's link.
fn preview(state: &GameState) -> (Phrase, Phrase) {
    let [black, white] = [&state.players.black, &state.players.white];
    let [black_name, white_name] =
        [(Color::Black, black), (Color::White, white)].map(|(color, player)| {
            match (state.level.filter(|_| player.bot), &player.name) {
                (Some(level), _) => Bot::from(level).name,
                (None, Some(name)) => Phrase::verbatim(name),
                (None, None) => phrase!("game-side", side = color),
            }
        });
    let players = phrase!("game-players", black = black_name, white = white_name);
    let host = black.name.as_deref().or(white.name.as_deref());
    match state.status {
        Status::Waiting => (
            phrase!("game-preview-invites", named = host.is_some(), name = host.unwrap_or_default()),
            phrase!("game-preview-waiting", code = state.code.as_str()),
        ),
        Status::Playing => {
            (players, phrase!("game-preview-playing", black = state.frame.black, white = state.frame.white))
        }
        Status::Over => {
            (players, phrase!("game-preview-over", black = state.frame.black, white = state.frame.white))
        }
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
pub(super) async fn find(query: Result<Query<JoinQuery>, ApiError>) -> Response {
    let code = query.ok().and_then(|Query(query)| query.code.parse().ok());
    code.map_or_else(|| refusal(&ApiError::unknown_game()), redirect_to)
}
