use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use sqlx::{
    ConnectOptions, Connection, SqliteConnection, SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use crate::{
    Millis, OpenError, Unavailable,
    database::{Migrations, PATIENCE, SCHEMA_VERSION_SQL, migrator, on_pool, refuse_newer},
    writer::Row,
};

const MIGRATIONS: Migrations = &[("log", include_str!("../migrations/sqlite/0001_log.sql"))];

/// Set by the first migration.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Outf");

#[derive(Clone)]
pub(crate) struct Sqlite {
    pub writer: SqlitePool,
    pub readers: SqlitePool,
    /// A second server would never hear of this one's moves, so it is locked out.
    lock: Arc<Mutex<Option<File>>>,
}

impl Sqlite {
    pub(crate) async fn open(path: &Path) -> Result<Sqlite, OpenError> {
        // SQLite says only "unable to open database file"; the system says why.
        let file = File::options().append(true).create(true).open(path).map_err(OpenError::file(path))?;
        drop(file);
        let path = fs::canonicalize(path).map_err(OpenError::file(path))?;
        let mut connection = options(&path).connect().await?;
        let found = schema_version(&mut connection).await;
        connection.close().await?;
        refuse_newer(found?, MIGRATIONS)?;
        let lock = lock(&path)?;

        let durable =
            options(&path).journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
        let writer =
            pool(1).connect_with(durable.pragma("fullfsync", "ON").pragma("cache_size", "-32768")).await?;
        migrator(MIGRATIONS).run(&writer).await?;
        let readers = pool(2).connect_with(options(&path).pragma("query_only", "ON")).await?;
        Ok(Sqlite { writer, readers, lock: Arc::new(Mutex::new(Some(lock))) })
    }

    /// Inserts the rows whose keys are free, in one commit, and returns those keys.
    pub(crate) async fn insert(&self, rows: &[&Row]) -> Result<Vec<(String, i64)>, Unavailable> {
        const SQL: &str = "INSERT INTO events (game, seq, at, due, body) \
            SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4 FROM json_each($1) WHERE true \
            ON CONFLICT DO NOTHING RETURNING game, seq";
        let rows = rows
            .iter()
            .map(|Row { game, entry, due }| serde_json::json!([game, entry.seq, entry.at, due, entry.body]));
        let rows = rows.collect::<serde_json::Value>().to_string();
        // The commit happens on the step after the last row, so `fetch_all` reports its failure.
        on_pool!(&self.writer, |connection| sqlx::query_as(SQL).bind(rows).fetch_all(connection).await)
    }

    /// Corrects the deadlines that have come up, since the schema lets them be early.
    pub(crate) async fn refresh_deadlines(&self, by: Millis) -> Result<(), Unavailable> {
        const SQL: &str = "UPDATE deadlines \
            SET due = (SELECT due FROM events WHERE game = deadlines.game ORDER BY seq DESC LIMIT 1) WHERE due <= $1";
        on_pool!(&self.writer, |connection| sqlx::query(SQL).bind(by).execute(connection).await).map(drop)
    }

    pub(crate) async fn close(&self) {
        // The writer goes last, and folds the write-ahead log into the file.
        self.readers.close().await;
        self.writer.close().await;
        if let Ok(mut lock) = self.lock.lock() {
            lock.take();
        }
    }
}

/// Copies a SQLite database, which a server may be writing to, as it was at one moment. Returns how many games it has.
pub async fn backup(database: &Path, copy: &Path) -> Result<u64, OpenError> {
    let database = fs::canonicalize(database).map_err(OpenError::file(database))?;
    if copy.symlink_metadata().is_ok() {
        return Err(OpenError::Exists(copy.to_owned()));
    }
    let mut source = options(&database).connect().await?;
    if schema_version(&mut source).await? == 0 {
        return Err(OpenError::Foreign);
    }
    // The copy takes its name only once it is whole.
    let copy = std::path::absolute(copy).map_err(OpenError::file(copy))?;
    let folder = copy.parent().unwrap_or(&copy);
    fs::read_dir(folder).map_err(OpenError::file(folder))?;
    let partial = tempfile::NamedTempFile::new_in(folder).map_err(OpenError::file(folder))?;
    let name = partial
        .path()
        .to_str()
        .ok_or_else(|| OpenError::file(folder)(io::ErrorKind::InvalidFilename.into()))?;
    sqlx::query("VACUUM INTO $1").bind(name).execute(&mut source).await?;
    source.close().await?;

    let mut written = options(partial.path()).connect().await?;
    let games =
        sqlx::query_scalar("SELECT count(*) FROM events WHERE seq = 1").fetch_one(&mut written).await?;
    written.close().await?;
    partial.as_file().sync_all().map_err(OpenError::file(&copy))?;
    partial.persist_noclobber(&copy).map_err(|failure| OpenError::file(&copy)(failure.error))?;
    Ok(games)
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).busy_timeout(PATIENCE / 2).disable_statement_logging()
}

fn pool(connections: u32) -> SqlitePoolOptions {
    SqlitePoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(PATIENCE)
        .test_before_acquire(false)
        .idle_timeout(None)
        .max_lifetime(None)
}

/// 0 for an empty database. Writes nothing.
async fn schema_version(connection: &mut SqliteConnection) -> Result<i64, OpenError> {
    const TABLES: &str = "SELECT count(*) FROM sqlite_schema WHERE tbl_name <> '_sqlx_migrations'";
    let owner: i32 = sqlx::query_scalar("PRAGMA application_id").fetch_one(&mut *connection).await?;
    if owner == APPLICATION_ID {
        return Ok(sqlx::query_scalar(SCHEMA_VERSION_SQL).fetch_one(connection).await?);
    }
    let tables: i64 = sqlx::query_scalar(TABLES).fetch_one(connection).await?;
    if tables == 0 { Ok(0) } else { Err(OpenError::Foreign) }
}

fn lock(database: &Path) -> Result<File, OpenError> {
    let mut path = database.as_os_str().to_owned();
    path.push("-lock");
    let path = PathBuf::from(path);
    let file = File::create(&path).map_err(OpenError::file(&path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(cause)) => Err(OpenError::File { path, cause }),
    }
}
