//! Who is here, who seeks a game, and what there is to watch.

use axum::{Json, extract::State};
use outflank_room::Millis;
use outflank_store::players::Activity;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Answer, games::GameRow, profiles::Member, seeks::SeekRow};
use crate::{app::App, identity::Visitor, time::now};

/// An open page asks twice a minute, and every other time is noted.
const HERE_WITHIN: Millis = 2 * 60 * 1000;

const LISTED_PLAYERS: u32 = 50;
const LISTED_SEEKS: usize = 100;
const LISTED_GAMES: u32 = 12;

#[derive(Serialize, ToSchema)]
pub(super) struct Lobby {
    /// How many players but you have had a page open in the last two minutes. No bot counts.
    others: i64,
    /// How many of those have no account.
    guests: i64,
    /// The latest 50 of the rest.
    players: Vec<Member>,
    /// The oldest 100, but none of those who are blocked or have blocked you.
    seeks: Vec<SeekRow>,
    /// How many games from seeks are running.
    running: i64,
    /// The latest 12 of those.
    games: Vec<GameRow>,
}

/// Who is here, open seeks and running games
#[utoipa::path(
    get, path = "/api/lobby", tag = "players", security((), ("cookie" = [])),
    responses((status = OK, description = "As it is now", body = Lobby)),
)]
pub(super) async fn lobby(State(app): State<App>, visitor: Visitor) -> Answer<Lobby> {
    let (store, own, since) =
        (app.rooms.store.players(), visitor.player().map(|player| player.id), now() - HERE_WITHIN);
    let Activity { accounts, guests, open_games: running } = store.activity(since, own).await?;
    let mut players = store.accounts_seen(since, LISTED_PLAYERS).await?;
    players.retain(|standing| Some(standing.id) != own);
    players.sort_by(|a, b| b.rating.total_cmp(&a.rating).then(a.id.cmp(&b.id)));
    let kept_away = match own {
        Some(own) => store.kept_from(own).await?,
        None => Vec::new(),
    };
    let seeks = store.open_seeks(now()).await?.into_iter().filter(|seek| !kept_away.contains(&seek.player));
    Ok(Json(Lobby {
        others: accounts + guests,
        guests,
        players: players.into_iter().map(Member::from).collect(),
        seeks: seeks.take(LISTED_SEEKS).map(|seek| SeekRow::new(seek, own)).collect(),
        running,
        games: GameRow::all(store.open_games(LISTED_GAMES).await?, own),
    }))
}
