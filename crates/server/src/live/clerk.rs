//! Keeps the lists of games and the ratings in step with the logs.
//!
//! An event that changes a game's listing queues the game in the same commit. So nothing is lost if a server dies
//! before its clerk has got to it. Only such an event's answer waits for the lists: of moves, those of a slow game
//! and the last of any other.

use std::{sync::Mutex, time::Duration};

use outflank_club::players::{PROVISIONAL_ABOVE, Rating};
use outflank_room::{Millis, Room, Status};
use outflank_rules::Color;
use outflank_store::{
    Entry, Store, Unavailable,
    players::{self, ListingEntry, Phase, RatedResult},
};
use tokio::{
    sync::{Notify, oneshot},
    time::timeout,
};

use crate::sync::lock;

/// Games in one commit. On SQLite, moves wait for it.
const BATCH: u32 = 32;

/// How often it looks for what other servers, or other parts of this one, have queued.
const LOOK_EVERY: Duration = Duration::from_millis(500);

const WAIT_AT_MOST: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(crate) struct Clerk {
    waiting: Mutex<Vec<oneshot::Sender<()>>>,
    wake: Notify,
}

impl Clerk {
    /// Waits until the lists have all that was committed before, and says whether they do. It does not wait long.
    pub(crate) async fn caught_up(&self) -> bool {
        let (sender, done) = oneshot::channel();
        lock(&self.waiting).push(sender);
        self.wake.notify_one();
        matches!(timeout(WAIT_AT_MOST, done).await, Ok(Ok(())))
    }

    pub(super) async fn work(&self, store: &Store) {
        loop {
            let waiting = std::mem::take(&mut *lock(&self.waiting));
            // The store logs why it fails.
            if catch_up(store).await.is_ok() {
                for sender in waiting {
                    let _ = sender.send(());
                }
            }
            let _ = timeout(LOOK_EVERY, self.wake.notified()).await;
        }
    }
}

async fn catch_up(store: &Store) -> Result<(), Unavailable> {
    loop {
        let queued = store.players().unlisted(BATCH).await?;
        if queued.is_empty() {
            return Ok(());
        }
        // A damaged game leaves the queue unlisted. Opening it logs the damage.
        let entries = store.players().logs(&queued).await?.into_iter().map(|log| {
            let replay = |room, entry: &Entry| Room::replay(room, entry.seq, entry.at, &entry.body).map(Some);
            entry(&log.iter().try_fold(None, replay).ok()??)
        });
        let games: Vec<_> = queued.into_iter().zip(entries).collect();
        store.players().list(&games, rate).await?;
        if games.len() < BATCH as usize {
            return Ok(());
        }
    }
}

fn entry(room: &Room) -> Option<ListingEntry> {
    let listing = room.listing()?;
    let result = listing.result.as_ref();
    let rated_result = |winner| match winner {
        Some(Color::Black) => RatedResult::Black,
        None => RatedResult::Draw,
        Some(Color::White) => RatedResult::White,
    };
    Some(ListingEntry {
        version: room.version().into(),
        players: Color::ALL.map(|color| listing.seats[color].player),
        phase: match (result, listing.status) {
            (Some(_), _) => Phase::Finished,
            (None, Status::Over) => Phase::CalledOff,
            (None, _) if listing.slow_turn.is_some() => Phase::Slow,
            (None, _) => Phase::Unfinished,
        },
        at: result.map_or(listing.created_at, |result| result.at),
        public: listing.public,
        rated_result: result.filter(|_| listing.rated).map(|result| rated_result(result.winner)),
        summary: serde_json::to_string(&listing).ok()?,
    })
}

fn rate(before: [players::Rating; 2], result: RatedResult, ended: Millis) -> [players::Rating; 2] {
    let winner = match result {
        RatedResult::Black => Some(Color::Black),
        RatedResult::Draw => None,
        RatedResult::White => Some(Color::White),
    };
    let before = before.map(|players::Rating { rating, deviation, volatility, at, .. }| {
        Rating { rating, deviation, volatility }.after_rest(at.map_or(0, |at| ended - at))
    });
    Rating::after_game(before, winner).map(|Rating { rating, deviation, volatility }| players::Rating {
        rating,
        deviation,
        volatility,
        provisional: deviation > PROVISIONAL_ABOVE,
        at: Some(ended),
    })
}
