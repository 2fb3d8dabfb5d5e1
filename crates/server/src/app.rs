use std::{ops::Deref, sync::Arc};

use crate::{
    ApiError, Client, Config, GameState, Site,
    limits::Limits,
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

    /// The room that a client named. Wrong codes count against it, but never shut it out of a game it has a seat in.
    pub(crate) async fn room(
        &self,
        client: Client,
        code: &str,
        token: Option<TokenHash>,
    ) -> Result<Arc<OpenRoom>, ApiError> {
        let code = code.parse().map_err(|_| ApiError::unknown_game())?;
        match (self.limits.may_guess(client), token) {
            (Ok(()), _) => Rooms::open(self, code).await?.ok_or_else(|| self.limits.wrong_guess(client)),
            (Err(refusal), None) => Err(refusal),
            (Err(refusal), Some(token)) => {
                let room = Rooms::open(self, code).await?;
                room.filter(|room| room.latest().room.role(token).is_some()).ok_or(refusal)
            }
        }
    }
}
