//! What all rooms share: the log, the engine, and the list of those in memory.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex},
    time::Instant,
};

use outflank_room::{Code, Corrupt, Event, Millis, Room};
use outflank_store::{Appended, Entry, Store};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{clerk::Clerk, failure::Failure, open_room::OpenRoom, uptime::Uptime};
use crate::{config::Config, guard::Guard, queue::EngineQueue, sync::lock, telemetry::Metrics};

pub(crate) struct Rooms {
    pub(super) config: Config,
    pub(crate) metrics: Arc<Metrics>,
    pub(super) queue: Arc<EngineQueue>,
    pub(crate) store: Store,
    pub(super) uptime: Uptime,
    pub(crate) clerk: Clerk,
    pub(super) open: Mutex<HashMap<Code, Arc<OpenRoom>>>,
    /// Over the rooms in memory.
    pub guard: Guard,
    /// The rooms whose sockets have changed since the other servers were told.
    pub(super) unshared_presence: Mutex<HashSet<Code>>,
    /// Sockets close first, and the rooms once every request is answered.
    pub draining: CancellationToken,
    pub connections: TaskTracker,
    pub(super) stopping: CancellationToken,
    pub(super) tasks: TaskTracker,
}

impl Rooms {
    pub(crate) fn new(config: Config, metrics: Arc<Metrics>, queue: Arc<EngineQueue>, store: Store) -> Rooms {
        Rooms {
            config,
            metrics,
            queue,
            store,
            uptime: Uptime::default(),
            clerk: Clerk::default(),
            open: Mutex::default(),
            guard: Guard::default(),
            unshared_presence: Mutex::default(),
            draining: CancellationToken::new(),
            connections: TaskTracker::new(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        }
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

    /// Runs a task until the server stops, which waits for it before it closes the database.
    pub(crate) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }

    /// Stores the event that made `room` what it is. It is `routine` if it leaves the room's listing as it was.
    pub(super) async fn append(
        &self,
        code: Code,
        at: Millis,
        event: &Event,
        room: &Room,
        routine: bool,
    ) -> Result<Appended, Failure> {
        let began = Instant::now();
        let (code, entry) = (code.as_str(), entry(at, event, room)?);
        let appended = if routine {
            self.store.append_routine(code, entry, room.due()).await?
        } else {
            self.store.append(code, entry, room.due()).await?
        };
        self.metrics.commit_seconds.record(began.elapsed());
        Ok(appended)
    }

    /// The room after all that its log holds beyond `known`.
    pub(crate) async fn read_on(&self, code: Code, known: Option<Room>) -> Result<Option<Room>, Failure> {
        let entries = self.store.read(code.as_str(), known.as_ref().map_or(0, Room::version)).await?;
        let replay = |room, entry: &Entry| Room::replay(room, entry.seq, entry.at, &entry.body).map(Some);
        let room = entries.iter().try_fold(known, replay);
        Ok(room.inspect_err(|error| tracing::error!(%code, %error, "a game's log cannot be read"))?)
    }

    /// Forgets a room if only the map and its keeper hold it, or in any case if that `has_failed`. Under the lock,
    /// nobody else can come to hold it, and no next keeper can begin.
    pub(super) fn forget(&self, room: &Arc<OpenRoom>, has_failed: bool) -> bool {
        let mut open = lock(&self.open);
        let forgets = has_failed || Arc::strong_count(room) == 2;
        if forgets {
            open.remove(&room.code);
            self.guard.forget(room.code);
        }
        forgets
    }

    /// The room, if it is in memory.
    pub(crate) fn get(&self, code: Code) -> Option<Arc<OpenRoom>> {
        lock(&self.open).get(&code).cloned()
    }

    pub(super) fn all(&self) -> Vec<Arc<OpenRoom>> {
        lock(&self.open).values().cloned().collect()
    }
}

/// The event that made `room` what it is, as it is stored.
pub(super) fn entry(at: Millis, event: &Event, room: &Room) -> Result<Entry, Corrupt> {
    Ok(Entry { seq: room.version(), at, body: serde_json::to_string(event)? })
}
