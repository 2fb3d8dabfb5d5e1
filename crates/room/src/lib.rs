//! One game between seats, as a state machine with no I/O, clock or randomness of its own.
//!
//! ```
//! use outflank_room::{Command, Decision, MoveRequest, NewGame, Room};
//! use rand::{SeedableRng, rngs::StdRng};
//!
//! // A real host takes its randomness from the system.
//! let request: NewGame = serde_json::from_str(r#"{"opponent":"local"}"#)?;
//! let (created, token, _) = request.open(&mut StdRng::seed_from_u64(1))?;
//! let room = Room::new(0, created)?;
//!
//! let request: MoveRequest = serde_json::from_str(r#"{"number":1,"square":"f5"}"#)?;
//! let command = Command::Seated { token: token.hash(), act: request.act()? };
//! let Decision::Record(event) = room.decide(&command, 1_500)? else { unreachable!() };
//! // The host stores the event here.
//! assert_eq!(room.apply(1_500, event)?.game().transcript(), "f5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Room::decide`] turns a command into an event or a refusal, [`Room::next_timed_event`] says what time alone will
//! bring, and [`Room::apply`] is the only thing that changes a room. So a room is exactly the sum of its log.
//! [`GameState`] is what clients see of it. The `schema` feature describes requests and states to OpenAPI.

mod arrangement;
mod bot;
mod code;
mod decide;
mod event;
mod listing;
mod played;
mod record;
mod refusal;
mod request;
mod room;
mod setup;
#[cfg(test)]
mod simulation;
mod state;
mod timers;
mod token;

pub use crate::{
    arrangement::{Arrangement, Sitter},
    bot::BotTask,
    code::{Code, NotACode},
    decide::{Act, Answer, Command, Decision},
    event::{Ending, Event, Offer},
    listing::{Finish, ListedSeat, Listing},
    played::PlayedGame,
    refusal::{Invalid, Refusal},
    request::{JoinRequest, Joining, MoveRequest, NameRequest, NewClock, NewGame, OfferRequest, Seated},
    room::{Corrupt, Role, Room, Status},
    setup::{Opponent, Person, PlayerId, TimeControl, balanced_start},
    state::{Account, GameState, PlayerState, ShownRating},
    timers::{Outage, Surroundings},
    token::{Token, TokenHash},
};

/// Milliseconds: a span, or a time since 1970.
pub type Millis = i64;
