//! Which tournament a request is about, and who is asking.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, RawPathParams},
    http::request::Parts,
};
use outflank_club::tournament::{Actor, Entrant, Event, Refusal, Tournament};
use outflank_room::{Code, TokenHash};
use outflank_words::phrase;

use super::{
    logs::{Log, Logs},
    refusals::{no_token, unknown},
    view::Snapshot,
};
use crate::{
    app::App,
    client::Client,
    error::ApiError,
    extract::{Bearer, CodeText},
    identity::{Player, Visitor},
    limits::{Found, Way},
};

/// The tournament of the path's `{code}`, freshly read.
pub(super) struct Named(pub Arc<Log>);

/// Anybody, known by their token, or without one by their cookie. A cookie never makes an organiser.
pub(super) struct Asker {
    pub log: Arc<Log>,
    pub actor: Actor,
    pub visitor: Visitor,
}

/// Somebody with the organiser's token.
pub(super) struct Organiser {
    pub log: Arc<Log>,
    app: App,
    client: Client,
}

/// The numbers of a player, a round or a table, in the order of the path.
pub(super) struct Numbers<const COUNT: usize>(pub [u32; COUNT]);

/// Wrong codes count against the client's address, as those of games do.
pub(super) async fn find(
    app: &App,
    logs: &Logs,
    client: Client,
    code: &str,
    token: Option<TokenHash>,
) -> Result<Arc<Log>, ApiError> {
    let code: Code = code.parse().map_err(|_| unknown())?;
    let log = logs.open(code).await?;
    app.limits.guesses.check(client, Way::Request, code, || match &log {
        Some(log) if token.is_some() && log.latest().actor(token).is_ok() => Found::Theirs,
        Some(_) => Found::Other,
        None => Found::Nothing,
    })?;
    log.ok_or_else(unknown)
}

/// The place that a guest or an account has in a tournament.
pub(super) fn place_of<'a>(tournament: &'a Tournament, player: &Player) -> Option<&'a Entrant> {
    tournament.entrants().find(|entrant| entrant.member.is_some_and(|member| player.is(member.id)))
}

impl FromRequestParts<App> for Named {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Named, ApiError> {
        let logs = parts.extensions.get::<Arc<Logs>>().cloned().ok_or_else(ApiError::internal)?;
        let CodeText(code) = CodeText::from_request_parts(parts, app).await.map_err(|_| unknown())?;
        let client = Client::from_request_parts(parts, app).await?;
        let Bearer(token) = Bearer::from_request_parts(parts, app).await?;
        find(app, &logs, client, &code, token).await.map(Named)
    }
}

impl FromRequestParts<App> for Asker {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Asker, ApiError> {
        let Named(log) = Named::from_request_parts(parts, app).await?;
        let Bearer(token) = Bearer::from_request_parts(parts, app).await?;
        let (visitor, state) = (Visitor::from_request_parts(parts, app).await?, log.latest());
        let place = visitor.player().filter(|_| token.is_none()).and_then(|player| place_of(&state, player));
        let actor = place.map_or_else(|| state.actor(token), |entrant| Ok(Actor::Entrant(entrant.id)))?;
        Ok(Asker { log, actor, visitor })
    }
}

impl FromRequestParts<App> for Organiser {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Organiser, ApiError> {
        let Named(log) = Named::from_request_parts(parts, app).await?;
        let Bearer(token) = Bearer::from_request_parts(parts, app).await?;
        log.latest().actor(Some(token.ok_or_else(no_token)?))?.must_organise()?;
        Ok(Organiser { log, app: app.clone(), client: Client::from_request_parts(parts, app).await? })
    }
}

impl<S: Send + Sync, const COUNT: usize> FromRequestParts<S> for Numbers<COUNT> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let params = RawPathParams::from_request_parts(parts, state).await.ok();
        let texts = params.iter().flatten().filter(|(name, _)| *name != "code");
        let numbers: Vec<u32> = texts.map_while(|(_, text)| text.parse().ok()).collect();
        let refusal = |_| ApiError::not_found(phrase!("tournament-not-a-number"));
        numbers.try_into().map(Numbers).map_err(refusal)
    }
}

impl Asker {
    /// Whether they are signed in to the account that made the tournament. A guest's cookie stays on a shared computer.
    pub(super) fn is_founder(&self) -> bool {
        let (account, founder) = (self.visitor.account().ok(), self.log.latest().founder());
        account.zip(founder).is_some_and(|(account, founder)| account.is(founder))
    }
}

impl Organiser {
    /// Counts a request that stores much or computes long as so many new games.
    pub(super) fn charge(&self, games: usize) -> Result<(), ApiError> {
        (0..games).try_for_each(|_| self.app.limits.new_game(self.client))
    }

    pub(super) async fn change<Decided: Into<Option<Event>>>(
        &self,
        decide: impl Fn(&Tournament) -> Result<Decided, Refusal> + Send + Sync + 'static,
    ) -> Result<Arc<Snapshot>, ApiError> {
        self.log.change_as(Actor::Organiser, decide).await
    }
}
