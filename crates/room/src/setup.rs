//! Who plays what. It is stored in the log, under the same promise as the events.

use outflank_engine::{Level, balanced_starts};
use outflank_rules::{Game, Position, Square};
use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use crate::{
    Millis,
    code::Code,
    token::{Salt, TokenHash},
};

pub(crate) const DAY_SECONDS: u32 = 24 * 60 * 60;

/// A guest or an account, as the host numbers them.
pub type PlayerId = i64;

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
    /// Whether it was played elsewhere first.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replayed: bool,
    pub clock: Option<TimeControl>,
    pub series: Option<Series>,
    /// Present if it was arranged for its players, by a seek or a tournament.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub terms: Option<Terms>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub rated: bool,
    pub tournament: Option<Code>,
    pub first_move_within: Option<Millis>,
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
    /// What they typed. An account's name is never logged, since it can be changed or deleted.
    pub(crate) name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) player: Option<PlayerId>,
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
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = ClockSetting))]
pub struct TimeControl {
    /// For the whole game; or, if it is a day or more, for each move.
    pub initial: u32,
    /// Added after each move.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub increment: u32,
}

impl TimeControl {
    /// The days for each move, if this is a slow game's clock.
    pub fn days(self) -> Option<u32> {
        Some(self.initial / DAY_SECONDS).filter(|&days| days > 0)
    }
}

impl Setup {
    pub(crate) fn is_rated(&self) -> bool {
        self.terms.is_some_and(|terms| terms.rated)
    }

    /// Whether the lobby lists it. A tournament's game leads to its event, whose code may be a class's secret.
    pub(crate) fn is_public(&self) -> bool {
        self.terms.is_some_and(|terms| terms.tournament.is_none())
    }

    pub(crate) fn tournament(&self) -> Option<Code> {
        self.terms?.tournament
    }

    /// The time for each move of a slow game.
    pub(crate) fn time_per_move(&self) -> Option<Millis> {
        self.clock.filter(|clock| clock.days().is_some()).map(|clock| Millis::from(clock.initial) * 1000)
    }
}

impl Seat {
    pub(crate) fn person(&self) -> Option<&Person> {
        if let Seat::Person(person) = self { Some(person) } else { None }
    }

    pub(crate) fn bot(&self) -> Option<Level> {
        if let Seat::Bot(level) = self { Some(*level) } else { None }
    }
}

/// One of the balanced openings.
pub fn balanced_start(rng: &mut impl Rng) -> Game {
    balanced_starts().choose(rng).cloned().unwrap_or_else(Game::new)
}
