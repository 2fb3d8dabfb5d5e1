//! Deleting all that is kept about a player.

use axum::{Json, extract::State};
use futures_util::TryStreamExt;
use outflank_room::{Act, Code, Command, Event};
use outflank_rules::Color;
use outflank_store::players::Phase;

use super::{Answer, Done, games};
use crate::{
    app::App,
    belongings::erased,
    error::ApiError,
    identity::{Player, Visitor},
    live::Failure,
    time::now,
};

/// Delete all that is kept about you
///
/// Your running games are resigned, or aborted if they have not begun. All of your games stay, without your name.
#[utoipa::path(
    delete, path = "/api/me", tag = "players", security(("cookie" = [])), operation_id = "forget_me",
    responses((status = OK, description = "You are forgotten", body = Done)),
)]
pub(super) async fn forget(State(app): State<App>, visitor: Visitor) -> Answer<Done> {
    // The player's row goes last, so that they can ask again after a failure halfway.
    let (player, store) = (visitor.known()?, app.rooms.store.players());
    for seek in store.seeks_of(player.id, now()).await? {
        store.withdraw_seek(&seek.id).await?;
    }
    catch_up(&app).await?;
    for game in games::pages(app.clone(), player.id, &[Phase::Slow, Phase::Unfinished]).try_concat().await? {
        match leave(&app, player, &game.code).await {
            Err(Failure::Unavailable) => return Err(ApiError::unavailable()),
            // It has ended meanwhile, or cannot be read.
            Ok(()) | Err(Failure::Refused(_) | Failure::Damaged) => {}
        }
    }
    for (code, has_white) in store.games_with_typed_names(player.id).await? {
        erase_name(&app, &code, Color::ALL[usize::from(has_white)]).await?;
    }
    // The opponents' ratings must change while there is still a rating to beat.
    catch_up(&app).await?;
    for (_, belongings) in app.belongings.all() {
        belongings.forget(&player.ids()).await?;
    }
    store.delete(player.id, now()).await?;
    app.rooms.rename(&player.ids());
    visitor.set_cookie(None);
    Ok(Json(Done {}))
}

async fn catch_up(app: &App) -> Result<(), ApiError> {
    if app.rooms.clerk.caught_up().await { Ok(()) } else { Err(ApiError::unavailable()) }
}

async fn leave(app: &App, player: &Player, code: &str) -> Result<(), Failure> {
    let code: Code = code.parse().map_err(|_| Failure::Damaged)?;
    let Some(room) = app.rooms.open(code).await? else { return Ok(()) };
    let game = room.read().await?;
    let Some(token) = player.seat_in(&game) else { return Ok(()) };
    match room.execute(Command::Seated { token, act: Act::Abort }).await {
        Err(Failure::Refused(_)) => room.execute(Command::Seated { token, act: Act::Resign }).await.map(drop),
        aborted => aborted.map(drop),
    }
}

async fn erase_name(app: &App, code: &str, color: Color) -> Result<(), ApiError> {
    let log = app.rooms.store.read(code, 0).await?;
    let changed = erased::<Event>(log, |events| Event::erase_name(events, color));
    if !changed.is_empty() {
        app.rooms.store.players().redact(code, &changed, now()).await?;
    }
    Ok(())
}
