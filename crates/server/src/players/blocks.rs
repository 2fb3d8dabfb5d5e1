//! Players whom one will not meet.

use axum::{Json, extract::State};
use outflank_club::players::Name;
use outflank_words::phrase;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Answer, Done, Segment, account_named};
use crate::{app::App, error::ApiError, identity::Visitor};

const MAX_BLOCKS: usize = 1_000;

#[derive(Serialize, ToSchema)]
pub(super) struct Blocked {
    names: Vec<String>,
}

/// Whom you have blocked
#[utoipa::path(
    get, path = "/api/me/blocks", tag = "players", security(("cookie" = [])),
    responses((status = OK, description = "Their names", body = Blocked)),
)]
pub(super) async fn blocked(State(app): State<App>, visitor: Visitor) -> Answer<Blocked> {
    Ok(Json(Blocked { names: app.rooms.store.players().blocked_by(visitor.known()?.id).await? }))
}

/// Never be paired with a player, or challenged by them
#[utoipa::path(
    post, path = "/api/me/blocks/{name}", tag = "players", params(("name" = String, Path)),
    security((), ("cookie" = [])),
    responses((status = OK, description = "They are blocked", body = Done)),
)]
pub(super) async fn block(State(app): State<App>, visitor: Visitor, Segment(name): Segment) -> Answer<Done> {
    let (store, other) = (app.rooms.store.players(), account_named(&app, &name).await?.standing.id);
    let own = visitor.or_guest().await?.id;
    app.limits.save(own)?;
    if own == other {
        return Err(ApiError::invalid(phrase!("account-block-self")));
    }
    if store.blocked_by(own).await?.len() >= MAX_BLOCKS {
        return Err(ApiError::invalid(phrase!("account-block-limit", most = MAX_BLOCKS)));
    }
    store.set_blocked(own, other, true).await?;
    Ok(Json(Done {}))
}

/// Lift a block
#[utoipa::path(
    delete, path = "/api/me/blocks/{name}", tag = "players", params(("name" = String, Path)), security(("cookie" = [])),
    responses((status = OK, description = "They are not blocked", body = Done)),
)]
pub(super) async fn unblock(
    State(app): State<App>,
    visitor: Visitor,
    Segment(name): Segment,
) -> Answer<Done> {
    let (store, own) = (app.rooms.store.players(), visitor.known()?.id);
    if let Some(other) = store.account(&Name::key_of(&name)).await? {
        store.set_blocked(own, other.standing.id, false).await?;
    }
    Ok(Json(Done {}))
}
