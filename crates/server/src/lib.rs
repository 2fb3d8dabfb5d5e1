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
mod area;
mod attachment;
mod belongings;
mod bot;
mod client;
mod config;
mod error;
mod explorer;
mod extract;
mod guard;
mod identity;
mod language;
mod limits;
mod live;
mod offline;
mod pages;
mod pastes;
mod players;
mod queue;
mod searches;
mod server;
mod static_site;
mod study;
mod sync;
mod telemetry;
mod time;
mod tournaments;
mod view;

pub use crate::{
    config::{Config, Site},
    server::{Server, StartError},
    static_site::{SiteError, write_site},
};
