//! What the host decides about players.

use super::{
    PlayerId, Players,
    accounts::{note_renamed, registration_is_open},
};
use crate::{Millis, Unavailable, sql::args};

/// How many players there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Census {
    /// With the banned ones.
    pub accounts: i64,
    /// Of the accounts.
    pub banned: i64,
    /// Of the accounts, those seen since the given time.
    pub active: i64,
    /// Players without an account.
    pub guests: i64,
    /// That changed ratings.
    pub rated_games: i64,
    /// Whether anybody may make an account.
    pub registration_open: bool,
}

/// An account, as the host's list shows it.
#[derive(Clone, Debug)]
pub struct Enrolled {
    /// As it is shown.
    pub name: String,
    /// After their last rated game.
    pub rating: f64,
    /// Rated ones.
    pub games: i64,
    /// By the host.
    pub banned: bool,
    /// When they last came, or 0.
    pub seen: Millis,
}

impl Players<'_> {
    /// Counts them.
    pub async fn census(self, active_since: Millis) -> Result<Census, Unavailable> {
        const SQL: &str = "SELECT count(name), count(*) FILTER (WHERE banned <> 0), count(name) FILTER (WHERE seen > $1), \
            count(*) FILTER (WHERE name IS NULL AND merged_into IS NULL), \
            (SELECT coalesce(max(serial), 0) FROM games WHERE serial IS NOT NULL) FROM players";
        let mut link = self.0.reader().await?;
        let (accounts, banned, active, guests, rated_games) =
            link.one(SQL, args![active_since]).await?.unwrap_or_default();
        let registration_open = registration_is_open(&mut link).await?;
        Ok(Census { accounts, banned, active, guests, rated_games, registration_open })
    }

    /// Every account, by name.
    pub async fn roll(self) -> Result<Vec<Enrolled>, Unavailable> {
        const SQL: &str = "SELECT name, rating, wins + draws + losses, banned <> 0, seen FROM players \
            WHERE name_key IS NOT NULL ORDER BY lower(name)";
        let rows = self.0.reader().await?.all(SQL, args![]).await?.into_iter();
        Ok(rows
            .map(|(name, rating, games, banned, seen)| Enrolled { name, rating, games, banned, seen })
            .collect())
    }

    /// Whether anybody may make an account.
    pub async fn registration_is_open(self) -> Result<bool, Unavailable> {
        registration_is_open(&mut self.0.reader().await?).await
    }

    /// Lets anybody make an account, or nobody.
    pub async fn set_registration(self, open: bool) -> Result<(), Unavailable> {
        const SQL: &str = "INSERT INTO settings VALUES ('registration', $1) ON CONFLICT (name) DO UPDATE SET value = excluded.value";
        self.0.write(SQL, args![if open { "open" } else { "closed" }]).await.map(drop)
    }

    /// Makes an account with no password, even while registration is closed. Returns false if the name is taken.
    pub async fn invite(
        self,
        (name, key): (&str, &str),
        recovery: &str,
        at: Millis,
    ) -> Result<bool, Unavailable> {
        const SQL: &str = "INSERT INTO players (id, created, seen, name, name_key, recovery) \
            VALUES ($1, $2, 0, $3, $4, $5) ON CONFLICT DO NOTHING";
        Ok(self.0.write(SQL, args![super::new_id(), at, name, key, recovery]).await? > 0)
    }

    /// Gives an account another name. Returns false if that is taken.
    pub async fn rename(
        self,
        player: PlayerId,
        (name, key): (&str, &str),
        at: Millis,
    ) -> Result<bool, Unavailable> {
        let mut link = self.0.transaction().await?;
        let holder = link.number("SELECT id FROM players WHERE name_key = $1", args![key]).await?;
        let is_free = [0, player].contains(&holder);
        if is_free {
            link.execute(
                "UPDATE players SET name = $2, name_key = $3 WHERE id = $1",
                args![player, name, key],
            )
            .await?;
            note_renamed(&mut link, player, at).await?;
        }
        link.finish(is_free).await
    }

    /// Bans an account, which signs it out and ends its seeks, or lifts the ban.
    pub async fn set_banned(self, player: PlayerId, banned: bool) -> Result<(), Unavailable> {
        let mut link = self.0.transaction().await?;
        link.execute("UPDATE players SET banned = $2 WHERE id = $1", args![player, banned]).await?;
        if banned {
            link.execute("DELETE FROM sessions WHERE player = $1", args![player]).await?;
            link.execute(
                "DELETE FROM seeks WHERE (player = $1 OR opponent = $1) AND game IS NULL",
                args![player],
            )
            .await?;
        }
        link.commit().await
    }
}
