//! Bringing the lists of games, and with them the ratings, up to date with the log.

use std::collections::HashMap;

use serde_json::json;

use super::{PlayerId, Players};
use crate::{
    Millis, Unavailable,
    sql::{Link, args, over_items},
};

/// How far a listed game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It waits for a player or a move.
    Unfinished = 0,
    /// It has a result.
    Finished = 1,
    /// It ended without one.
    CalledOff = 2,
    /// It is a slow game, and runs.
    Slow = 3,
}

/// How a rated game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RatedResult {
    /// Black won.
    Black,
    /// Neither did.
    Draw,
    /// White won.
    White,
}

/// A game's place in the queue. Each change to its log changes that.
#[derive(Clone, Debug)]
pub struct Queued {
    /// The game's.
    pub code: String,
    seq: i64,
    at: Millis,
}

/// What the lists are to say of a game.
#[derive(Clone, Debug)]
pub struct Entry {
    /// How many events it stands for.
    pub version: i64,
    /// Black and White, as the log names them.
    pub players: [Option<PlayerId>; 2],
    /// How far it has come.
    pub phase: Phase,
    /// When it ended, or else when it was made.
    pub at: Millis,
    /// Whether the lobby lists it while it runs.
    pub public: bool,
    /// If it is rated and has a result.
    pub rated_result: Option<RatedResult>,
    /// All the rest, in the caller's words.
    pub summary: String,
}

/// An account's rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// Its value.
    pub rating: f64,
    /// How uncertain that is.
    pub deviation: f64,
    /// How erratic the player is.
    pub volatility: f64,
    /// Whether it ranks below all that are not.
    pub provisional: bool,
    /// When their last rated game ended.
    pub at: Option<Millis>,
}

/// Black's and White's ratings after a game, from those before it, its result, and when it ended.
type Rate = fn([Rating; 2], RatedResult, Millis) -> [Rating; 2];

impl Players<'_> {
    /// The games whose logs are ahead of the lists. The oldest come first.
    pub async fn unlisted(self, limit: u32) -> Result<Vec<Queued>, Unavailable> {
        const SQL: &str = "SELECT game, seq, at FROM unlisted ORDER BY at, game LIMIT $1";
        let rows = self.0.reader().await?.all(SQL, args![limit]).await?;
        Ok(rows.into_iter().map(|(code, seq, at)| Queued { code, seq, at }).collect())
    }

    /// The whole log of each. One that is damaged is empty, or it would hold up the rest.
    pub async fn logs(self, games: &[Queued]) -> Result<Vec<Vec<crate::Entry>>, Unavailable> {
        // For a join PostgreSQL expects a hundred games, and would sooner read the whole table.
        const SQL: [&str; 2] = [
            "SELECT game, seq, at, body FROM events WHERE game IN (SELECT value FROM json_each($1)) ORDER BY game, seq",
            "SELECT game, seq, at, body FROM events \
            WHERE game = ANY (ARRAY(SELECT json_array_elements_text($1::json))) ORDER BY game, seq",
        ];
        let codes = games.iter().map(|game| game.code.as_str()).collect();
        let rows = self.0.reader().await?.for_each::<(String, i64, Millis, String)>(SQL, codes).await;
        let mut logs = HashMap::<_, Vec<_>>::new();
        if rows.as_ref().is_err_and(Unavailable::is_damage) {
            for Queued { code, .. } in games {
                match self.0.read(code, 0).await {
                    Err(error) if error.is_damage() => {}
                    log => drop(logs.insert(code.clone(), log?)),
                }
            }
        } else {
            for (code, seq, at, body) in rows? {
                logs.entry(code).or_default().push(crate::Entry { seq: seq as u32, at, body });
            }
        }
        Ok(games.iter().map(|game| logs.remove(&game.code).unwrap_or_default()).collect())
    }

    /// Lists queued games, and rates those that have just ended, all in one commit. Each log must have been read after
    /// the queue. Repeating it, or racing another server to it, changes nothing more.
    pub async fn list(self, games: &[(Queued, Option<Entry>)], rate: Rate) -> Result<(), Unavailable> {
        // New events lock these rows too. Taking them last, and in the writer's order, holds none up for long.
        const DONE: [&str; 2] = over_items!(
            "DELETE FROM unlisted WHERE game IN (SELECT game" FROM_ITEMS "CROSS JOIN unlisted WHERE game = value ->> 0 \
            AND seq = CAST(value ->> 1 AS BIGINT) AND at = CAST(value ->> 2 AS BIGINT)",
            on_postgres: "ORDER BY game FOR UPDATE OF unlisted", then: ")"
        );
        let mut entries: Vec<_> = games
            .iter()
            .filter_map(|(queued, entry)| Some((queued.code.as_str(), entry.as_ref()?)))
            .collect();
        let mut link = self.0.transaction().await?;
        let serials = list_games(&mut link, &entries).await?;
        entries.retain(|&(code, _)| serials.contains_key(code));
        list_seats(&mut link, &entries).await?;
        for (code, entry) in entries {
            if let (None, Some(result)) = (serials[code], entry.rated_result) {
                change_ratings(&mut link, code, result, entry.at, rate).await?;
            }
        }
        let done = games.iter().map(|(Queued { code, seq, at }, _)| json!([code, seq, at]));
        link.for_each::<()>(DONE, done.collect()).await?;
        link.commit().await
    }
}

/// Returns the games that it listed, each with its number among the rated ones if it has one.
async fn list_games(
    link: &mut Link,
    entries: &[(&str, &Entry)],
) -> Result<HashMap<String, Option<i64>>, Unavailable> {
    // A game must still be queued: whoever took it off may have read a log that has since lost a name.
    const SQL: [&str; 2] = over_items!(
        "INSERT INTO games (code, version, open_since, summary) \
        SELECT game, CAST(value ->> 1 AS BIGINT), CAST(value ->> 2 AS BIGINT), value ->> 3"
        FROM_ITEMS "CROSS JOIN unlisted WHERE game = value ->> 0 \
        ON CONFLICT (code) DO UPDATE \
        SET version = excluded.version, open_since = excluded.open_since, summary = excluded.summary \
        WHERE games.version <= excluded.version RETURNING code, serial"
    );
    let games = entries.iter().map(|(code, entry)| {
        let is_open = entry.public && matches!(entry.phase, Phase::Unfinished | Phase::Slow);
        json!([code, entry.version, is_open.then_some(entry.at), entry.summary])
    });
    Ok(link.for_each(SQL, games.collect()).await?.into_iter().collect())
}

async fn list_seats(link: &mut Link, entries: &[(&str, &Entry)]) -> Result<(), Unavailable> {
    const SQL: [&str; 2] = over_items!(
        "INSERT INTO seats (game, color, player, phase, at) \
        SELECT value ->> 0, CAST(value ->> 1 AS BIGINT), coalesce(merged_into, players.id), \
        CAST(value ->> 3 AS BIGINT), CAST(value ->> 4 AS BIGINT)"
        FROM_ITEMS "CROSS JOIN players WHERE players.id = CAST(value ->> 2 AS BIGINT) \
        ON CONFLICT (game, color) DO UPDATE SET player = excluded.player, phase = excluded.phase, at = excluded.at"
    );
    let seats = entries.iter().flat_map(|&(code, entry)| {
        let seat = move |(color, player): (usize, Option<PlayerId>)| {
            Some(json!([code, color, player?, entry.phase as i64, entry.at]))
        };
        entry.players.into_iter().enumerate().filter_map(seat)
    });
    let seats = seats.collect();
    link.for_each::<()>(SQL, seats).await.map(drop)
}

/// A game counts only between two different accounts, neither of them banned.
async fn change_ratings(
    link: &mut Link,
    code: &str,
    result: RatedResult,
    at: Millis,
    rate: Rate,
) -> Result<(), Unavailable> {
    const BEFORE: &str = "SELECT id, rating, deviation, volatility, provisional, rated_at \
        FROM seats JOIN players ON id = player WHERE game = $1 AND name IS NOT NULL AND banned = 0 ORDER BY color";
    const PLAYER: &str = "UPDATE players SET rating = $2, deviation = $3, volatility = $4, provisional = $5, \
        rated_at = $6, losses = losses + $7, draws = draws + $8, wins = wins + $9 WHERE id = $1";
    const SEAT: &str = "UPDATE seats SET rating_before = $3, rating_after = $4, deviation_after = $5 \
        WHERE game = $1 AND player = $2";
    const NUMBER: &str = "UPDATE games \
        SET serial = (SELECT coalesce(max(serial), 0) + 1 FROM games WHERE serial IS NOT NULL) WHERE code = $1";
    let rows: Vec<(PlayerId, f64, f64, f64, i64, Option<Millis>)> = link.all(BEFORE, args![code]).await?;
    // Zero marks a game that was passed over, so that it is not rated when it is next listed.
    let Some(rows) = <[_; 2]>::try_from(rows).ok().filter(|[black, white]| black.0 != white.0) else {
        return link.execute("UPDATE games SET serial = 0 WHERE code = $1", args![code]).await.map(drop);
    };
    let before = rows.map(|(_, rating, deviation, volatility, provisional, at)| Rating {
        rating,
        deviation,
        volatility,
        provisional: provisional != 0,
        at,
    });
    let after = rate(before, result, at);
    for (seat, own_win) in [RatedResult::Black, RatedResult::White].into_iter().enumerate() {
        let (won, drew) = (result == own_win, result == RatedResult::Draw);
        let (id, Rating { rating, deviation, volatility, provisional, at }) = (rows[seat].0, after[seat]);
        link.execute(
            PLAYER,
            args![id, rating, deviation, volatility, provisional, at, !won && !drew, drew, won],
        )
        .await?;
        link.execute(SEAT, args![code, id, before[seat].rating, rating, deviation]).await?;
    }
    link.execute(NUMBER, args![code]).await.map(drop)
}
