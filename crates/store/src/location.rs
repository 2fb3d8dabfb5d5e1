use std::{fmt, path::PathBuf, str::FromStr};

use crate::address::Address;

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
                Address::read(text).map_err(LocationError::Url)?;
                return Ok(Location::Postgres(text.to_owned()));
            }
            Some(("sqlite", path)) => path,
            Some((scheme, _)) if scheme.chars().all(|c| c.is_alphanumeric() || c == '+') => {
                return Err(LocationError::Scheme(scheme.to_owned()));
            }
            Some(_) => return Err(not_a_url()),
            None if looks_like_a_login(text) => return Err(not_a_url()),
            None => text.strip_prefix("sqlite:").unwrap_or(text),
        };
        if matches!(path, "" | ":memory:") {
            Err(LocationError::Empty)
        } else {
            Ok(Location::Sqlite(path.into()))
        }
    }
}

/// Taken for a file's name, a mistyped URL or libpq's `host=… password=…` would be printed, password and all.
fn looks_like_a_login(text: &str) -> bool {
    let first_part = text.split(['/', '\\']).next().unwrap_or(text);
    matches!(first_part.split_once(':'), Some(("postgres" | "postgresql", _)))
        || text.split_once('@').is_some_and(|(login, _)| {
            login.rsplit(['/', '\\']).next().is_some_and(|last_part| last_part.contains(':'))
        })
        || text.to_lowercase().contains("password=")
}

fn not_a_url() -> LocationError {
    LocationError::Url(
        "write it as postgres://USER:PASSWORD@HOST/DATABASE, or a file as sqlite://PATH".into(),
    )
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::Sqlite(path) => path.display().fmt(f),
            Location::Postgres(url) => match Address::read(url) {
                Ok(Address { options: to, .. }) => {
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
