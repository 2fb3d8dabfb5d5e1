//! A game that the host makes for two given players, from their seeks or a tournament's pairing.

use outflank_engine::{Level, balanced_starts};
use outflank_rules::Game;

use crate::{
    Millis,
    code::Code,
    event::{Change, Event},
    setup::{Opponent, Person, PlayerId, Seat, Setup, Terms, TimeControl},
    token::TokenHash,
};

/// Who is given a seat.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Sitter {
    /// Somebody who already holds the seat's token.
    Person {
        /// Of that token.
        token: TokenHash,
        /// Shown unless the player has an account.
        name: Option<String>,
        /// Whose cookie holds the seat too.
        player: Option<PlayerId>,
    },
    /// One of the engine's levels.
    Bot(Level),
}

/// A game with both seats taken.
#[derive(Clone, Debug)]
pub struct Arrangement {
    /// Black's and White's.
    pub seats: [Sitter; 2],
    /// The position and the moves that come with the game. It must not be over.
    pub start: Game,
    /// Without one the game never ends by itself.
    pub clock: Option<TimeControl>,
    /// Whether the result changes ratings. Such a game has no takebacks.
    pub rated: bool,
    /// The tournament whose game it is. Such a game has no aborting, takebacks or rematch.
    pub tournament: Option<Code>,
    /// How long a timed game waits for each of its first two moves, if not the usual time.
    pub first_move_within: Option<Millis>,
}

impl Arrangement {
    /// The first event of the game's log.
    pub fn event(self) -> Event {
        let Arrangement { seats, start, clock, rated, tournament, first_move_within } = self;
        let seats = seats.map(|sitter| match sitter {
            Sitter::Person { token, name, player } => {
                Seat::Person(Person { token, salt: None, name, player })
            }
            Sitter::Bot(level) => Seat::Bot(level),
        });
        Event(Change::Created(Box::new(Setup {
            opponent: Opponent::Friend,
            seats,
            start: start.start(),
            moves: start.squares().collect(),
            balanced: balanced_starts().contains(&start),
            replayed: false,
            clock,
            series: None,
            terms: Some(Terms { rated, tournament, first_move_within }),
        })))
    }
}
