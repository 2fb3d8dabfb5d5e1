//! Rounds and their results.

use axum::{
    Json,
    response::{IntoResponse, Response},
};
use outflank_club::tournament::{ForcedPair, PairingRequest, ResultRequest, Tournament};
use outflank_room::{Command, GameState, Status};
use serde::Deserialize;
use utoipa::IntoParams;

use super::{
    asking::{Numbers, Organiser},
    view::{RoundView, Snapshot, View},
};
use crate::{
    error::ApiError,
    extract::{Body, Query, RawBody},
};

/// Pairing counts as one new game for each so many players.
const PLAYERS_AS_A_GAME: usize = 64;

fn charge_for_pairing(organiser: &Organiser) -> Result<(), ApiError> {
    organiser.charge(organiser.log.latest().entrants().count() / PLAYERS_AS_A_GAME)
}

fn round_response(state: &Snapshot, number: u32) -> Result<Response, ApiError> {
    Ok(Json(RoundView::of(number, state.round(number)?, state.settings())).into_response())
}

/// Pair the next round
///
/// Online, this also makes its games, unless `start` is false.
#[utoipa::path(
    post, path = "/api/tournaments/{code}/rounds", tag = "tournaments", params(("code" = String, Path)),
    security(("token" = [])), request_body = PairingRequest,
    responses((status = OK, description = "The round", body = RoundView)),
)]
pub(super) async fn pair_round(
    organiser: Organiser,
    Body(request): Body<PairingRequest>,
) -> Result<Response, ApiError> {
    charge_for_pairing(&organiser)?;
    let meant = request.round;
    let state = organiser.change(move |tournament| tournament.pair(&request, &mut rand::rng())).await?;
    round_response(&state, meant.unwrap_or(state.rounds().len() as u32))
}

/// Pair the last round again, if it has not begun
#[utoipa::path(
    post, path = "/api/tournaments/{code}/rounds/{round}/redo", tag = "tournaments",
    params(("code" = String, Path), ("round" = u32, Path)), security(("token" = [])), request_body = PairingRequest,
    responses((status = OK, description = "The round", body = RoundView)),
)]
pub(super) async fn redo_round(
    organiser: Organiser,
    Numbers([round]): Numbers<1>,
    Body(request): Body<PairingRequest>,
) -> Result<Response, ApiError> {
    charge_for_pairing(&organiser)?;
    let state =
        organiser.change(move |tournament| tournament.pair_again(round, &request, &mut rand::rng())).await?;
    round_response(&state, round)
}

/// Who you believe to have the bye.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Bye {
    /// The number of the bye's holder. It is refused if they no longer have it
    holder: Option<u32>,
}

/// Pair a late player with the bye's holder
///
/// The other tables stay as they are. It is refused once the round is complete, or has games online, and if the
/// two have met. For a player who has a table already, it changes nothing.
#[utoipa::path(
    post, path = "/api/tournaments/{code}/rounds/{round}/late/{id}", tag = "tournaments",
    params(("code" = String, Path), ("round" = u32, Path), ("id" = u32, Path), Bye),
    security(("token" = [])),
    responses((status = OK, description = "The round", body = RoundView)),
)]
pub(super) async fn pair_late_player(
    organiser: Organiser,
    Numbers([round, id]): Numbers<2>,
    Query(Bye { holder }): Query<Bye>,
) -> Result<Response, ApiError> {
    let state =
        organiser.change(move |tournament| tournament.pair_late(round, id, holder, &mut rand::rng())).await?;
    round_response(&state, round)
}

/// Take back the last round, if it has not begun
#[utoipa::path(
    post, path = "/api/tournaments/{code}/rounds/{round}/undo", tag = "tournaments",
    params(("code" = String, Path), ("round" = u32, Path)), security(("token" = [])),
    responses((status = OK, description = "The tournament", body = View)),
)]
pub(super) async fn undo_round(
    organiser: Organiser,
    Numbers([round]): Numbers<1>,
) -> Result<Response, ApiError> {
    Ok(organiser.change(move |tournament| tournament.unpair(round)).await?.response())
}

/// Make the games of an online round that was only on show
#[utoipa::path(
    post, path = "/api/tournaments/{code}/rounds/{round}/start", tag = "tournaments",
    params(("code" = String, Path), ("round" = u32, Path)), security(("token" = [])),
    responses((status = OK, description = "The round", body = RoundView)),
)]
pub(super) async fn start_round(
    organiser: Organiser,
    Numbers([round]): Numbers<1>,
) -> Result<Response, ApiError> {
    let state = organiser.change(move |tournament| tournament.start_round(round, &mut rand::rng())).await?;
    round_response(&state, round)
}

/// Enter or correct a result
///
/// A game that is still on online is called off, unless it is rated and both have moved.
#[utoipa::path(
    post, path = "/api/tournaments/{code}/rounds/{round}/tables/{table}", tag = "tournaments",
    params(("code" = String, Path), ("round" = u32, Path), ("table" = u32, Path)),
    security(("token" = [])), request_body = ResultRequest,
    responses((status = OK, description = "The tournament", body = View)),
)]
pub(super) async fn enter_result(
    organiser: Organiser,
    Numbers([round, table]): Numbers<2>,
    Body(request): Body<ResultRequest>,
) -> Result<Response, ApiError> {
    let room = match organiser.log.latest().table(round, table)?.game {
        Some(code) => organiser.log.rooms.open(code).await.ok().flatten(),
        None => None,
    };
    let game = room.as_ref().map(|room| room.latest());
    let played = game.filter(|game| own_moves(game) > 0).map(|game| game.room.game().clone());
    let enter =
        move |tournament: &Tournament| tournament.enter_result(round, table, &request, played.as_ref());
    let state = organiser.change(enter).await?;
    // The result stands in any case, and a game that is not called off ends on its clock.
    if let Some(room) = room.filter(|room| may_be_called_off(&room.latest())) {
        let _ = room.execute(Command::CallOff).await;
    }
    Ok(state.response())
}

fn own_moves(game: &GameState) -> usize {
    game.room.game().turns().len().saturating_sub(game.preset_moves)
}

/// An organiser may play too, and must not be able to void a rated game that they are losing.
fn may_be_called_off(game: &GameState) -> bool {
    game.status != Status::Over && !(game.rated && own_moves(game) >= 2)
}

/// Who you believe to sit at the table. It is refused if the round was paired again meanwhile.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Seated {
    /// Black's number
    black: Option<u32>,
    /// White's number
    white: Option<u32>,
}

/// Attach the moves of a game over the board
///
/// The body is a text or a file in any format that games are read in. It must agree with the result, or gives the
/// game one. An empty body removes the moves.
#[utoipa::path(
    post, path = "/api/tournaments/{code}/rounds/{round}/tables/{table}/transcript", tag = "tournaments",
    params(("code" = String, Path), ("round" = u32, Path), ("table" = u32, Path), Seated),
    security(("token" = [])), request_body = String,
    responses((status = OK, description = "The tournament", body = View)),
)]
pub(super) async fn attach_transcript(
    organiser: Organiser,
    Numbers([round, table]): Numbers<2>,
    Query(Seated { black, white }): Query<Seated>,
    RawBody(bytes): RawBody<64>,
) -> Result<Response, ApiError> {
    let players = black.zip(white).map(|(black, white)| ForcedPair { black, white });
    Ok(organiser.change(move |tournament| tournament.attach(round, table, players, &bytes)).await?.response())
}
