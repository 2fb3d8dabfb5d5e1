//! Outflank's site: rooms, the HTTP API and the pages.
//!
//! ```
//! use outflank_server::{Config, Server};
//! use outflank_store::Location;
//!
//! # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! let mut config = Config::new(Location::Sqlite(folder.path().join("games.db")));
//! config.listen = "127.0.0.1:0".parse()?;
//! let server = Server::start(config).await?;
//! println!("Listening on http://{}", server.address());
//! server.run(async { /* until this future ends */ }).await;
//! # Ok(()) }
//! ```

mod api;
mod app;
mod client;
mod config;
mod error;
mod guard;
mod language;
mod limits;
mod live;
mod pages;
mod queue;
mod room;
mod server;
mod state;
mod study;
mod telemetry;

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use outflank_store::Millis;

pub(crate) use crate::{app::App, client::Client, error::ApiError, state::GameState};
pub use crate::{
    config::{Config, Site},
    server::{Server, StartError},
};

/// The wall clock. Deadlines are stored and shared between servers, so a monotonic one will not do.
fn now() -> Millis {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis)
}

fn millis(duration: Duration) -> Millis {
    Millis::try_from(duration.as_millis()).unwrap_or(Millis::MAX)
}

/// How long until a time of the wall clock; zero if it is past.
fn until(time: Millis) -> Duration {
    Duration::from_millis(time.saturating_sub(now()).max(0) as u64)
}

/// Every lock here guards counters or a cache, so one request's panic need not fail all later ones.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
