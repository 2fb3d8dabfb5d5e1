use std::{io, path::PathBuf, sync::Arc};

use sqlx::migrate::MigrateError;

/// Why a database cannot be opened or copied.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// A later release has changed the tables.
    #[error(
        "it was written by a newer version of Outflank (schema {found}; this version knows {known}), \
         so it was left as it is"
    )]
    Newer {
        /// The database's schema version.
        found: i64,
        /// The latest that this build knows.
        known: i64,
    },
    /// The file holds some other program's tables.
    #[error("it is not an Outflank database, so it was left as it is")]
    Foreign,
    /// A SQLite file serves one server.
    #[error("another Outflank server is using it; several servers need PostgreSQL")]
    InUse,
    /// A backup never overwrites.
    #[error("{} already exists", .0.display())]
    Exists(PathBuf),
    /// A file or its folder cannot be used.
    #[error("{}: {cause}", path.display())]
    File {
        /// Which.
        path: PathBuf,
        /// Why.
        cause: io::Error,
    },
    /// The database did not answer, or refused.
    #[error(transparent)]
    Database(#[from] Unavailable),
}

impl OpenError {
    pub(crate) fn file(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> OpenError {
        |cause| OpenError::File { path: path.into(), cause }
    }
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> OpenError {
        Unavailable::from(error).into()
    }
}

impl From<MigrateError> for OpenError {
    fn from(error: MigrateError) -> OpenError {
        Unavailable(error.to_string().into()).into()
    }
}

/// The database is full, unreachable or too slow. Later calls may succeed.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unavailable(Arc<str>);

impl Unavailable {
    pub(crate) fn silent() -> Unavailable {
        Unavailable("the database did not answer in time".into())
    }
}

impl From<sqlx::Error> for Unavailable {
    fn from(error: sqlx::Error) -> Unavailable {
        match error {
            sqlx::Error::PoolTimedOut => Unavailable::silent(),
            sqlx::Error::Database(refusal) => Unavailable(refusal.message().into()),
            other => Unavailable(other.to_string().into()),
        }
    }
}
