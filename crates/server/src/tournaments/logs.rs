//! The tournaments that are in use, each kept in step with its log. Memory is only a cache.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use outflank_club::tournament::{Actor, Event, Refusal, Tournament};
use outflank_room::Code;
use outflank_store::{Appended, Entry, tournaments::Step};
use tokio::{sync::watch, task::spawn_blocking};

use super::{
    games::first_events,
    refusals::{damaged, unstored},
    view::Snapshot,
};
use crate::{error::ApiError, live::Rooms, sync::lock, time::now};

const KEPT_UNUSED: Duration = Duration::from_mins(1);

pub(super) struct Logs {
    pub rooms: Arc<Rooms>,
    /// Each with when it was last asked for.
    open: Mutex<HashMap<Code, (Arc<Log>, Instant)>>,
}

/// One tournament. It stays in memory while anybody holds this.
pub(super) struct Log {
    pub code: Code,
    pub rooms: Arc<Rooms>,
    state: watch::Sender<Arc<Snapshot>>,
    /// Spares this server's requests from racing each other. Between servers the database decides.
    turn: tokio::sync::Mutex<()>,
}

impl Logs {
    pub(super) fn new(rooms: Arc<Rooms>) -> Logs {
        Logs { rooms, open: Mutex::default() }
    }

    /// Stores a tournament's first event under a code that no game has either.
    pub(super) async fn create(&self, created: &Event) -> Result<Code, ApiError> {
        let entry = Entry { seq: 1, at: now(), body: serde_json::to_string(created).map_err(|_| damaged())? };
        let step = Step { entry, due: None, games: Vec::new(), players: created.members() };
        let store = &self.rooms.store;
        loop {
            let code = Code::random(&mut rand::rng());
            if store.read(code.as_str(), 0).await.map_err(unstored)?.is_empty()
                && store.tournaments().append(code.as_str(), &step).await.map_err(unstored)?
                    == Appended::Committed
            {
                return Ok(code);
            }
        }
    }

    /// The tournament with this code, as the database has it now.
    pub(super) async fn open(&self, code: Code) -> Result<Option<Arc<Log>>, ApiError> {
        let known = lock(&self.open).get_mut(&code).map(|(log, asked_at)| {
            *asked_at = Instant::now();
            log.clone()
        });
        if let Some(log) = known {
            return log.read().await.map(|_| Some(log));
        }
        let Some(snapshot) = read_on(&self.rooms, code, None).await? else { return Ok(None) };
        let (rooms, state) = (self.rooms.clone(), watch::Sender::new(snapshot.clone()));
        let new = Arc::new(Log { code, rooms, state, turn: tokio::sync::Mutex::default() });
        let log = lock(&self.open).entry(code).or_insert((new, Instant::now())).0.clone();
        log.publish(snapshot);
        Ok(Some(log))
    }

    /// Forgets those that nobody uses, and returns those for whose next change somebody waits.
    pub(super) fn awaited(&self) -> Vec<Arc<Log>> {
        let mut open = lock(&self.open);
        open.retain(|_, (log, asked_at)| Arc::strong_count(log) > 1 || asked_at.elapsed() < KEPT_UNUSED);
        open.values().filter(|(log, _)| log.state.receiver_count() > 0).map(|(log, _)| log.clone()).collect()
    }
}

impl Log {
    /// The state as this server last knew it.
    pub(super) fn latest(&self) -> Arc<Snapshot> {
        self.state.borrow().clone()
    }

    /// The state as the database has it now.
    pub(super) async fn read(&self) -> Result<Arc<Snapshot>, ApiError> {
        if let Some(newer) = read_on(&self.rooms, self.code, Some(self.latest())).await? {
            self.publish(newer);
        }
        Ok(self.latest())
    }

    /// Waits until it has another version than this.
    pub(super) async fn changed_from(&self, version: u32) {
        let _ = self.state.subscribe().wait_for(|state| state.version() != version).await;
    }

    /// Stores what `decide` makes of the tournament, and returns the state after it. If another server was faster,
    /// it decides again.
    pub(super) async fn change<Decided: Into<Option<Event>>>(
        &self,
        decide: impl Fn(&Tournament) -> Result<Decided, Refusal> + Send + Sync + 'static,
    ) -> Result<Arc<Snapshot>, ApiError> {
        let (decide, code) = (Arc::new(decide), self.code);
        let _turn = self.turn.lock().await;
        loop {
            let before = self.read().await?;
            let (decide, state) = (decide.clone(), before.clone());
            // Pairing a large field takes too long for the async runtime.
            let decided = off_runtime(move || {
                decide(&state)?.into().map(|event| step(code, &state, event)).transpose()
            });
            let Some((step, after)) = decided.await? else { return Ok(before) };
            let store = self.rooms.store.tournaments();
            if store.append(code.as_str(), &step).await.map_err(unstored)? == Appended::Committed {
                self.rooms.metrics.games.increment(step.games.len() as u64);
                self.publish(after.clone());
                return Ok(after);
            }
        }
    }

    /// Like [`change`](Log::change), within the actor's share of the log.
    pub(super) async fn change_as<Decided: Into<Option<Event>>>(
        &self,
        actor: Actor,
        decide: impl Fn(&Tournament) -> Result<Decided, Refusal> + Send + Sync + 'static,
    ) -> Result<Arc<Snapshot>, ApiError> {
        self.latest().has_room_for(actor)?;
        self.change(decide).await
    }

    fn publish(&self, new: Arc<Snapshot>) {
        self.state.send_if_modified(|state| {
            let is_newer = new.version() > state.version();
            if is_newer {
                *state = new;
            }
            is_newer
        });
    }
}

pub(super) async fn off_runtime<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
) -> Result<T, ApiError> {
    spawn_blocking(work).await.map_err(|_| ApiError::internal())?
}

/// What to store for an event, and the state after it.
fn step(code: Code, before: &Tournament, event: Event) -> Result<(Step, Arc<Snapshot>), ApiError> {
    let (at, mut after) = (now(), before.clone());
    let (makes_games, players) = (event.makes_games(), event.members());
    let body = serde_json::to_string(&event).map_err(|_| damaged())?;
    after.apply(at, event).map_err(|_| damaged())?;
    let games = if makes_games { first_events(code, &after, at)? } else { Vec::new() };
    let step = Step { entry: Entry { seq: after.version(), at, body }, due: after.due(), games, players };
    Ok((step, Arc::new(Snapshot::new(code, after))))
}

/// The state after all that the log holds beyond `known`, if it holds more.
async fn read_on(
    rooms: &Rooms,
    code: Code,
    known: Option<Arc<Snapshot>>,
) -> Result<Option<Arc<Snapshot>>, ApiError> {
    let version = known.as_ref().map_or(0, |known| known.version());
    let entries = rooms.store.tournaments().read(code.as_str(), version).await.map_err(unstored)?;
    if entries.is_empty() {
        return Ok(None);
    }
    off_runtime(move || {
        let replay =
            |known, entry: &Entry| Tournament::replay(known, entry.seq, entry.at, &entry.body).map(Some);
        let tournament = entries.iter().try_fold(known.map(|known| Tournament::clone(&known)), replay);
        let tournament = tournament.map_err(|error| {
            tracing::error!(%code, %error, "a tournament's log cannot be read");
            damaged()
        })?;
        Ok(tournament.map(|tournament| Arc::new(Snapshot::new(code, tournament))))
    })
    .await
}
