//! Players come and go.

use std::ops::RangeInclusive;

use axum::{Json, extract::State, response::Response};
use outflank_club::tournament::{Actor, EntrantChange, EntryRequest, Event, Member, Refusal, Tournament};
use outflank_room::TokenHash;
use outflank_words::phrase;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    asking::{Asker, Numbers, Organiser},
    refusals::no_token,
    tokens::new_token,
    view::View,
};
use crate::{app::App, error::ApiError, extract::Body};

const TOKEN_LENGTH: RangeInclusive<usize> = 32..=128;

type Decided = Result<Option<Event>, Refusal>;

#[derive(Deserialize, ToSchema)]
#[schema(as = TournamentTokenChoice)]
pub(super) struct TokenChoice {
    /// A random token of your own, so that the request can be repeated. Without one, the server draws it.
    token: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[schema(as = TournamentJoining)]
pub(super) struct Joining {
    #[serde(flatten)]
    entry: EntryRequest,
    #[serde(flatten)]
    token: TokenChoice,
}

#[derive(Deserialize, ToSchema)]
#[schema(as = TournamentRoster)]
pub(super) struct Roster {
    /// A name on each line, or a table with a row of headings.
    names: String,
}

/// A player's place in a tournament.
#[derive(Serialize, ToSchema)]
#[schema(as = TournamentPlace)]
pub(super) struct Place {
    id: u32,
    /// Holds the place, and the player's seat in each game that is made from now on.
    token: String,
}

impl TokenChoice {
    fn token(self) -> Result<String, ApiError> {
        let token = self.token.unwrap_or_else(new_token);
        if TOKEN_LENGTH.contains(&token.len())
            && token.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'-')
        {
            return Ok(token);
        }
        let message =
            phrase!("tournament-short-token", least = TOKEN_LENGTH.start(), most = TOKEN_LENGTH.end());
        Err(ApiError::invalid(message))
    }
}

impl Asker {
    /// Gives a place to a token. `decide` is tried first, so that only a good request makes a guest.
    async fn give_place(
        &self,
        token: String,
        decide: impl Fn(&Tournament, TokenHash, Option<Member>) -> Decided + Send + Sync + 'static,
    ) -> Result<Json<Place>, ApiError> {
        let hash = TokenHash::of(&token);
        decide(&self.log.latest(), hash, None)?;
        let player = if self.actor == Actor::Visitor { self.visitor.or_guest_if_own().await? } else { None };
        let member = player.map(|player| Member { id: player.id, has_account: player.name.is_some() });
        let state =
            self.log.change_as(self.actor, move |tournament| decide(tournament, hash, member)).await?;
        let Actor::Entrant(id) = state.actor(Some(hash))? else { return Err(ApiError::internal()) };
        Ok(Json(Place { id, token }))
    }
}

/// Join a tournament, or as its organiser enter a player or a bot
#[utoipa::path(
    post, path = "/api/tournaments/{code}/players", tag = "tournaments", params(("code" = String, Path)),
    security((), ("token" = [])), request_body = Joining,
    responses((status = OK, description = "The player's place", body = Place)),
)]
pub(super) async fn enter_player(
    State(app): State<App>,
    asker: Asker,
    Body(Joining { entry, token }): Body<Joining>,
) -> Result<Json<Place>, ApiError> {
    let actor = asker.actor;
    if actor != Actor::Organiser || entry.is_bot() {
        app.limits.new_game(asker.visitor.client())?;
    }
    let enter = move |tournament: &Tournament, token, member| {
        tournament.enter(actor, &entry, token, member, &mut rand::rng())
    };
    asker.give_place(token.token()?, enter).await
}

/// Take the place of a player who is expected, or as the organiser give any player a new token
#[utoipa::path(
    post, path = "/api/tournaments/{code}/players/{id}/token", tag = "tournaments",
    params(("code" = String, Path), ("id" = u32, Path)), security((), ("token" = [])), request_body = TokenChoice,
    responses((status = OK, description = "The player's place", body = Place)),
)]
pub(super) async fn take_place(
    asker: Asker,
    Numbers([id]): Numbers<1>,
    Body(choice): Body<TokenChoice>,
) -> Result<Json<Place>, ApiError> {
    let actor = asker.actor;
    asker
        .give_place(choice.token()?, move |tournament, token, member| {
            tournament.hand_over(actor, id, token, member)
        })
        .await
}

/// Enter a typed or pasted list of players
#[utoipa::path(
    post, path = "/api/tournaments/{code}/roster", tag = "tournaments", params(("code" = String, Path)),
    security(("token" = [])), request_body = Roster,
    responses((status = OK, description = "The tournament", body = View)),
)]
pub(super) async fn enter_roster(
    organiser: Organiser,
    Body(roster): Body<Roster>,
) -> Result<Response, ApiError> {
    organiser.charge(1)?;
    Ok(organiser
        .change(move |tournament| tournament.enter_roster(&roster.names, &mut rand::rng()))
        .await?
        .response())
}

/// Rename, withdraw or bring back a player
///
/// Players may withdraw themselves, and say that they are back after a missed game.
#[utoipa::path(
    post, path = "/api/tournaments/{code}/players/{id}", tag = "tournaments",
    params(("code" = String, Path), ("id" = u32, Path)), security(("token" = [])), request_body = EntrantChange,
    responses((status = OK, description = "The tournament", body = View)),
)]
pub(super) async fn change_player(
    Asker { log, actor, .. }: Asker,
    Numbers([id]): Numbers<1>,
    Body(change): Body<EntrantChange>,
) -> Result<Response, ApiError> {
    if actor == Actor::Visitor {
        return Err(no_token());
    }
    Ok(log
        .change_as(actor, move |tournament| tournament.change_entrant(actor, id, &change))
        .await?
        .response())
}
