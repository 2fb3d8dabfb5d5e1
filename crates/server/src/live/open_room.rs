use std::{
    mem,
    sync::{Arc, Mutex},
};

use outflank_room::{Code, Command, GameState, Role};
use outflank_store::Presence;
use tokio::sync::{Notify, mpsc, oneshot, watch};

use super::failure::Failure;
use crate::sync::lock;

/// The way in to a room's keeper. The room stays in memory while anybody holds this.
pub(crate) struct OpenRoom {
    pub(super) code: Code,
    pub(super) inbox: mpsc::Sender<Request>,
    pub(super) state: watch::Sender<Arc<GameState>>,
    /// This server's sockets.
    pub(super) sockets: Mutex<Presence>,
    pub(super) news: Mutex<News>,
    pub(super) wake: Notify,
}

pub(super) struct Request {
    /// `None` only reads. Boxed, since every room's inbox sets aside 32 places.
    pub command: Option<Box<Command>>,
    pub reply: oneshot::Sender<Result<Arc<GameState>, Failure>>,
}

/// What the keeper has yet to read from the database.
#[derive(Clone, Copy, Default)]
pub(super) struct News {
    /// The log reaches at least this far.
    pub version: u32,
    pub presence: bool,
    /// A player in it has another name.
    pub names: bool,
}

impl News {
    pub(super) const ANYTHING: News = News { version: u32::MAX, presence: true, names: false };
}

impl OpenRoom {
    /// The state as the database has it now.
    pub(crate) async fn read(&self) -> Result<Arc<GameState>, Failure> {
        self.ask(None).await
    }

    /// Carries out a command. Once the keeper has begun, it finishes even if this future is dropped.
    pub(crate) async fn execute(&self, command: Command) -> Result<Arc<GameState>, Failure> {
        self.ask(Some(Box::new(command))).await
    }

    /// The state as this server last knew it.
    pub(crate) fn latest(&self) -> Arc<GameState> {
        self.state.borrow().clone()
    }

    pub(crate) fn watch(&self) -> watch::Receiver<Arc<GameState>> {
        self.state.subscribe()
    }

    /// Waits until the keeper is gone. From then on this room hears nothing, and must be opened again.
    pub(crate) async fn closed(&self) {
        self.inbox.closed().await;
    }

    /// How many of this server's sockets hold the seat.
    pub(crate) fn sockets_of(&self, role: Role) -> u32 {
        lock(&self.sockets).players[usize::from(role == Role::White)]
    }

    pub(super) fn tell(&self, news: News) {
        self.note(news);
        self.wake.notify_one();
    }

    /// Leaves news for whenever the keeper next wakes.
    pub(super) fn note(&self, news: News) {
        let mut known = lock(&self.news);
        *known = News {
            version: known.version.max(news.version),
            presence: known.presence || news.presence,
            names: known.names || news.names,
        };
    }

    pub(super) fn take_news(&self) -> News {
        mem::take(&mut lock(&self.news))
    }

    async fn ask(&self, command: Option<Box<Command>>) -> Result<Arc<GameState>, Failure> {
        let (reply, answer) = oneshot::channel();
        self.inbox.send(Request { command, reply }).await.map_err(|_| Failure::Unavailable)?;
        answer.await.map_err(|_| Failure::Unavailable)?
    }
}
