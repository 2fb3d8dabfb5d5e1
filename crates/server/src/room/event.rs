//! What the log stores. Old games must stay readable: add variants and defaulted fields, and rename nothing.
//! Whatever an older release could not read needs a migration too, so that it refuses the database.

use outflank_engine::Level;
use outflank_rules::{Color, Position, Square};
use outflank_store::Millis;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Code, Salt, TokenHash};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Event {
    Created(Box<Setup>),
    Joined(Person),
    Named {
        color: Color,
        name: Option<String>,
    },
    Moved {
        square: Square,
    },
    Offered {
        offer: Offer,
        by: Color,
    },
    Declined {
        offer: Offer,
    },
    /// Only the first so many moves stand.
    TookBack {
        moves: usize,
        /// The increments that Black and White had earned with the other moves, and now lose.
        #[serde(default)]
        increments: [Millis; 2],
    },
    /// Any end but playing out, which follows from the moves.
    Ended {
        ending: Ending,
        winner: Option<Color>,
    },
    Rematched {
        code: Code,
    },
    /// A player's last socket has gone from a timed game. The other may claim it after `wait`.
    Left {
        color: Color,
        wait: Millis,
    },
    Returned {
        color: Color,
    },
    /// No server was up in this span, so it is given back.
    Resumed {
        since: Millis,
        until: Millis,
    },
}

/// All that is fixed when a game is made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub opponent: Opponent,
    /// Black's and White's.
    pub seats: [Seat; 2],
    pub start: Position,
    /// The moves that come with the game.
    pub moves: Vec<Square>,
    /// Whether those were drawn from the balanced openings.
    pub balanced: bool,
    pub clock: Option<TimeControl>,
    pub series: Option<Series>,
}

/// What came before a rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Series {
    pub previous: Code,
    pub games: u32,
    /// Of the players who now have Black and White.
    pub half_points: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Seat {
    Open,
    Person(Person),
    Bot(Level),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Person {
    pub token: TokenHash,
    /// Present if the token was made from a join key.
    pub salt: Option<Salt>,
    pub name: Option<String>,
}

/// Whom the maker of a game plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Opponent {
    Bot,
    Friend,
    Local,
}

/// A clock's settings, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TimeControl {
    pub initial: u32,
    #[serde(default)]
    pub increment: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Offer {
    Draw,
    Takeback,
    Rematch,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    PlayedOut,
    Resigned,
    Time,
    Agreed,
    Abandoned,
    Aborted,
    Expired,
}

impl Seat {
    pub(crate) fn person(&self) -> Option<&Person> {
        if let Seat::Person(person) = self { Some(person) } else { None }
    }

    pub(crate) fn bot(&self) -> Option<Level> {
        if let Seat::Bot(level) = self { Some(*level) } else { None }
    }
}

impl Ending {
    /// Whether the game counts in a series.
    pub(crate) fn has_result(self) -> bool {
        !matches!(self, Ending::Aborted | Ending::Expired)
    }
}
