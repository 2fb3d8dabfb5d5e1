use std::{ops::Deref, sync::Arc};

use crate::{
    ApiError, Client, Config, GameState, Site,
    limits::{Limits, Way},
    live::{OpenRoom, Rooms},
    queue::EngineQueue,
    room::TokenHash,
    study::StudyCache,
    telemetry::Metrics,
};

/// What every handler shares.
#[derive(Clone)]
pub(crate) struct App(pub Arc<Services>);

pub(crate) struct Services {
    pub config: Config,
    pub site: Site,
    pub limits: Limits,
    pub metrics: Metrics,
    pub queue: EngineQueue,
    pub rooms: Rooms,
    pub study: StudyCache,
}

impl Deref for App {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.0
    }
}

impl App {
    pub(crate) fn site(&self) -> &Site {
        &self.site
    }

    /// The current state of the game that a client named.
    pub(crate) async fn game(&self, client: Client, code: &str) -> Result<Arc<GameState>, ApiError> {
        self.room(client, code, None).await?.read().await
    }

    /// The room that a client named.
    pub(crate) async fn room(
        &self,
        client: Client,
        code: &str,
        token: Option<TokenHash>,
    ) -> Result<Arc<OpenRoom>, ApiError> {
        self.room_by(Way::Request, client, code, token).await
    }

    /// New wrong codes count against the client's address. When it has no guesses left, it still reaches the games
    /// that it knows, their rematches, and any game that the token has a seat in.
    pub(crate) async fn room_by(
        &self,
        way: Way,
        client: Client,
        code: &str,
        token: Option<TokenHash>,
    ) -> Result<Arc<OpenRoom>, ApiError> {
        let code = code.parse().map_err(|_| ApiError::unknown_game())?;
        let guesses = &self.limits.guesses;
        let room = Rooms::open(self, code).await?;
        let is_entitled = |state: &GameState| {
            token.is_some_and(|token| state.room.role(token).is_some())
                || [state.previous, state.rematch]
                    .into_iter()
                    .flatten()
                    .any(|near| guesses.knows(client, near))
        };
        if !guesses.knows(client, code) {
            match &room {
                Some(room) if is_entitled(&room.latest()) => {}
                Some(_) => guesses.may_guess(client, way)?,
                None => guesses.may_guess(client, way).and_then(|()| guesses.count_wrong(client, way))?,
            }
            guesses.learn(client, code);
        }
        room.ok_or_else(ApiError::unknown_game)
    }
}
