//! Players, their sessions, seats, seeks and ratings.

mod accounts;
mod blocks;
mod erasure;
mod guests;
mod host;
mod listing;
mod lists;
mod progress;
mod seeks;
mod sessions;
mod standings;

pub(crate) use self::guests::GuestBook;
pub use self::{
    accounts::{Account, NewAccount, Registered},
    host::{Census, Enrolled},
    listing::{Entry as ListingEntry, Phase, Queued, RatedResult, Rating},
    lists::{ListedGame, ListedSeat},
    progress::{Kept, Quota, Saved},
    seeks::{Challenged, Match, Paired, Seek, SeekLimits, SeekerAccount, Side, TooMany},
    sessions::Session,
    standings::{Activity, Standing},
};
use crate::Store;

/// A guest or an account. It is random, and small enough for JavaScript.
pub type PlayerId = i64;

/// The tables of players.
#[derive(Clone, Copy)]
pub struct Players<'a>(&'a Store);

impl Store {
    /// The tables of players.
    #[doc(hidden)]
    pub fn players(&self) -> Players<'_> {
        Players(self)
    }
}

fn new_id() -> PlayerId {
    rand::random_range(1..1 << 53)
}
