//! Group commit: whatever arrives while one commit is on its way to the disk goes into the next.

use std::{collections::HashSet, slice};

use tokio::sync::{mpsc, oneshot};

use crate::{Appended, Unavailable, database::Database, entry::Row};

const MAX_GROUP: usize = 1024;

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
    let inserted = insert(database, group).await;
    if !inserted.as_ref().is_err_and(Unavailable::concerns_some_rows) {
        return answer(group.drain(..), inserted);
    }
    // One game on a damaged page must not fail those that share its commit.
    for request in group.drain(..) {
        let inserted = insert(database, slice::from_ref(&request)).await;
        answer([request], inserted);
    }
}

/// The keys that were free, or why nothing was stored.
type Inserted = Result<HashSet<(String, i64)>, Unavailable>;

async fn insert(database: &Database, sorted: &[Request]) -> Inserted {
    let mut rows: Vec<&Row> = sorted.iter().map(|(row, _)| row).collect();
    rows.dedup_by(|a, b| a.key() == b.key());
    let keys = match database {
        Database::Sqlite(sqlite) => sqlite.insert(&rows).await,
        Database::Postgres(postgres) => postgres.insert(&rows).await,
    };
    keys.map(HashSet::from_iter)
}

fn answer(requests: impl IntoIterator<Item = Request>, mut inserted: Inserted) {
    for (row, reply) in requests {
        let outcome = inserted.as_mut().map_err(|error| error.clone()).map(|keys| {
            // Of two rivals in one group, the first was sent to the database and takes the key here.
            if keys.remove(&(row.game, row.entry.seq.into())) { Appended::Committed } else { Appended::Taken }
        });
        let _ = reply.send(outcome);
    }
}
