//! Group commit: whatever arrives while one commit is on its way to the disk goes into the next.

use std::collections::HashSet;

use tokio::sync::{mpsc, oneshot};

use crate::{Appended, Entry, Millis, Unavailable, database::Database};

const MAX_GROUP: usize = 1024;

pub(crate) struct Row {
    pub game: String,
    pub entry: Entry,
    pub due: Option<Millis>,
}

impl Row {
    fn key(&self) -> (&str, i64) {
        (&self.game, self.entry.seq.into())
    }
}

type Request = (Row, oneshot::Sender<Result<Appended, Unavailable>>);

pub(crate) struct Writer(mpsc::Sender<Request>);

impl Writer {
    pub(crate) fn spawn(database: Database) -> Writer {
        let (sender, mut receiver) = mpsc::channel(MAX_GROUP);
        tokio::spawn(async move {
            let mut group = Vec::new();
            while receiver.recv_many(&mut group, MAX_GROUP).await > 0 {
                commit(&database, &mut group).await;
            }
        });
        Writer(sender)
    }

    pub(crate) async fn append(&self, row: Row) -> Result<Appended, Unavailable> {
        let (reply, answer) = oneshot::channel();
        self.0.send((row, reply)).await.map_err(|_| Unavailable::silent())?;
        answer.await.map_err(|_| Unavailable::silent())?
    }
}

async fn commit(database: &Database, group: &mut Vec<Request>) {
    // All servers insert in one order, so that their groups cannot deadlock.
    group.sort_by(|(a, _), (b, _)| a.key().cmp(&b.key()));
    let mut rows: Vec<&Row> = group.iter().map(|(row, _)| row).collect();
    rows.dedup_by(|a, b| a.key() == b.key());
    let inserted = match database {
        Database::Sqlite(sqlite) => sqlite.insert(&rows).await,
        Database::Postgres(postgres) => postgres.insert(&rows).await,
    };
    let mut inserted = inserted.map(HashSet::<(String, i64)>::from_iter);
    for (row, reply) in group.drain(..) {
        let outcome = inserted.as_mut().map_err(|error| error.clone()).map(|keys| {
            // Of two rivals in one group, the first was sent to the database and takes the key here.
            if keys.remove(&(row.game, row.entry.seq.into())) { Appended::Committed } else { Appended::Taken }
        });
        let _ = reply.send(outcome);
    }
}
