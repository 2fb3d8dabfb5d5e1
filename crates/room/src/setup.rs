//! Who plays what. It is stored in the log, under the same promise as the events.

use outflank_engine::{Level, balanced_starts};
use outflank_rules::{Position, Square};
use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use crate::{
    code::Code,
    token::{Salt, TokenHash},
};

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

/// Whoever holds a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub(crate) token: TokenHash,
    /// Present if the token was made from a join key.
    pub(crate) salt: Option<Salt>,
    pub(crate) name: Option<String>,
}

/// Whom the maker of a game plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Opponent {
    /// One of the engine's levels.
    Bot,
    /// Whoever joins with the code.
    Friend,
    /// Somebody at the same screen, with the same token.
    Local,
}

/// A clock's settings, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TimeControl {
    pub initial: u32,
    #[serde(default)]
    pub increment: u32,
}

impl Seat {
    pub(crate) fn person(&self) -> Option<&Person> {
        if let Seat::Person(person) = self { Some(person) } else { None }
    }

    pub(crate) fn bot(&self) -> Option<Level> {
        if let Seat::Bot(level) = self { Some(*level) } else { None }
    }
}

pub(crate) fn balanced_opening(rng: &mut impl Rng) -> Vec<Square> {
    balanced_starts().choose(rng).map(|game| game.squares().collect()).unwrap_or_default()
}
