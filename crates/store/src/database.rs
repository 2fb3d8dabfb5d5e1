//! What the two databases have in common.

use std::time::Duration;

use sqlx::{
    Pool, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

use crate::{OpenError, Unavailable, postgres::Postgres, sqlite::Sqlite};

/// How long to wait for a connection, and then for an answer, before telling the player to try again.
pub(crate) const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub(crate) enum Database {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

/// Runs portable SQL on a connection of either database's `readers` or `writer` pool.
macro_rules! on_either {
    ($database:expr, $pool:ident, |$connection:ident| $work:expr) => {
        match $database {
            Database::Sqlite(sqlite) => $crate::database::on_pool!(&sqlite.$pool, |$connection| $work),
            Database::Postgres(postgres) => $crate::database::on_pool!(&postgres.$pool, |$connection| $work),
        }
    };
}

/// Runs SQL with a time limit. A macro, because the future of an async closure cannot be required to be `Send`.
macro_rules! on_pool {
    ($pool:expr, |$connection:ident| $work:expr) => {
        match $crate::database::acquire($pool).await {
            Err(error) => Err(error),
            Ok(mut pooled) => {
                let $connection = &mut *pooled;
                let answer = tokio::time::timeout($crate::database::PATIENCE, async { $work }).await;
                $crate::database::release(pooled, answer.ok())
            }
        }
    };
}

pub(crate) use {on_either, on_pool};

pub(crate) async fn acquire<D: sqlx::Database>(
    pool: &Pool<D>,
) -> Result<sqlx::pool::PoolConnection<D>, Unavailable> {
    Ok(pool.acquire().await?)
}

/// A connection that failed or fell silent may be in any state, so it is not used again.
pub(crate) fn release<D: sqlx::Database, T>(
    connection: sqlx::pool::PoolConnection<D>,
    answer: Option<sqlx::Result<T>>,
) -> Result<T, Unavailable> {
    let result = answer.ok_or_else(Unavailable::silent).and_then(|answer| Ok(answer?));
    if result.is_err() {
        drop(connection.detach());
    }
    result
}

pub(crate) const SCHEMA_VERSION_SQL: &str = "SELECT coalesce(max(version), 0) FROM _sqlx_migrations";

/// A schema's migrations, numbered from 1: each one's name and SQL. A released one never changes.
pub(crate) type Migrations = &'static [(&'static str, &'static str)];

pub(crate) fn migrator(migrations: Migrations) -> Migrator {
    let numbered = (1..).zip(migrations).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(numbered.collect())
}

pub(crate) fn refuse_newer(found: i64, migrations: Migrations) -> Result<(), OpenError> {
    let known = migrations.len() as i64;
    if found > known { Err(OpenError::Newer { found, known }) } else { Ok(()) }
}
