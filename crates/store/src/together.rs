//! Events of several games that must not be stored apart.

use sqlx::Connection;

use crate::{
    Appended, Entry, Millis, Store, Unavailable,
    database::{Database, on_either},
};

impl Store {
    /// Like [`append`](Store::append) for each game, event and `due`, in one commit. If any number is taken,
    /// nothing is stored.
    pub async fn append_together(
        &self,
        events: &[(&str, Entry, Option<Millis>)],
    ) -> Result<Appended, Unavailable> {
        const SQL: &str = "INSERT INTO events (game, seq, at, due, body) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
        let appended = on_either!(&self.database, writer, |connection| {
            let mut transaction = connection.begin().await?;
            for (game, Entry { seq, at, body }, due) in events {
                let insert = sqlx::query(SQL).bind(game).bind(i64::from(*seq)).bind(at).bind(due).bind(body);
                if insert.execute(&mut *transaction).await?.rows_affected() == 0 {
                    return transaction.rollback().await.map(|()| Appended::Taken);
                }
            }
            transaction.commit().await.map(|()| Appended::Committed)
        });
        self.faults.note_append(appended.as_ref().err());
        appended
    }
}
