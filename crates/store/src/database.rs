//! Either of the two databases.

use crate::{postgres::Postgres, sqlite::Sqlite};

#[derive(Clone)]
pub(crate) enum Database {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

/// Runs portable SQL on a connection of either database's `readers` or `writer` pool.
macro_rules! on_either {
    ($database:expr, $pool:ident, |$connection:ident| $work:expr) => {
        match $database {
            Database::Sqlite(sqlite) => {
                sqlite.files.guard(async { $crate::pool::on_pool!(sqlite.$pool, |$connection| $work) }).await
            }
            Database::Postgres(postgres) => $crate::pool::on_pool!(postgres.$pool, |$connection| $work),
        }
    };
}

pub(crate) use on_either;
