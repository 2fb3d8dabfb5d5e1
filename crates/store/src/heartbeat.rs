//! Servers say that they are up, so that the spans in which none was can be given back to the players.

use std::sync::atomic::Ordering;

use crate::{
    Millis, Store, Unavailable,
    database::{Database, on_either},
    pool::on_pool,
    postgres,
};

/// How often a server sends its heartbeat.
pub const BEAT_EVERY: Millis = 1_000;

/// A longer silence of all servers is an outage, even if none of them noticed. A shorter one may be mere load.
pub const MAX_BEAT_GAP: Millis = 3_000;

/// A server that was away takes a longer silence than this to mean that the others were away too.
const MISSED_BEAT: Millis = BEAT_EVERY + BEAT_EVERY / 4;

/// A server that is silent for this long has lost its sockets.
const FORGOTTEN_AFTER: Millis = 2 * MAX_BEAT_GAP;

/// A span in which no server could write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    /// The last heartbeat before it.
    pub since: Millis,
    /// The first after it.
    pub until: Millis,
}

/// What a heartbeat found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beat {
    /// The time that it stored.
    pub at: Millis,
    /// The outages that were asked for, in order.
    pub outages: Vec<Outage>,
    /// This server is new, or was given up for dead: it must share its presence again.
    pub joined: bool,
}

// Servers that come back together see the same last beat, and the first to insert it wins.
const RECORD_OUTAGE: &str = "INSERT INTO outages \
    SELECT seen, $1 FROM (SELECT max(seen) AS seen FROM servers) AS latest WHERE $1 - seen > $2 \
    ON CONFLICT DO NOTHING";
const REFRESH: &str = "UPDATE servers SET seen = $2 WHERE id = $1";
const JOIN: &str = "INSERT INTO servers VALUES ($1, $2)";
const FORGET: &str = "DELETE FROM servers WHERE id <> $1 AND seen < $2";
const OUTAGES: &str = "SELECT since, until FROM outages WHERE since > $1 ORDER BY since";

impl Store {
    /// Says that this server is up, and returns the outages that began after `known`. Call it every
    /// [`BEAT_EVERY`].
    ///
    /// `clock` is read once a connection is at hand, since waiting for one is part of the outage.
    pub async fn heartbeat(&self, clock: impl Fn() -> Millis, known: Millis) -> Result<Beat, Unavailable> {
        let (server, alone) = (self.server, !self.is_shared());
        // Stays set unless this beat succeeds.
        let gap = match (self.away.swap(true, Ordering::Relaxed), alone) {
            (false, _) => MAX_BEAT_GAP,
            (true, false) => MISSED_BEAT,
            (true, true) => 0,
        };
        if let Database::Sqlite(sqlite) = &self.database {
            sqlite.note_heartbeat();
        }
        let beat = on_either!(&self.database, writer, |connection| {
            let at = clock();
            let mine = sqlx::query("SELECT 1 FROM servers WHERE id = $1").bind(server);
            let joined = mine.fetch_optional(&mut *connection).await?.is_none();
            sqlx::query(RECORD_OUTAGE).bind(at).bind(gap).execute(&mut *connection).await?;
            let stamp = if joined { JOIN } else { REFRESH };
            sqlx::query(stamp).bind(server).bind(at).execute(&mut *connection).await?;
            let silent_since = if alone { Millis::MAX } else { at - FORGOTTEN_AFTER };
            sqlx::query(FORGET).bind(server).bind(silent_since).execute(&mut *connection).await?;
            let outages = sqlx::query_as(OUTAGES).bind(known).fetch_all(connection).await?;
            let outages = outages.into_iter().map(|(since, until)| Outage { since, until }).collect();
            Ok(Beat { at, outages, joined })
        })?;
        if let Database::Postgres(postgres) = &self.database {
            on_pool!(postgres.writer, |connection| sqlx::query(postgres::PULSE).execute(connection).await)?;
        }
        self.away.store(false, Ordering::Relaxed);
        Ok(beat)
    }
}
