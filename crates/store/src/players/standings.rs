//! What anybody may see of accounts.

use super::{PlayerId, Players};
use crate::{
    Millis, Unavailable,
    sql::{Arg, args},
};

/// An account's name and record.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// Whose.
    pub id: PlayerId,
    /// As it is shown.
    pub name: String,
    /// After their last rated game.
    pub rating: f64,
    /// How uncertain that is.
    pub deviation: f64,
    /// Of rated games.
    pub wins: i64,
    /// Of rated games.
    pub draws: i64,
    /// Of rated games.
    pub losses: i64,
}

/// How busy the site is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Activity {
    /// That have been seen lately.
    pub accounts: i64,
    /// That have been seen lately.
    pub guests: i64,
    /// The running games that the lobby lists.
    pub open_games: i64,
}

macro_rules! standings_where {
    ($rest:literal) => {
        concat!("SELECT id, name, rating, deviation, wins, draws, losses FROM players WHERE ", $rest)
    };
}

impl Players<'_> {
    /// The best of those who have played a rated game. Provisional ratings come after all others.
    pub async fn leaderboard(self, limit: u32) -> Result<Vec<Standing>, Unavailable> {
        const SQL: &str = standings_where!(
            "rated_at IS NOT NULL AND banned = 0 ORDER BY provisional, rating DESC, id LIMIT $1"
        );
        self.standings(SQL, args![limit]).await
    }

    /// Accounts that have been seen since then, the latest first.
    pub async fn accounts_seen(self, since: Millis, limit: u32) -> Result<Vec<Standing>, Unavailable> {
        const SQL: &str =
            standings_where!("name_key IS NOT NULL AND seen > $1 AND banned = 0 ORDER BY seen DESC LIMIT $2");
        self.standings(SQL, args![since, limit]).await
    }

    /// How many accounts and guests but one have been seen since then, and how many games the lobby lists.
    pub async fn activity(self, since: Millis, except: Option<PlayerId>) -> Result<Activity, Unavailable> {
        const SQL: &str = "SELECT (SELECT count(*) FROM players WHERE name_key IS NOT NULL AND seen > $1 AND banned = 0 AND id <> $2), \
            (SELECT count(*) FROM players WHERE name_key IS NULL AND merged_into IS NULL AND seen > $1 AND id <> $2), \
            (SELECT count(*) FROM games WHERE open_since IS NOT NULL)";
        let row: Option<(i64, i64, i64)> =
            self.0.reader().await?.one(SQL, args![since, except.unwrap_or(0)]).await?;
        let (accounts, guests, open_games) = row.unwrap_or_default();
        Ok(Activity { accounts, guests, open_games })
    }

    /// When each of a player's latest rated games ended, and their rating after it. The oldest comes first.
    pub async fn rating_history(
        self,
        player: PlayerId,
        limit: u32,
    ) -> Result<Vec<(Millis, f64)>, Unavailable> {
        const SQL: &str = "SELECT at, rating_after FROM seats WHERE player = $1 AND rating_after IS NOT NULL ORDER BY at DESC LIMIT $2";
        let mut history = self.0.reader().await?.all(SQL, args![player, limit]).await?;
        history.reverse();
        Ok(history)
    }

    async fn standings(self, sql: &'static str, args: &[Arg<'_>]) -> Result<Vec<Standing>, Unavailable> {
        let rows = self.0.reader().await?.all(sql, args).await?;
        let standing = |(id, name, rating, deviation, wins, draws, losses)| Standing {
            id,
            name,
            rating,
            deviation,
            wins,
            draws,
            losses,
        };
        Ok(rows.into_iter().map(standing).collect())
    }
}
