//! A game as one viewer gets it at one moment.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use outflank_room::{GameState, Role, TokenHash};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{config::Site, time::now};

/// A game, as one viewer sees it at one moment.
#[derive(Serialize, ToSchema)]
#[schema(as = State)]
pub(crate) struct View<'a> {
    // Stands for the game's own fields, which are written once for all viewers.
    #[serde(flatten)]
    #[schema(value_type = GameState)]
    game: (),
    #[serde(flatten)]
    site: &'a Site,
    /// The server's time.
    now: i64,
    /// Only after a token was sent; null if it holds no seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Role>)]
    #[expect(clippy::option_option, reason = "absent and null differ on the wire")]
    you: Option<Option<Role>>,
}

pub(crate) fn state_json(state: &GameState, site: &Site, token: Option<TokenHash>) -> String {
    state.to_json_with(&View { game: (), site, now: now(), you: token.map(|token| state.room.role(token)) })
}

pub(crate) fn state_response(state: &GameState, site: &Site, token: Option<TokenHash>) -> Response {
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")];
    (headers, state_json(state, site, token)).into_response()
}
