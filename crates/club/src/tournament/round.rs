//! A round and its tables.

use outflank_room::Code;
use outflank_rules::Color;
use serde::{Deserialize, Serialize};

use super::{entrant::EntrantId, opening::Line, outcome::Outcome, settings::Clock};

/// One round, from when it is paired.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Round {
    /// From table 1.
    pub tables: Vec<Table>,
    /// Who is given a win without a game.
    pub bye: Option<EntrantId>,
    /// Where its games begin, unless at the usual start.
    pub opening: Option<Line>,
    /// Each player's time.
    pub clock: Clock,
    /// Whether it and all before it follow the schedule of a round robin.
    pub scheduled: bool,
    /// False while an online round is only on show, and has no games yet.
    pub started: bool,
}

/// One game of a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Table {
    /// Who has Black.
    pub black: EntrantId,
    /// Who has White.
    pub white: EntrantId,
    /// The game's code, if it is played online.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<Code>,
    /// Once it is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// The moves, once the game is over online or a transcript is attached.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub transcript: Option<Line>,
}

impl Round {
    /// Each table with its number.
    pub fn numbered(&self) -> impl Iterator<Item = (u32, &Table)> {
        (1..).zip(&self.tables)
    }

    /// The tables that have no result.
    pub fn open_tables(&self) -> impl Iterator<Item = (u32, &Table)> {
        self.numbered().filter(|(_, table)| table.outcome.is_none())
    }

    /// Whether every table has its result.
    pub fn is_complete(&self) -> bool {
        self.started && self.open_tables().next().is_none()
    }

    /// Whether a game of it is made online, or is known to have been played.
    pub fn has_begun(&self) -> bool {
        self.tables.iter().any(|table| {
            table.game.is_some()
                || table.transcript.is_some()
                || table.outcome.is_some_and(Outcome::was_played)
        })
    }

    pub(super) fn players(&self) -> impl Iterator<Item = EntrantId> {
        self.tables.iter().flat_map(|table| [table.black, table.white]).chain(self.bye)
    }
}

impl Table {
    pub(super) fn new(black: EntrantId, white: EntrantId) -> Table {
        Table { black, white, game: None, outcome: None, transcript: None }
    }

    /// Who has this colour.
    pub fn player(&self, color: Color) -> EntrantId {
        if color == Color::Black { self.black } else { self.white }
    }
}
