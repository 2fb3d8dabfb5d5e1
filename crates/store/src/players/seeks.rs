//! Seeks and challenges. A seek becomes a seat in the commit that makes its game, so it cannot become two.

use sqlx::{ColumnIndex, Decode, FromRow, Row, Type};

use super::{PlayerId, Players};
use crate::{
    Entry, Millis, Unavailable,
    sql::{Arg, Link, args},
};

/// A clock from this many seconds on is a slow game's, which a player can have beside any other.
const SLOW: i64 = 24 * 60 * 60;

/// How long a paired seek can still be asked for its game.
const PAIRED_KEPT: Millis = 24 * 60 * 60 * 1000;

/// A wish for a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Seek {
    /// Its name, which is no secret.
    pub id: String,
    /// Whose it is.
    pub player: PlayerId,
    /// Theirs, if they have one. Adding a seek ignores it.
    pub account: Option<SeekerAccount>,
    /// Whom it challenges.
    pub opponent: Option<Challenged>,
    /// The hash of the token that will hold the seat.
    pub token: String,
    /// Each player's time, in seconds.
    pub initial: u32,
    /// The seconds added after each move.
    pub increment: u32,
    /// Whether the game is to change ratings.
    pub rated: bool,
    /// Whether it is to begin with a balanced opening.
    pub balanced: bool,
    /// When it was made.
    pub created: Millis,
    /// When it is gone.
    pub expires: Millis,
    /// Once it is paired.
    pub game: Option<Paired>,
}

/// The account that seeks.
#[derive(Clone, Debug, PartialEq)]
pub struct SeekerAccount {
    /// As it is shown.
    pub name: String,
    /// After their last rated game.
    pub rating: f64,
    /// How uncertain that is.
    pub deviation: f64,
}

/// The one account that may accept a seek.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenged {
    /// Who.
    pub id: PlayerId,
    /// As it is shown.
    pub name: String,
}

/// The seat that a seek became.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paired {
    /// The game's.
    pub code: String,
    /// Or else Black.
    pub has_white: bool,
}

/// One side of a match.
#[derive(Clone, Debug)]
pub struct Side {
    /// Who.
    pub player: PlayerId,
    /// `None` for somebody who accepts the other's seek.
    pub seek: Option<String>,
}

/// A game to make.
#[derive(Clone, Debug)]
pub struct Match {
    /// Black and White.
    pub sides: [Side; 2],
    /// The game's.
    pub code: String,
    /// Its first event.
    pub created: Entry,
    /// When it needs a server if nobody moves.
    pub due: Option<Millis>,
    /// Whether it is a slow game. Any other ends its players' other seeks for such games.
    pub slow: bool,
    /// The seek that somebody who accepts was waiting on. If that has been paired, this game is not made.
    pub instead_of: Option<String>,
}

/// How many seeks may wait.
#[derive(Clone, Copy, Debug)]
pub struct SeekLimits {
    /// Of one player.
    pub own: u32,
    /// For one opponent, from other accounts if the seeker is one, and else from other guests.
    pub challenges: u32,
}

/// Which of the [`SeekLimits`] a seek would pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooMany {
    /// The seeker's.
    Own,
    /// The opponent's.
    Challenges,
}

macro_rules! seeks_where {
    ($rest:literal) => {
        concat!(
            "SELECT seeks.id, player, own.name, own.rating, own.deviation, opponent, other.name AS challenged, \
             token, initial, increment, rated, balanced, seeks.created, expires, game, color \
             FROM seeks JOIN players AS own ON own.id = player LEFT JOIN players AS other ON other.id = opponent WHERE ",
            $rest
        )
    };
}

struct SeekRow(Seek);

impl<'r, R: Row> FromRow<'r, R> for SeekRow
where
    &'static str: ColumnIndex<R>,
    i64: Decode<'r, R::Database> + Type<R::Database>,
    f64: Decode<'r, R::Database> + Type<R::Database>,
    String: Decode<'r, R::Database> + Type<R::Database>,
{
    fn from_row(row: &'r R) -> sqlx::Result<SeekRow> {
        let number = |column: &'static str| row.try_get::<Option<i64>, _>(column);
        let text = |column: &'static str| row.try_get::<Option<String>, _>(column);
        let seconds = |column: &'static str| row.try_get::<i64, _>(column).map(|seconds| seconds as u32);
        let (rating, deviation) = (row.try_get("rating")?, row.try_get("deviation")?);
        Ok(SeekRow(Seek {
            id: row.try_get("id")?,
            player: row.try_get("player")?,
            account: text("name")?.map(|name| SeekerAccount { name, rating, deviation }),
            opponent: number("opponent")?.zip(text("challenged")?).map(|(id, name)| Challenged { id, name }),
            token: row.try_get("token")?,
            initial: seconds("initial")?,
            increment: seconds("increment")?,
            rated: number("rated")? == Some(1),
            balanced: number("balanced")? == Some(1),
            created: row.try_get("created")?,
            expires: row.try_get("expires")?,
            game: text("game")?
                .zip(number("color")?)
                .map(|(code, color)| Paired { code, has_white: color != 0 }),
        }))
    }
}

impl Players<'_> {
    /// A seek, in whatever state.
    pub async fn seek(self, id: &str) -> Result<Option<Seek>, Unavailable> {
        Ok(self.seeks(seeks_where!("seeks.id = $1"), args![id]).await?.pop())
    }

    /// The seeks that wait for anybody, the oldest first.
    pub async fn open_seeks(self, now: Millis) -> Result<Vec<Seek>, Unavailable> {
        const SQL: &str = seeks_where!(
            "game IS NULL AND expires > $1 AND opponent IS NULL ORDER BY seeks.created, seeks.id"
        );
        self.seeks(SQL, args![now]).await
    }

    /// A player's waiting seeks and the challenges to them, the oldest first.
    pub async fn seeks_of(self, player: PlayerId, now: Millis) -> Result<Vec<Seek>, Unavailable> {
        const SQL: &str = seeks_where!(
            "(player = $1 OR opponent = $1) AND game IS NULL AND expires > $2 ORDER BY seeks.created"
        );
        self.seeks(SQL, args![player, now]).await
    }

    async fn seeks(self, sql: &'static str, args: &[Arg<'_>]) -> Result<Vec<Seek>, Unavailable> {
        Ok(self.0.reader().await?.all(sql, args).await?.into_iter().map(|SeekRow(seek)| seek).collect())
    }

    /// Adds a seek, unless its id is there already. It replaces the player's seek for the same, and if it is not for a
    /// slow game, any other such seek of theirs.
    pub async fn add_seek(self, seek: &Seek, most: SeekLimits) -> Result<Result<(), TooMany>, Unavailable> {
        const REPLACE: &str = "DELETE FROM seeks WHERE player = $1 AND game IS NULL AND (initial < $2 AND $3 < $2 \
            OR initial = $3 AND rated = $4 AND balanced = $5 AND coalesce(opponent, 0) = coalesce($6, 0))";
        const WAITING: &str =
            "SELECT count(*) FROM seeks WHERE player = $1 AND game IS NULL AND expires > $2";
        const CHALLENGES: &str = "SELECT count(*) FROM seeks JOIN players ON players.id = player \
            WHERE opponent = $2 AND player <> $1 AND game IS NULL AND expires > $3 \
            AND (name IS NULL) = (SELECT name IS NULL FROM players WHERE id = $1)";
        const ADD: &str = "INSERT INTO seeks VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, NULL, NULL)";
        let &Seek {
            ref id, player, ref token, initial, increment, rated, balanced, created, expires, ..
        } = seek;
        let opponent = seek.opponent.as_ref().map(|opponent| opponent.id);
        let mut link = self.0.transaction().await?;
        if link.number("SELECT count(*) FROM seeks WHERE id = $1", args![id]).await? > 0 {
            return link.finish(Ok(())).await;
        }
        if opponent.is_some()
            && link.number(CHALLENGES, args![player, opponent, created]).await? >= i64::from(most.challenges)
        {
            return link.finish(Err(TooMany::Challenges)).await;
        }
        link.execute(REPLACE, args![player, SLOW, initial, rated, balanced, opponent]).await?;
        let has_room = link.number(WAITING, args![player, created]).await? < i64::from(most.own);
        if has_room {
            link.execute(
                ADD,
                args![id, player, opponent, token, initial, increment, rated, balanced, created, expires],
            )
            .await?;
        }
        link.finish(has_room.then_some(()).ok_or(TooMany::Own)).await
    }

    /// Moves the end of a seek that still waits.
    pub async fn expire_seek_at(self, id: &str, expires: Millis, now: Millis) -> Result<(), Unavailable> {
        const SQL: &str = "UPDATE seeks SET expires = $2 WHERE id = $1 AND game IS NULL AND expires > $3";
        self.0.write(SQL, args![id, expires, now]).await.map(drop)
    }

    /// Ends a seek, unless it has been paired.
    pub async fn withdraw_seek(self, id: &str) -> Result<(), Unavailable> {
        self.0.write("DELETE FROM seeks WHERE id = $1 AND game IS NULL", args![id]).await.map(drop)
    }

    /// Makes each game whose seeks all still wait and whose code is free, in one commit. Says which it made.
    pub async fn pair(self, matches: &[Match]) -> Result<Vec<bool>, Unavailable> {
        let (mut link, mut made) = (self.0.transaction().await?, Vec::new());
        for one in matches {
            made.push(pair(&mut link, one).await?);
        }
        link.finish(made).await
    }
}

/// Before an account gets a guest's seeks: none may challenge the account itself, and the guest's seek for a game that
/// is not slow replaces the account's, as a new one would.
pub(super) async fn make_way(
    link: &mut Link,
    guest: PlayerId,
    account: PlayerId,
    now: Millis,
) -> Result<(), Unavailable> {
    const CHALLENGES: &str = "DELETE FROM seeks WHERE player = $1 AND opponent = $2 AND game IS NULL";
    const REPLACE: &str = "DELETE FROM seeks WHERE player = $2 AND game IS NULL AND initial < $3 AND EXISTS \
        (SELECT 1 FROM seeks WHERE player = $1 AND game IS NULL AND initial < $3 AND expires > $4)";
    link.execute(CHALLENGES, args![guest, account]).await?;
    link.execute(REPLACE, args![guest, account, SLOW, now]).await.map(drop)
}

async fn pair(
    link: &mut Link,
    Match { sides, code, created, due, slow, instead_of }: &Match,
) -> Result<bool, Unavailable> {
    const WAITS: &str =
        "SELECT count(*) FROM seeks WHERE id = $1 AND player = $2 AND game IS NULL AND expires > $3";
    const PAIRED: &str = "SELECT count(game) FROM seeks WHERE id = $1";
    const BLOCKED: &str =
        "SELECT count(*) FROM blocks WHERE player = $1 AND blocked = $2 OR player = $2 AND blocked = $1";
    const CREATE: &str =
        "INSERT INTO events (game, seq, at, due, body) VALUES ($1, 1, $2, $3, $4) ON CONFLICT DO NOTHING";
    const SEAT: &str = "UPDATE seeks SET game = $2, color = $3, expires = $4 WHERE id = $1";
    const OTHERS: &str = "DELETE FROM seeks WHERE player = $1 AND game IS NULL AND initial < $2";
    for Side { player, seek } in sides {
        if let Some(seek) = seek
            && link.number(WAITS, args![seek, *player, created.at]).await? == 0
        {
            return Ok(false);
        }
    }
    if instead_of.is_some() && link.number(PAIRED, args![instead_of.as_deref()]).await? > 0 {
        return Ok(false);
    }
    if link.number(BLOCKED, args![sides[0].player, sides[1].player]).await? > 0
        || link.execute(CREATE, args![code, created.at, *due, &created.body]).await? == 0
    {
        return Ok(false);
    }
    for (color, Side { player, seek }) in (0_i64..).zip(sides) {
        link.execute(SEAT, args![seek.as_deref(), code, color, created.at + PAIRED_KEPT]).await?;
        if !slow {
            link.execute(OTHERS, args![*player, SLOW]).await?;
        }
    }
    Ok(true)
}
