//! The logs of tournaments. As with games, the unique key (tournament, number) settles every race.

use crate::{Appended, Entry, Millis, Store, Unavailable, sql::args};

/// The tournaments in a store.
pub struct TournamentLogs<'a>(&'a Store);

/// One event of a tournament, with all that must be stored in the same commit.
pub struct Step {
    /// The event.
    pub entry: Entry,
    /// From when the tournament needs a server, unless another event follows.
    pub due: Option<Millis>,
    /// The games that it makes.
    pub games: Vec<NewGame>,
    /// The players whom it enters.
    pub players: Vec<i64>,
}

/// A game that a tournament makes.
pub struct NewGame {
    /// Its name.
    pub code: String,
    /// Its first event.
    pub created: Entry,
    /// When it needs a server if nobody moves.
    pub due: Option<Millis>,
}

impl Store {
    /// The logs of tournaments.
    #[doc(hidden)]
    pub fn tournaments(&self) -> TournamentLogs<'_> {
        TournamentLogs(self)
    }
}

impl TournamentLogs<'_> {
    /// Stores the whole step, or nothing if its number or the code of one of its games is taken.
    ///
    /// After an error it may or may not be stored: read the log to find out.
    pub async fn append(&self, tournament: &str, step: &Step) -> Result<Appended, Unavailable> {
        const EVENT: &str = "INSERT INTO tournament_events VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        const GAME: &str = "INSERT INTO events (game, seq, at, due, body) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
        const ENTRY: &str = "INSERT INTO tournament_entries VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        let Step { entry, due, games, players } = step;
        // Dropping the link rolls back.
        let mut link = self.0.transaction().await?;
        if link.execute(EVENT, args![tournament, entry.seq, entry.at, &entry.body]).await? == 0 {
            return link.finish(Appended::Taken).await;
        }
        for NewGame { code, created, due } in games {
            if link.execute(GAME, args![code, created.seq, created.at, *due, &created.body]).await? == 0 {
                return Ok(Appended::Taken);
            }
        }
        for &player in players {
            link.execute(ENTRY, args![player, tournament, entry.at]).await?;
        }
        link.execute("DELETE FROM tournament_deadlines WHERE tournament = $1", args![tournament]).await?;
        if let Some(due) = *due {
            link.execute("INSERT INTO tournament_deadlines VALUES ($1, $2)", args![tournament, due]).await?;
        }
        link.finish(Appended::Committed).await
    }

    /// A tournament's events after number `after`, in order.
    pub async fn read(&self, tournament: &str, after: u32) -> Result<Vec<Entry>, Unavailable> {
        const SQL: &str =
            "SELECT seq, at, body FROM tournament_events WHERE tournament = $1 AND seq > $2 ORDER BY seq";
        let rows: Vec<(i64, Millis, String)> =
            self.0.reader().await?.all(SQL, args![tournament, after]).await?;
        Ok(rows.into_iter().map(|(seq, at, body)| Entry { seq: seq as u32, at, body }).collect())
    }

    /// The tournaments that were due by then.
    pub async fn due(&self, by: Millis) -> Result<Vec<String>, Unavailable> {
        const SQL: &str = "SELECT tournament FROM tournament_deadlines WHERE due <= $1";
        let rows: Vec<(String,)> = self.0.reader().await?.all(SQL, args![by]).await?;
        Ok(rows.into_iter().map(|(code,)| code).collect())
    }

    /// The tournaments that a player has made or joined, each with when.
    pub async fn joined_by(&self, player: i64) -> Result<Vec<(Millis, String)>, Unavailable> {
        const SQL: &str = "SELECT at, tournament FROM tournament_entries WHERE player = $1";
        self.0.reader().await?.all(SQL, args![player]).await
    }

    /// Replaces these events with their forms without a player, and takes the tournament off that player's list.
    pub async fn redact(&self, tournament: &str, player: i64, events: &[Entry]) -> Result<(), Unavailable> {
        const EVENT: &str = "UPDATE tournament_events SET body = $3 WHERE tournament = $1 AND seq = $2";
        const ENTRY: &str = "DELETE FROM tournament_entries WHERE player = $1 AND tournament = $2";
        let mut link = self.0.transaction().await?;
        for Entry { seq, body, .. } in events {
            link.execute(EVENT, args![tournament, *seq, body]).await?;
        }
        link.execute(ENTRY, args![player, tournament]).await?;
        link.commit().await
    }
}
