//! Which player a browser's cookie stands for. Only the cookie's hash is known here.

use super::{PlayerId, Players};
use crate::{Millis, Unavailable, sql::args};

/// A browser's player.
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    /// Who.
    pub player: PlayerId,
    /// The guests that they were before they signed in.
    pub former: Vec<PlayerId>,
    /// `None` for a guest.
    pub name: Option<String>,
    /// After their last rated game.
    pub rating: f64,
    /// How uncertain that is.
    pub deviation: f64,
    /// When this browser was last noted.
    pub seen: Millis,
}

impl Players<'_> {
    /// The session under this hash.
    pub async fn session(self, secret: &str) -> Result<Option<Session>, Unavailable> {
        const SQL: &str = "SELECT own.id, own.name, own.rating, own.deviation, sessions.seen, guest.id \
            FROM sessions JOIN players AS own ON own.id = sessions.player \
            LEFT JOIN players AS guest ON guest.merged_into = own.id WHERE secret = $1 AND own.banned = 0";
        let rows: Vec<(_, _, _, _, _, Option<PlayerId>)> =
            self.0.reader().await?.all(SQL, args![secret]).await?;
        let former = rows.iter().filter_map(|row| row.5).collect();
        Ok(rows.into_iter().next().map(|(player, name, rating, deviation, seen, _)| Session {
            player,
            former,
            name,
            rating,
            deviation,
            seen,
        }))
    }

    /// Notes that these sessions, and their players, are in use.
    pub async fn note_seen(self, sessions: &[(String, PlayerId)], at: Millis) -> Result<(), Unavailable> {
        let mut link = self.0.transaction().await?;
        for (secret, player) in sessions {
            link.execute("UPDATE sessions SET seen = $2 WHERE secret = $1", args![secret, at]).await?;
            link.execute("UPDATE players SET seen = $2 WHERE id = $1", args![*player, at]).await?;
        }
        link.commit().await
    }

    /// Signs one browser out.
    pub async fn end_session(self, secret: &str) -> Result<(), Unavailable> {
        self.0.write("DELETE FROM sessions WHERE secret = $1", args![secret]).await.map(drop)
    }

    /// Signs all of a player's browsers out.
    pub async fn end_sessions(self, player: PlayerId) -> Result<(), Unavailable> {
        self.0.write("DELETE FROM sessions WHERE player = $1", args![player]).await.map(drop)
    }
}
