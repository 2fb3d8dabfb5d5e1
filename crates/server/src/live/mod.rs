//! The rooms that are in use, each with a task that keeps it in step with its log.
//!
//! Memory is only a cache: any room can be dropped and read again, by this server or another.

mod bot;
mod keeper;
mod open_room;
mod upkeep;
mod uptime;

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex},
    time::Instant,
};

use outflank_rules::Square;
use outflank_store::{Appended, Entry, Millis, Store};
use rand::seq::IndexedRandom;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use self::{keeper::Keeper, uptime::Uptime};
pub(crate) use self::{
    open_room::{Attendance, OpenRoom},
    upkeep::start,
};
use crate::{
    ApiError, App,
    guard::Guard,
    lock, now,
    room::{Code, Corrupt, Event, Room, Setup},
};

pub(crate) struct Rooms {
    store: Store,
    uptime: Uptime,
    open: Mutex<HashMap<Code, Arc<OpenRoom>>>,
    /// The rooms whose sockets have changed since the other servers were told.
    unshared_presence: Mutex<HashSet<Code>>,
    /// Sockets close first, and the rooms once every request is answered.
    pub draining: CancellationToken,
    pub connections: TaskTracker,
    stopping: CancellationToken,
    tasks: TaskTracker,
}

impl Rooms {
    pub(crate) fn new(store: Store) -> Rooms {
        Rooms {
            store,
            uptime: Uptime::default(),
            open: Mutex::default(),
            unshared_presence: Mutex::default(),
            draining: CancellationToken::new(),
            connections: TaskTracker::new(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        }
    }

    /// Stores a new game under a free code.
    pub(crate) async fn create(app: &App, setup: Setup) -> Result<Code, ApiError> {
        let (at, event) = (now(), Event::Created(Box::new(setup)));
        let room = Room::new(at, event.clone())?;
        loop {
            let code = Code::random();
            if Rooms::append(app, code, at, &event, &room).await? == Appended::Committed {
                app.metrics.games.increment(1);
                tracing::debug!(%code, opponent = ?room.setup().opponent, "game made");
                Rooms::keep(app, code, room, true);
                return Ok(code);
            }
        }
    }

    /// The room with this code, from memory or from its log.
    pub(crate) async fn open(app: &App, code: Code) -> Result<Option<Arc<OpenRoom>>, ApiError> {
        if let Some(open) = app.rooms.get(code) {
            return Ok(Some(open));
        }
        let room = replay(code, None, app.rooms.store.read(code.as_str(), 0).await?)?;
        Ok(room.map(|room| Rooms::keep(app, code, room, false)))
    }

    /// The guard over the games that are open on this server now.
    pub(crate) fn guard(&self) -> Guard {
        Guard::of(lock(&self.open).values().map(|open| open.latest()).collect())
    }

    pub(crate) fn count(&self) -> usize {
        lock(&self.open).len()
    }

    pub(crate) fn database_is_up(&self) -> bool {
        self.uptime.is_up() && self.store.is_sound()
    }

    /// Ends every room's task, and closes the database.
    pub(crate) async fn stop(&self) {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
        self.store.close().await;
    }

    /// Stores the event that made `room` what it is.
    async fn append(
        app: &App,
        code: Code,
        at: Millis,
        event: &Event,
        room: &Room,
    ) -> Result<Appended, ApiError> {
        let began = Instant::now();
        let appended = app.rooms.store.append(code.as_str(), entry(at, event, room)?, room.due()).await?;
        app.metrics.commit_seconds.record(began.elapsed());
        Ok(appended)
    }

    fn keep(app: &App, code: Code, room: Room, written_here: bool) -> Arc<OpenRoom> {
        let mut open = lock(&app.rooms.open);
        let entry = open.entry(code).or_insert_with(|| {
            let (keeper, open) = Keeper::new(app.clone(), code, room, written_here);
            app.rooms.tasks.spawn(keeper.run());
            open
        });
        entry.clone()
    }

    /// Forgets a room if only the map and its keeper hold it. Under the lock, nobody else can come to hold it.
    fn forget_if_unused(&self, room: &Arc<OpenRoom>) -> bool {
        let mut open = lock(&self.open);
        Arc::strong_count(room) == 2 && open.remove(&room.code).is_some()
    }

    /// The room, if it is in memory.
    pub(crate) fn get(&self, code: Code) -> Option<Arc<OpenRoom>> {
        lock(&self.open).get(&code).cloned()
    }

    fn all(&self) -> Vec<Arc<OpenRoom>> {
        lock(&self.open).values().cloned().collect()
    }
}

/// The moves of a random balanced start.
pub(crate) fn balanced_opening() -> Vec<Square> {
    outflank_engine::balanced_starts()
        .choose(&mut rand::rng())
        .map(|game| game.squares().collect())
        .unwrap_or_default()
}

/// The event that made `room` what it is, as it is stored.
fn entry(at: Millis, event: &Event, room: &Room) -> Result<Entry, Corrupt> {
    Ok(Entry { seq: room.version(), at, body: serde_json::to_string(event)? })
}

/// The room after these entries of its log.
fn replay(code: Code, room: Option<Room>, entries: Vec<Entry>) -> Result<Option<Room>, Corrupt> {
    let replayed = entries.into_iter().try_fold(room, |room, entry| {
        let event = serde_json::from_str(&entry.body)?;
        let room = match room {
            None => Room::new(entry.at, event)?,
            Some(room) => room.apply(entry.at, event)?,
        };
        if room.version() == entry.seq { Ok(Some(room)) } else { Err(Corrupt::Order) }
    });
    replayed.inspect_err(|error| tracing::error!(%code, %error, "a game's log cannot be read"))
}
