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
    /// It holds some other program's tables.
    #[error("it is not an Outflank database, so it was left as it is")]
    Foreign,
    /// A PostgreSQL database that cannot hold every player's name.
    #[error(
        "its encoding is {0}, which cannot hold every name; make one with createdb --encoding UTF8 --template template0"
    )]
    Encoding(String),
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
        Unavailable::new(error.to_string()).into()
    }
}

/// The database is full, unreachable, too slow or damaged. Later calls may succeed.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Unavailable {
    message: Arc<str>,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Outage,
    Damage,
    /// A value that this database cannot hold.
    Value,
}

impl Unavailable {
    /// Whether what is stored has been damaged, so that trying the same again will not help.
    pub fn is_damage(&self) -> bool {
        self.kind == Kind::Damage
    }

    /// Whether other rows may fare better.
    pub(crate) fn concerns_some_rows(&self) -> bool {
        self.kind != Kind::Outage
    }

    pub(crate) fn new(message: impl Into<Arc<str>>) -> Unavailable {
        Unavailable { message: message.into(), kind: Kind::Outage }
    }

    pub(crate) fn damage(message: impl Into<Arc<str>>) -> Unavailable {
        Unavailable { message: message.into(), kind: Kind::Damage }
    }

    pub(crate) fn silent() -> Unavailable {
        Unavailable::new("the database did not answer in time")
    }
}

impl From<sqlx::Error> for Unavailable {
    fn from(error: sqlx::Error) -> Unavailable {
        match error {
            sqlx::Error::PoolTimedOut => Unavailable::silent(),
            sqlx::Error::ColumnDecode { .. } => Unavailable::damage(error.to_string()),
            sqlx::Error::Database(refusal) => {
                let kind = match refusal.code().as_deref() {
                    // SQLITE_CORRUPT, SQLITE_CORRUPT_INDEX and SQLITE_NOTADB; data_corrupted and index_corrupted.
                    Some("11" | "779" | "26" | "XX001" | "XX002") => Kind::Damage,
                    // untranslatable_character and character_not_in_repertoire.
                    Some("22P05" | "22021") => Kind::Value,
                    _ => Kind::Outage,
                };
                Unavailable { message: refusal.message().into(), kind }
            }
            other => Unavailable::new(other.to_string()),
        }
    }
}
