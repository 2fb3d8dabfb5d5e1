//! The files of an open database. SQLite goes on writing to one that has been deleted, and reports success.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use sqlx::{Connection, SqliteConnection};
use tokio::sync::Mutex;

use crate::{OpenError, Unavailable};

pub(crate) struct Files {
    pub database: PathBuf,
    identities: Vec<(PathBuf, Identity)>,
    held: Mutex<Option<Held>>,
}

struct Held {
    /// While one connection is open, SQLite itself never removes the write-ahead log.
    connection: SqliteConnection,
    /// `None` for a program that works beside a server.
    _lock: Option<File>,
}

/// The device and the inode.
type Identity = (u64, u64);

impl Files {
    pub(super) async fn hold(
        database: PathBuf,
        mut connection: SqliteConnection,
        lock: Option<File>,
    ) -> Result<Files, OpenError> {
        // The first read opens the write-ahead log.
        sqlx::query("SELECT count(*) FROM sqlite_schema").execute(&mut connection).await?;
        let mut identities = Vec::new();
        for path in ["", "-wal", "-shm"].map(|suffix| beside(&database, suffix)) {
            identities.push((path.clone(), identity(&path).map_err(OpenError::file(path))?));
        }
        Ok(Files { database, identities, held: Mutex::new(Some(Held { connection, _lock: lock })) })
    }

    /// Does the work only on the files that were opened, and believes it only if they are still in place afterwards.
    pub(crate) async fn guard<T>(
        &self,
        work: impl Future<Output = Result<T, Unavailable>>,
    ) -> Result<T, Unavailable> {
        self.check().await?;
        let result = work.await;
        self.check().await.and(result)
    }

    /// Does nothing if one is under way. After a failure the writer's own checkpoint is still to come.
    pub(super) async fn checkpoint(&self) {
        if let Ok(mut held) = self.held.try_lock()
            && let Some(held) = held.as_mut()
        {
            let _ = sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&mut held.connection).await;
        }
    }

    pub(super) async fn release(&self) {
        if let Some(held) = self.held.lock().await.take() {
            let _ = held.connection.close().await;
        }
    }

    pub(crate) async fn check(&self) -> Result<(), Unavailable> {
        let Some(fault) = self.identities.iter().find_map(|(path, opened)| displacement(path, *opened))
        else {
            return Ok(());
        };
        // This gives a moved file its latest moves, and leaves none behind for SQLite to apply to a replacement.
        if let Some(held) = self.held.lock().await.as_mut() {
            let _ = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut held.connection).await;
        }
        Err(Unavailable::new(fault))
    }
}

fn displacement(path: &Path, opened: Identity) -> Option<String> {
    let what = match identity(path) {
        Ok(found) if found == opened => return None,
        Ok(_) => "was replaced".into(),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => "was deleted or moved".into(),
        Err(cause) => format!("went out of reach ({cause})"),
    };
    Some(format!("{} {what} while in use; put it back, or restart the server", path.display()))
}

/// It never opens the file, since closing it again would drop the locks that SQLite has on it.
#[cfg(unix)]
fn identity(path: &Path) -> io::Result<Identity> {
    use std::os::unix::fs::MetadataExt;

    fs::metadata(path).map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody delete or replace a file that SQLite has open.
#[cfg(not(unix))]
fn identity(path: &Path) -> io::Result<Identity> {
    fs::metadata(path).map(|_| (0, 0))
}

pub(super) fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut path = database.as_os_str().to_owned();
    path.push(suffix);
    path.into()
}

/// A second server would never hear of this one's moves, so it is locked out.
pub(super) fn lock(database: &Path) -> Result<File, OpenError> {
    let path = beside(database, "-lock");
    let file = File::create(&path).map_err(OpenError::file(&path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(cause)) => Err(OpenError::File { path, cause }),
    }
}
