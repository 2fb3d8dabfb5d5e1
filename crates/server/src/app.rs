use std::{
    collections::HashMap,
    ops::Deref,
    sync::{Arc, Mutex},
};

use axum::http::StatusCode;
use outflank_room::{GameState, PlayerId, TokenHash};
use outflank_words::phrase;

use crate::{
    belongings::AllBelongings,
    client::Client,
    config::{Config, Site},
    error::ApiError,
    guard::GameRunning,
    limits::{Found, Limits, Way},
    live::{Failure, OpenRoom, Rooms},
    pastes::PasteBudget,
    queue::EngineQueue,
    searches::Searches,
    telemetry::Metrics,
};

/// What every handler shares.
#[derive(Clone)]
pub(crate) struct App(pub Arc<Services>);

pub(crate) struct Services {
    pub config: Config,
    pub site: Site,
    pub limits: Limits,
    pub metrics: Arc<Metrics>,
    pub queue: Arc<EngineQueue>,
    pub rooms: Arc<Rooms>,
    pub searches: Searches,
    pub pastes: PasteBudget,
    pub belongings: AllBelongings,
    /// The sessions that have been used since the database was told, by their hashes.
    pub seen: Mutex<HashMap<String, PlayerId>>,
}

impl Deref for App {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.0
    }
}

impl App {
    /// The current state of the game that a client named.
    pub(crate) async fn game(&self, client: Client, code: &str) -> Result<Arc<GameState>, ApiError> {
        Ok(self.room(client, code, None).await?.read().await?)
    }

    /// The room that a client named.
    pub(crate) async fn room(
        &self,
        client: Client,
        code: &str,
        token: Option<TokenHash>,
    ) -> Result<Arc<OpenRoom>, ApiError> {
        let is_seated = |game: &GameState| token.is_some_and(|token| game.room.role(token).is_some());
        self.room_by(Way::Request, client, code, is_seated).await
    }

    /// New wrong codes count against the client's address. When it has no guesses left, it still reaches the games
    /// that it knows, their rematches, and any game that it has a seat in.
    pub(crate) async fn room_by(
        &self,
        way: Way,
        client: Client,
        code: &str,
        is_seated: impl Fn(&GameState) -> bool,
    ) -> Result<Arc<OpenRoom>, ApiError> {
        let code = code.parse().map_err(|_| ApiError::unknown_game())?;
        let guesses = &self.limits.guesses;
        let room = self.rooms.open(code).await?;
        let is_entitled = |state: &GameState| {
            is_seated(state)
                || state.public
                || [state.previous, state.rematch]
                    .into_iter()
                    .flatten()
                    .any(|near| guesses.knows(client, near))
        };
        guesses.check(client, way, code, || match &room {
            Some(room) if is_entitled(&room.latest()) => Found::Theirs,
            Some(_) => Found::Other,
            None => Found::Nothing,
        })?;
        room.ok_or_else(ApiError::unknown_game)
    }
}

impl From<GameRunning> for ApiError {
    fn from(_: GameRunning) -> ApiError {
        ApiError::new(StatusCode::CONFLICT, "game_running", phrase!("study-game-running"))
    }
}

impl From<Failure> for ApiError {
    fn from(failure: Failure) -> ApiError {
        match failure {
            Failure::Refused(refusal) => refusal.into(),
            Failure::Unavailable => ApiError::unavailable(),
            Failure::Damaged => {
                ApiError::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", phrase!("server-damaged-game"))
            }
        }
    }
}
