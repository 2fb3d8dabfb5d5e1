//! The tournaments that a guest or an account has joined: to list, to export and to forget.

use std::{cmp::Reverse, sync::Arc};

use axum::{Extension, Json, http::StatusCode};
use futures_util::future::BoxFuture;
use outflank_club::tournament::{EntrantId, Event, Tournament};
use outflank_room::{Code, PlayerId};
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{
    logs::{Log, Logs, off_runtime},
    refusals::unstored,
};
use crate::{
    belongings::{Belongings, erased},
    error::ApiError,
    identity::{Player, Visitor},
};

const MOST_LISTED: usize = 20;

pub(super) struct Joined(pub Arc<Logs>);

/// A tournament that you have joined or made.
#[derive(Serialize, ToSchema)]
#[schema(as = JoinedTournament)]
pub(super) struct Listed {
    code: Code,
    name: String,
}

/// List the latest tournaments that you have joined, or made with your account
#[utoipa::path(
    get, path = "/api/tournaments", tag = "tournaments",
    responses((status = OK, description = "Up to 20", body = Vec<Listed>)),
)]
pub(super) async fn list_tournaments(
    Extension(logs): Extension<Arc<Logs>>,
    visitor: Visitor,
) -> Result<Json<Vec<Listed>>, ApiError> {
    let ids = visitor.player().map(Player::ids).unwrap_or_default();
    let (joined, mut listed) = (Joined(logs), Vec::<Listed>::new());
    for (code, id) in joined.codes(&ids).await? {
        if listed.len() == MOST_LISTED {
            break;
        }
        let Some(log) = joined.open(code).await? else { continue };
        let state = log.latest();
        let is_founder = visitor.account().is_ok() && state.founder() == Some(id);
        if (is_founder || place(&state, id).is_some()) && listed.iter().all(|known| known.code != log.code) {
            listed.push(Listed { code: log.code, name: state.settings().name.clone() });
        }
    }
    Ok(Json(listed))
}

fn place(tournament: &Tournament, id: PlayerId) -> Option<EntrantId> {
    let own = tournament.entrants().find(|entrant| entrant.member.is_some_and(|member| member.id == id));
    own.map(|entrant| entrant.id)
}

impl Joined {
    /// The tournaments that a player has made or joined, latest first, each with the id under which they did.
    async fn codes(&self, ids: &[PlayerId]) -> Result<Vec<(Code, PlayerId)>, ApiError> {
        let mut joined = Vec::new();
        for &id in ids {
            let rows = self.0.rooms.store.tournaments().joined_by(id).await.map_err(unstored)?;
            joined.extend(rows.iter().filter_map(|(at, code)| Some((*at, code.parse::<Code>().ok()?, id))));
        }
        joined.sort_by_key(|&(at, ..)| Reverse(at));
        Ok(joined.into_iter().map(|(_, code, id)| (code, id)).collect())
    }

    /// A damaged log is passed over, so that it keeps nobody from their other data.
    async fn open(&self, code: Code) -> Result<Option<Arc<Log>>, ApiError> {
        match self.0.open(code).await {
            Err(error) if error.status() == StatusCode::INTERNAL_SERVER_ERROR => Ok(None),
            opened => opened,
        }
    }

    async fn erase(&self, code: Code, id: PlayerId) -> Result<(), ApiError> {
        let store = self.0.rooms.store.tournaments();
        let log = match store.read(code.as_str(), 0).await {
            Err(error) if error.is_damage() => Vec::new(),
            read => read.map_err(unstored)?,
        };
        let changed =
            off_runtime(move || Ok(erased::<Event>(log, |events| Event::erase(events, id)))).await?;
        store.redact(code.as_str(), id, &changed).await.map_err(unstored)
    }
}

impl Belongings for Joined {
    fn export<'a>(&'a self, ids: &'a [PlayerId]) -> BoxFuture<'a, Result<Value, ApiError>> {
        Box::pin(async move {
            let mut places = Vec::new();
            for (code, id) in self.codes(ids).await? {
                let Some(state) = self.open(code).await?.map(|log| log.latest()) else { continue };
                let Some(place) = place(&state, id) else { continue };
                let entrant = state.entrant(place)?;
                places.push(json!({
                    "code": code,
                    "name": state.settings().name,
                    "standing": state.standings().into_iter().find(|line| line.id == place),
                    "club": entrant.club,
                    "federation": entrant.listing,
                }));
            }
            Ok(places.into())
        })
    }

    fn forget<'a>(&'a self, ids: &'a [PlayerId]) -> BoxFuture<'a, Result<(), ApiError>> {
        Box::pin(async move {
            for (code, id) in self.codes(ids).await? {
                if let Some(log) = self.open(code).await? {
                    log.change(move |tournament| {
                        place(tournament, id).map(|own| tournament.forget(own)).transpose()
                    })
                    .await?;
                }
                self.erase(code, id).await?;
            }
            Ok(())
        })
    }
}
