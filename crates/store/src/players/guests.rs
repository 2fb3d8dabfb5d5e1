//! New guests. Most games begin with one or two, so those that arrive together share a commit.

use serde_json::{Value, json};
use sqlx::Connection;
use tokio::sync::{mpsc, oneshot};

use super::{PlayerId, Players, new_id};
use crate::{
    Millis, Unavailable,
    database::{Database, on_either},
    sql::over_items,
};

const MAX_GROUP: usize = 64;

struct Guest {
    id: PlayerId,
    secret: String,
    at: Millis,
    stored: oneshot::Sender<Result<(), Unavailable>>,
}

pub(crate) struct GuestBook(mpsc::Sender<Guest>);

impl GuestBook {
    pub(crate) fn spawn(database: Database) -> GuestBook {
        let (sender, mut receiver) = mpsc::channel::<Guest>(MAX_GROUP);
        tokio::spawn(async move {
            let mut group = Vec::new();
            while receiver.recv_many(&mut group, MAX_GROUP).await > 0 {
                let outcome = insert(&database, &group).await;
                for guest in group.drain(..) {
                    let _ = guest.stored.send(outcome.clone());
                }
            }
        });
        GuestBook(sender)
    }
}

async fn insert(database: &Database, guests: &[Guest]) -> Result<(), Unavailable> {
    const PLAYERS: [&str; 2] = over_items!(
        "INSERT INTO players (id, created, seen) \
        SELECT CAST(value ->> 0 AS BIGINT), CAST(value ->> 2 AS BIGINT), CAST(value ->> 2 AS BIGINT)" FROM_ITEMS ""
    );
    const SESSIONS: [&str; 2] = over_items!(
        "INSERT INTO sessions SELECT value ->> 1, CAST(value ->> 0 AS BIGINT), CAST(value ->> 2 AS BIGINT)" FROM_ITEMS ""
    );
    let guests = guests.iter().map(|Guest { id, secret, at, .. }| json!([id, secret, at]));
    let guests = guests.collect::<Value>().to_string();
    on_either!(database, writer, |connection| {
        let mut transaction = connection.begin().await?;
        for sql in [PLAYERS, SESSIONS] {
            sqlx::query(database.spelling(sql)).bind(&guests).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    })
}

impl Players<'_> {
    /// Makes a guest, with a session under this hash.
    pub async fn add_guest(self, secret: String, at: Millis) -> Result<PlayerId, Unavailable> {
        let (id, (stored, outcome)) = (new_id(), oneshot::channel());
        self.0.guests.0.send(Guest { id, secret, at, stored }).await.map_err(|_| Unavailable::silent())?;
        let outcome = outcome.await.map_err(|_| Unavailable::silent())?;
        self.0.faults.note_append(outcome.as_ref().err());
        outcome.map(|()| id)
    }
}
