use std::{fmt, path::PathBuf, str::FromStr};

use sqlx::postgres::PgConnectOptions;

/// Where the games are kept. It never prints a password.
#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    /// A SQLite file.
    Sqlite(PathBuf),
    /// A `postgres://` URL.
    Postgres(String),
}

/// Text that names no database.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LocationError {
    /// There is no path.
    #[error("the database needs a file name or a postgres:// URL")]
    Empty,
    /// A URL of some other database.
    #[error("{0}:// is not supported: give a SQLite file or a postgres:// URL")]
    Scheme(String),
    /// A PostgreSQL URL that cannot be read.
    #[error("the PostgreSQL URL cannot be read: {0}")]
    Url(String),
}

impl FromStr for Location {
    type Err = LocationError;

    fn from_str(text: &str) -> Result<Location, LocationError> {
        let path = match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => {
                PgConnectOptions::from_str(text).map_err(|error| LocationError::Url(error.to_string()))?;
                return Ok(Location::Postgres(text.to_owned()));
            }
            Some(("sqlite", path)) => path,
            Some((scheme, _)) => return Err(LocationError::Scheme(scheme.to_owned())),
            None => text.strip_prefix("sqlite:").unwrap_or(text),
        };
        if matches!(path, "" | ":memory:") {
            Err(LocationError::Empty)
        } else {
            Ok(Location::Sqlite(path.into()))
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::Sqlite(path) => path.display().fmt(f),
            Location::Postgres(url) => match PgConnectOptions::from_str(url) {
                Ok(to) => {
                    write!(
                        f,
                        "postgres://{}:{}/{}",
                        to.get_host(),
                        to.get_port(),
                        to.get_database().unwrap_or("")
                    )
                }
                Err(_) => f.write_str("postgres://"),
            },
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
