//! Turns seeks into games. Every server does so, and the database lets only one use each seek.

use std::{collections::HashSet, sync::Arc, time::Duration};

use outflank_club::players::{Rating, Seeker, matches};
use outflank_room::{
    Arrangement, Code, Millis, PlayerId, Room, Sitter, TimeControl, TokenHash, balanced_start,
};
use outflank_rules::Game;
use outflank_store::{
    Entry, Unavailable,
    players::{Match, Seek, Side},
};
use tokio::{
    sync::{Notify, watch},
    time::{sleep, timeout},
};

use crate::{app::App, time::now};

/// Ranges widen, and other servers take seeks, without waking it.
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// Seeks that come in a rush are looked at together.
const PAUSE: Duration = Duration::from_millis(50);
/// Games in one commit. On SQLite, moves wait for it.
const BATCH: usize = 16;

#[derive(Default)]
pub(super) struct Matcher {
    wake: Notify,
    news: watch::Sender<()>,
}

/// One of the two who are given a game.
pub(super) struct Party {
    pub player: PlayerId,
    pub seek: Option<String>,
    pub token: TokenHash,
}

impl Party {
    fn of(seek: &Seek) -> Option<Party> {
        Some(Party { player: seek.player, seek: Some(seek.id.clone()), token: seek.token.parse().ok()? })
    }
}

pub(super) fn clock_of(seek: &Seek) -> TimeControl {
    TimeControl { initial: seek.initial, increment: seek.increment }
}

/// The game on a seek's terms, with the colours drawn by lot.
pub(super) fn arrange(seek: &Seek, other: Party) -> Option<Match> {
    let (mut parties, clock, at) = ([Party::of(seek)?, other], clock_of(seek), now());
    parties.rotate_left(rand::random_range(0..2));
    let created = Arrangement {
        seats: parties.each_ref().map(|party| Sitter::Person {
            token: party.token,
            name: None,
            player: Some(party.player),
        }),
        start: if seek.balanced { balanced_start(&mut rand::rng()) } else { Game::new() },
        clock: Some(clock),
        rated: seek.rated,
        tournament: None,
        // Nobody waits five minutes for a game of one to begin.
        first_move_within: (clock.initial < 300).then(|| Millis::from(clock.initial.max(60)) * 1_000),
    }
    .event();
    Some(Match {
        sides: parties.map(|Party { player, seek, .. }| Side { player, seek }),
        code: Code::random(&mut rand::rng()).to_string(),
        created: Entry { seq: 1, at, body: serde_json::to_string(&created).ok()? },
        due: Room::new(at, created).ok()?.due(),
        slow: clock.days().is_some(),
        instead_of: None,
    })
}

impl Matcher {
    pub(super) fn wake(&self) {
        self.wake.notify_one();
    }

    /// Tells this server's waiting sockets to look at their seeks.
    pub(super) fn announce(&self) {
        self.news.send_replace(());
    }

    pub(super) fn news(&self) -> watch::Receiver<()> {
        self.news.subscribe()
    }

    /// Makes those of the games whose seeks still wait, and says how many.
    pub(super) async fn pair(&self, app: &App, games: &[Match]) -> Result<usize, Unavailable> {
        let made = app.rooms.store.players().pair(games).await?.into_iter().filter(|&made| made).count();
        if made > 0 {
            app.metrics.games.increment(made as u64);
            self.announce();
            app.rooms.clerk.caught_up().await;
        }
        Ok(made)
    }

    pub(super) async fn run(self: Arc<Matcher>, app: App) {
        loop {
            // The store logs why it fails.
            let _ = self.look(&app).await;
            sleep(PAUSE).await;
            let _ = timeout(LOOK_EVERY, self.wake.notified()).await;
        }
    }

    async fn look(&self, app: &App) -> Result<(), Unavailable> {
        let store = app.rooms.store.players();
        let seeks = store.open_seeks(now()).await?;
        if seeks.len() < 2 {
            return Ok(());
        }
        let blocks = HashSet::<_>::from_iter(store.blocks_of_seekers().await?);
        let seeker = |seek: &Seek| Seeker {
            player: seek.player,
            rating: seek.account.as_ref().map_or(Rating::NEW.rating, |account| account.rating),
            waited: now() - seek.created,
            terms: (seek.initial, seek.increment, seek.rated, seek.balanced),
        };
        let pairs = matches(&seeks.iter().map(seeker).collect::<Vec<_>>(), |one, other| {
            blocks.contains(&(one, other))
        });
        for batch in pairs.chunks(BATCH) {
            let games =
                batch.iter().filter_map(|&[one, other]| arrange(&seeks[one], Party::of(&seeks[other])?));
            self.pair(app, &games.collect::<Vec<_>>()).await?;
        }
        Ok(())
    }
}
