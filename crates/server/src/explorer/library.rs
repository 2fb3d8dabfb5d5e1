//! The volumes that a question is put to: those in the database, and those that are made here from played games.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use outflank_rules::Position;
use outflank_store::archive::game_key;
use outflank_study::openings::archive::{Catalogue, GameId, SITE, Shelf, Volume, key_of};
use outflank_words::phrase;
use tokio::time::sleep;

use super::{compute::compute, played::RatedGames};
use crate::{app::App, error::ApiError, sync::lock};

const CATCH_UP_EVERY: Duration = Duration::from_secs(2);

/// What stays in memory. A volume never changes and its id is never used again, so nothing here goes stale.
#[derive(Default)]
pub(super) struct Library {
    catalogues: Mutex<HashMap<i64, Arc<Catalogue>>>,
    /// So that a crowd of first questions reads each catalogue once.
    loading: tokio::sync::Mutex<()>,
    rated: Mutex<Vec<Arc<Volume>>>,
}

/// The shelves of one question, and where the games of each are.
#[derive(Default)]
pub(super) struct Shelves {
    shelves: Vec<Shelf>,
    homes: Vec<Home>,
}

enum Home {
    Stored(i64),
    Memory(Arc<Volume>),
}

impl Library {
    /// Reads the catalogues before the first question needs them, and follows the server's rated games.
    pub(super) async fn keep_up(self: Arc<Library>, app: App) {
        let _ = self.open(&app, None, None).await;
        let mut rated = RatedGames::default();
        loop {
            if let Ok(Some(volumes)) = rated.catch_up(&app).await {
                *lock(&self.rated) = volumes;
            }
            sleep(CATCH_UP_EVERY).await;
        }
    }

    /// One collection or all, open at a position if there is one.
    pub(super) async fn open(
        &self,
        app: &App,
        collection: Option<&str>,
        position: Option<Position>,
    ) -> Result<Shelves, ApiError> {
        let no_collection = || ApiError::not_found(phrase!("explorer-no-collection"));
        // PostgreSQL refuses a NUL as if it were out of order.
        if collection.is_some_and(|name| name.contains(char::is_control)) {
            return Err(no_collection());
        }
        let (key, mut shelves) = (position.map(key_of), Shelves::default());
        let stored = app.rooms.store.volumes(collection, key).await?;
        if collection.is_none() {
            lock(&self.catalogues).retain(|id, _| stored.iter().any(|volume| volume.id == *id));
        } else if stored.is_empty() && collection != Some(SITE) {
            return Err(no_collection());
        }
        for volume in stored {
            if let Some(catalogue) = self.catalogue(app, volume.id).await? {
                shelves.shelves.push(Shelf { collection: volume.collection, catalogue, page: volume.page });
                shelves.homes.push(Home::Stored(volume.id));
            }
        }
        if collection.is_none_or(|name| name == SITE) {
            for volume in lock(&self.rated).iter() {
                shelves.add(SITE, volume.clone(), position);
            }
        }
        Ok(shelves)
    }

    async fn catalogue(&self, app: &App, volume: i64) -> Result<Option<Arc<Catalogue>>, ApiError> {
        let known = || lock(&self.catalogues).get(&volume).cloned();
        if let Some(catalogue) = known() {
            return Ok(Some(catalogue));
        }
        let _alone = self.loading.lock().await;
        if let Some(catalogue) = known() {
            return Ok(Some(catalogue));
        }
        let Some(text) = app.rooms.store.catalogue(volume).await? else { return Ok(None) };
        let catalogue = Arc::new(compute(move || Catalogue::read(&text)).await?.ok_or_else(|| {
            tracing::error!(
                volume,
                "a volume of the archive is damaged; remove its collection and import it again"
            );
            ApiError::internal()
        })?);
        lock(&self.catalogues).insert(volume, catalogue.clone());
        Ok(Some(catalogue))
    }
}

impl Shelves {
    pub(super) fn add(&mut self, collection: &str, volume: Arc<Volume>, position: Option<Position>) {
        self.shelves.push(volume.shelf(collection, position.map(key_of)));
        self.homes.push(Home::Memory(volume));
    }

    /// Works on the shelves off the async runtime, and is done with them.
    pub(super) async fn ask<T: Send + 'static>(
        &mut self,
        question: impl FnOnce(&[Shelf]) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let shelves = std::mem::take(&mut self.shelves);
        compute(move || question(&shelves)).await
    }

    /// The texts of these games, in their order, but for any that have just been removed.
    pub(super) async fn texts(&self, app: &App, games: &[GameId]) -> Result<Vec<String>, ApiError> {
        let key = |game: &GameId| match self.homes[game.shelf] {
            Home::Stored(volume) => Some(game_key(volume, game.number)),
            Home::Memory(_) => None,
        };
        let keys: Vec<i64> = games.iter().filter_map(key).collect();
        let mut stored = app.rooms.store.archived_games(&keys).await?;
        let text = |game: &GameId| match &self.homes[game.shelf] {
            Home::Stored(_) => stored.remove(&key(game)?),
            Home::Memory(volume) => volume.games.get(usize::from(game.number)).cloned(),
        };
        Ok(games.iter().filter_map(text).collect())
    }
}
