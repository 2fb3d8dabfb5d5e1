mod checkpoints;
mod files;

use std::{
    fs::{self, File},
    io,
    path::Path,
    sync::Arc,
};

use sqlx::{
    ConnectOptions, Connection, SqliteConnection, SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use self::{
    checkpoints::{BEAT_AS_EVENTS, Checkpoints, LONGEST_LOG_PAGES},
    files::{Files, beside, lock},
};
use crate::{
    Millis, OpenError, Unavailable,
    entry::Row,
    pool::{PATIENCE, on_pool},
    schema::{APPLIED_SQL, LEDGER, Schema},
};

const SCHEMA: Schema = Schema(&[
    ("log", include_str!("../../migrations/sqlite/0001_log.sql")),
    ("players", include_str!("../../migrations/sqlite/0002_players.sql")),
    ("archive", include_str!("../../migrations/sqlite/0003_archive.sql")),
    ("tournaments", include_str!("../../migrations/sqlite/0004_tournaments.sql")),
]);

/// Set by the first migration. A database that was restored from SQL text has 0.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Outf");

#[derive(Clone)]
pub(crate) struct Sqlite {
    pub writer: SqlitePool,
    pub readers: SqlitePool,
    pub files: Arc<Files>,
    checkpoints: Arc<Checkpoints>,
}

impl Sqlite {
    pub(crate) async fn open(path: &Path, serves: bool) -> Result<Sqlite, OpenError> {
        // SQLite says only "unable to open database file"; the system says why.
        let file = File::options().append(true).create(true).open(path).map_err(OpenError::file(path))?;
        drop(file);
        let path = fs::canonicalize(path).map_err(OpenError::file(path))?;
        let version = inspect(&path).await?;
        SCHEMA.refuse_newer(version)?;
        // No program may upgrade the tables under an older server.
        let lock = (serves || version < SCHEMA.0.len() as i64).then(|| lock(&path)).transpose()?;

        let durable = options(&path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("fullfsync", "ON");
        let mut writing = durable.clone().pragma("cache_size", "-32768");
        if serves {
            writing = writing.pragma("wal_autocheckpoint", LONGEST_LOG_PAGES);
        }
        let writer = pool(1).connect_with(writing).await?;
        SCHEMA.migrator().run(&writer).await?;
        let readers =
            pool(2).connect_with(options(&path).pragma("query_only", "ON").row_buffer_size(1024)).await?;
        let anchor = durable.connect().await?;
        Ok(Sqlite {
            writer,
            readers,
            checkpoints: Arc::default(),
            files: Arc::new(Files::hold(path, anchor, lock.filter(|_| serves)).await?),
        })
    }

    /// Inserts the rows whose keys are free, in one commit, and returns those keys.
    pub(crate) async fn insert(&self, rows: &[&Row]) -> Result<Vec<(String, i64)>, Unavailable> {
        const SQL: &str = "INSERT INTO events (game, seq, at, due, body, routine) \
            SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5 \
            FROM json_each($1) WHERE true \
            ON CONFLICT DO NOTHING RETURNING game, seq";
        self.checkpoints.note(rows.len(), &self.files);
        let rows = rows.iter().map(|Row { game, entry, due, routine }| {
            serde_json::json!([game, entry.seq, entry.at, due, entry.body, routine])
        });
        let rows = rows.collect::<serde_json::Value>().to_string();
        // The commit happens on the step after the last row, so `fetch_all` reports its failure.
        let query = sqlx::query_as(SQL).bind(rows);
        self.files
            .guard(async { on_pool!(self.writer, |connection| query.fetch_all(connection).await) })
            .await
    }

    pub(crate) fn note_heartbeat(&self) {
        self.checkpoints.note(BEAT_AS_EVENTS, &self.files);
    }

    /// Corrects the deadlines that have come up, since the schema lets them be early.
    pub(crate) async fn refresh_deadlines(&self, by: Millis) -> Result<(), Unavailable> {
        const DUE: &str = "SELECT game FROM deadlines WHERE due <= $1";
        const LAST: &str = "SELECT due FROM events WHERE game = $1 ORDER BY seq DESC LIMIT 1";
        const REFRESH: &str = "UPDATE deadlines \
            SET due = coalesce((SELECT due FROM events WHERE game = deadlines.game ORDER BY seq DESC LIMIT 1), due) \
            WHERE due <= $1 AND game NOT IN (SELECT value FROM json_each($2))";
        let refresh = |except: Vec<String>| {
            sqlx::query(REFRESH).bind(by).bind(serde_json::Value::from(except).to_string())
        };
        let work = async {
            on_pool!(self.writer, |connection| {
                if refresh(Vec::new()).execute(&mut *connection).await.is_ok() {
                    return Ok(());
                }
                // A game that cannot be read stays due, for the caller to find, and holds up no other.
                let mut unreadable = Vec::new();
                for game in sqlx::query_scalar::<_, String>(DUE).bind(by).fetch_all(&mut *connection).await? {
                    if sqlx::query(LAST).bind(&game).execute(&mut *connection).await.is_err() {
                        unreadable.push(game);
                    }
                }
                refresh(unreadable).execute(connection).await.map(drop)
            })
        };
        self.files.guard(work).await
    }

    /// It has a connection of its own, so that it keeps no player waiting and needs no time limit.
    pub(crate) async fn check_pages(&self) -> Result<(), Unavailable> {
        let work = async {
            let mut connection = options(&self.files.database).read_only(true).connect().await?;
            let finding =
                sqlx::query_scalar::<_, String>("PRAGMA quick_check(1)").fetch_one(&mut connection).await;
            connection.close().await?;
            match finding?.as_str() {
                "ok" => Ok(()),
                finding => Err(Unavailable::damage(finding.replace('\n', " "))),
            }
        };
        self.files.guard(work).await
    }

    pub(crate) async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        // The last connection folds the write-ahead log into the file.
        self.files.release().await;
    }
}

/// Copies a SQLite database, which a server may be writing to, as it was at one moment. Returns how many games it has.
pub async fn backup(database: &Path, copy: &Path) -> Result<u64, OpenError> {
    let database = fs::canonicalize(database).map_err(OpenError::file(database))?;
    if copy.symlink_metadata().is_ok() {
        return Err(OpenError::Exists(copy.to_owned()));
    }
    if inspect(&database).await? == 0 {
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
    let mut source = options(&database).connect().await?;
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

/// The version of a file's schema; 0 if it is empty. Writes nothing.
async fn inspect(path: &Path) -> Result<i64, OpenError> {
    // A connection that may write would fold a crashed program's write-ahead log into its file.
    let mut connection = options(path).read_only(beside(path, "-wal").exists()).connect().await?;
    let version = schema_version(&mut connection).await;
    connection.close().await?;
    version
}

async fn schema_version(connection: &mut SqliteConnection) -> Result<i64, OpenError> {
    const TABLES: &str = "SELECT DISTINCT tbl_name FROM sqlite_schema";
    let owner: i32 = sqlx::query_scalar("PRAGMA application_id").fetch_one(&mut *connection).await?;
    if ![0, APPLICATION_ID].contains(&owner) {
        return Err(OpenError::Foreign);
    }
    let tables: Vec<String> = sqlx::query_scalar(TABLES).fetch_all(&mut *connection).await?;
    let mut applied = Vec::new();
    if tables.iter().any(|table| table == LEDGER) {
        applied = sqlx::query_as(APPLIED_SQL).fetch_all(connection).await?;
    }
    SCHEMA.version(&tables, &applied)
}
