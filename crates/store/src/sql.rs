//! Portable SQL on either database, for work that takes several statements.

use std::sync::Arc;

use serde_json::Value;
use sqlx::{FromRow, pool::PoolConnection, postgres::PgRow, sqlite::SqliteRow};
use tokio::{sync::OwnedMutexGuard, time::timeout};

use crate::{Store, Unavailable, database::Database, faults::Faults, pool::PATIENCE};

/// A value for a `$1`. A flag is a number, since SQLite has no other.
#[derive(Clone, Copy)]
pub(crate) enum Arg<'a> {
    Number(Option<i64>),
    Real(f64),
    Text(Option<&'a str>),
}

/// The arguments of a statement.
macro_rules! args {
    ($($value:expr),* $(,)?) => { &[$($crate::sql::Arg::from($value)),*] };
}

pub(crate) use args;

/// A statement that reads a JSON array from `$1`, with each item as `value`. It comes in SQLite's and PostgreSQL's
/// spelling, for [`Link::for_each`].
macro_rules! over_items {
    ($before:literal FROM_ITEMS $after:literal $(, on_postgres: $more:literal)? $(, then: $end:literal)?) => {
        [
            concat!($before, " FROM json_each($1) ", $after $(, $end)?),
            concat!($before, " FROM json_array_elements($1::json) ", $after $(, " ", $more)? $(, $end)?),
        ]
    };
}

pub(crate) use over_items;

macro_rules! arg_from {
    ($($type:ty => |$value:ident| $arg:expr;)*) => {
        $(impl<'a> From<$type> for Arg<'a> {
            fn from($value: $type) -> Arg<'a> {
                $arg
            }
        })*
    };
}

arg_from! {
    i64 => |value| Arg::Number(Some(value));
    u32 => |value| Arg::Number(Some(value.into()));
    bool => |value| Arg::Number(Some(value.into()));
    Option<i64> => |value| Arg::Number(value);
    f64 => |value| Arg::Real(value);
    &'a str => |value| Arg::Text(Some(value));
    &'a String => |value| Arg::Text(Some(value));
    Option<&'a str> => |value| Arg::Text(value);
}

/// A tuple that both databases can fill.
pub(crate) trait Columns:
    for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin
{
}

impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin> Columns for T {}

enum Pooled {
    Sqlite(PoolConnection<sqlx::Sqlite>),
    Postgres(PoolConnection<sqlx::Postgres>),
}

/// A connection, perhaps in a transaction. One that is dropped in the middle of anything is closed, which rolls back.
pub(crate) struct Link {
    pooled: Option<Pooled>,
    database: Database,
    faults: Arc<Faults>,
    /// `Some` in a transaction.
    turn: Option<OwnedMutexGuard<()>>,
    answered: bool,
}

/// Every transaction takes one lock, so that they follow one another as on SQLite. A frozen server loses it.
const BEGIN_ON_POSTGRES: &str =
    "BEGIN; SET LOCAL idle_in_transaction_session_timeout = 3000; SELECT pg_advisory_xact_lock(1333097574)";

impl Database {
    pub(crate) fn spelling(&self, [on_sqlite, on_postgres]: [&'static str; 2]) -> &'static str {
        if matches!(self, Database::Sqlite(_)) { on_sqlite } else { on_postgres }
    }
}

impl Store {
    pub(crate) async fn reader(&self) -> Result<Link, Unavailable> {
        self.link(None).await.inspect_err(|error| self.faults.note(error))
    }

    /// No other such transaction runs meanwhile, on any server.
    pub(crate) async fn transaction(&self) -> Result<Link, Unavailable> {
        let turn =
            timeout(PATIENCE, self.turn.clone().lock_owned()).await.map_err(|_| Unavailable::silent())?;
        let mut link = self.link(Some(turn)).await.inspect_err(|error| self.faults.note(error))?;
        link.script(if self.is_shared() { BEGIN_ON_POSTGRES } else { "BEGIN IMMEDIATE" }).await?;
        Ok(link)
    }

    /// One statement as a [`transaction`](Store::transaction). Returns how many rows it changed.
    pub(crate) async fn write(&self, sql: &'static str, args: &[Arg<'_>]) -> Result<u64, Unavailable> {
        let mut link = self.transaction().await?;
        let changed = link.execute(sql, args).await?;
        link.finish(changed).await
    }

    async fn link(&self, turn: Option<OwnedMutexGuard<()>>) -> Result<Link, Unavailable> {
        let pooled = match &self.database {
            Database::Sqlite(sqlite) => {
                sqlite.files.check().await?;
                Pooled::Sqlite(if turn.is_some() { &sqlite.writer } else { &sqlite.readers }.acquire().await?)
            }
            // Its writers are kept for moves and the heartbeat.
            Database::Postgres(postgres) => Pooled::Postgres(postgres.readers.acquire().await?),
        };
        let (database, faults) = (self.database.clone(), self.faults.clone());
        Ok(Link { pooled: Some(pooled), database, faults, turn, answered: true })
    }
}

macro_rules! ask {
    ($link:ident, |$connection:ident| $work:expr) => {{
        $link.answered = false;
        let answer = match $link.pooled.as_mut().expect("only dropping takes the connection") {
            Pooled::Sqlite(pooled) => {
                let $connection = &mut **pooled;
                timeout(PATIENCE, async { $work }).await
            }
            Pooled::Postgres(pooled) => {
                let $connection = &mut **pooled;
                timeout(PATIENCE, async { $work }).await
            }
        };
        let answer = answer.map_err(|_| Unavailable::silent()).and_then(|answer| Ok(answer?));
        $link.answered = answer.is_ok();
        answer.inspect_err(|error| $link.faults.note(error))
    }};
}

macro_rules! bound {
    ($query:expr, $args:expr) => {
        $args.iter().fold($query, |query, arg| match *arg {
            Arg::Number(value) => query.bind(value),
            Arg::Real(value) => query.bind(value),
            Arg::Text(value) => query.bind(value),
        })
    };
}

impl Link {
    pub(crate) async fn all<T: Columns>(
        &mut self,
        sql: &'static str,
        args: &[Arg<'_>],
    ) -> Result<Vec<T>, Unavailable> {
        ask!(self, |connection| bound!(sqlx::query_as(sql), args).fetch_all(connection).await)
    }

    /// One statement for many items. On SQLite, moves wait for each round trip of a transaction.
    pub(crate) async fn for_each<T: Columns>(
        &mut self,
        sql: [&'static str; 2],
        items: Value,
    ) -> Result<Vec<T>, Unavailable> {
        self.all(self.database.spelling(sql), args![&items.to_string()]).await
    }

    /// For a statement with one row at most.
    pub(crate) async fn one<T: Columns>(
        &mut self,
        sql: &'static str,
        args: &[Arg<'_>],
    ) -> Result<Option<T>, Unavailable> {
        Ok(self.all(sql, args).await?.pop())
    }

    /// For a statement that gives one number. No row, or NULL, is 0.
    pub(crate) async fn number(&mut self, sql: &'static str, args: &[Arg<'_>]) -> Result<i64, Unavailable> {
        Ok(self.one::<(Option<i64>,)>(sql, args).await?.and_then(|(number,)| number).unwrap_or(0))
    }

    /// Returns how many rows it changed.
    pub(crate) async fn execute(&mut self, sql: &'static str, args: &[Arg<'_>]) -> Result<u64, Unavailable> {
        ask!(self, |connection| {
            bound!(sqlx::query(sql), args).execute(connection).await.map(|done| done.rows_affected())
        })
    }

    pub(crate) async fn commit(mut self) -> Result<(), Unavailable> {
        self.script("COMMIT").await?;
        self.turn = None;
        match &self.database {
            Database::Sqlite(sqlite) => sqlite.files.check().await,
            Database::Postgres(_) => Ok(()),
        }
    }

    /// Commits, and passes on the answer.
    pub(crate) async fn finish<T>(self, answer: T) -> Result<T, Unavailable> {
        self.commit().await.map(|()| answer)
    }

    async fn script(&mut self, sql: &'static str) -> Result<(), Unavailable> {
        ask!(self, |connection| sqlx::Executor::execute(connection, sql).await.map(drop))
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        match self.pooled.take().filter(|_| !self.answered || self.turn.is_some()) {
            Some(Pooled::Sqlite(pooled)) => drop(pooled.detach()),
            Some(Pooled::Postgres(pooled)) => drop(pooled.detach()),
            None => {}
        }
    }
}
