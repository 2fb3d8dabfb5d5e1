//! Volumes of the games that were played here. They are made from the lists of games, and only kept in memory.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use outflank_notation::Record;
use outflank_room::Listing;
use outflank_rules::Color;
use outflank_store::players::{ListedGame, Phase};
use outflank_study::openings::archive::{NewGame, Volume};
use outflank_words::Language;

use super::compute::compute;
use crate::{app::App, bot::Bot, error::ApiError, identity::Visitor, language};

const OWN_GAMES: u32 = 500;
/// Each new rated game binds the last volume again, so volumes are small.
const RATED_IN_VOLUME: u32 = 500;
const RATED_VOLUMES: usize = 100;
/// So that the name of an account that was deleted or renamed leaves the explorer too.
const REBIND_EVERY: Duration = Duration::from_mins(5);

/// The server's latest rated games.
#[derive(Default)]
pub(super) struct RatedGames {
    /// Each with the serial number that its games follow.
    volumes: Vec<(i64, Arc<Volume>)>,
    last_serial: i64,
    bound_at: Option<Instant>,
}

impl RatedGames {
    /// The volumes, if they have changed.
    pub(super) async fn catch_up(&mut self, app: &App) -> Result<Option<Vec<Arc<Volume>>>, ApiError> {
        let players = || app.rooms.store.players();
        let is_stale = self.bound_at.is_none_or(|at| at.elapsed() > REBIND_EVERY);
        if !is_stale && players().rated_games(self.last_serial, 1).await?.is_empty() {
            return Ok(None);
        }
        let kept = if is_stale { 0 } else { self.volumes.len().saturating_sub(1) };
        let mut after = match self.volumes.get(kept) {
            Some(&(after, _)) if !is_stale => after,
            _ => players().last_serial().await? - i64::from(RATED_IN_VOLUME) * RATED_VOLUMES as i64,
        };
        let mut volumes = self.volumes[..kept].to_vec();
        loop {
            let games = players().rated_games(after, RATED_IN_VOLUME).await?;
            let Some(last) = games.last().and_then(|game| game.serial) else { break };
            volumes.push((after, bind(games, Language::ENGLISH).await?));
            volumes.drain(..volumes.len().saturating_sub(RATED_VOLUMES));
            after = last;
        }
        (self.volumes, self.last_serial) = (volumes, after);
        if is_stale {
            self.bound_at = Some(Instant::now());
        }
        Ok(Some(self.volumes.iter().map(|(_, volume)| volume.clone()).collect()))
    }
}

/// The visitor's latest finished games, of either colour or of one.
pub(super) async fn own_games(
    app: &App,
    visitor: &Visitor,
    color: Option<Color>,
) -> Result<Arc<Volume>, ApiError> {
    let mut games = Vec::new();
    if let Some(player) = visitor.player() {
        games = app.rooms.store.players().games_of(player.id, Phase::Finished, None, OWN_GAMES).await?;
        games.retain(|game| {
            color.is_none_or(|color| game.seats[color.index()].player.is_some_and(|id| player.is(id)))
        });
        games.reverse();
    }
    bind(games, language::current()).await
}

async fn bind(games: Vec<ListedGame>, language: Language) -> Result<Arc<Volume>, ApiError> {
    let volume = move || {
        let new_game = |game: ListedGame| Some(NewGame::of(&record(&game, language)?, Some(game.code)));
        Arc::new(Volume::of(&games.into_iter().filter_map(new_game).collect::<Vec<_>>()))
    };
    compute(volume).await
}

fn record(game: &ListedGame, language: Language) -> Option<Record> {
    let listing: Listing = serde_json::from_str(&game.summary).ok()?;
    let mut record = listing.result?.record()?;
    for ((player, holder), seat) in record.players.iter_mut().zip(&game.seats).zip(listing.seats.values()) {
        let bot = || seat.bot.map(|level| language.say(&Bot::from(level).name));
        player.name = holder.account.clone().or_else(|| seat.name.clone()).or_else(bot);
    }
    Some(record)
}
