//! What time alone does to a room.

use outflank_rules::Color;
use outflank_store::{Millis, Outage};

use super::{Ending, Event, MAX_EVENTS_WITH_LEAVING, Opponent, Room, Status};

/// How long a room waits for a friend.
pub(super) const ROOM_EXPIRY: Millis = 24 * 60 * 60 * 1000;

/// How long the link of a room that nobody joined says so, before the room is deleted.
const UNJOINED_KEPT: Millis = 30 * ROOM_EXPIRY;

/// How long a timed game waits for each move before its clocks start.
pub(super) const FIRST_MOVE_EXPIRY: Millis = 5 * 60 * 1000;

/// A reload takes less than this, and is not leaving.
pub(super) const LEAVING_GRACE: Millis = 3_000;

/// What a room cannot learn from its log.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Surroundings<'a> {
    /// Every outage so far, in order.
    pub outages: &'a [Outage],
    /// Since when Black and White have had no socket.
    pub offline_since: [Option<Millis>; 2],
    /// How long a player who has left has to come back.
    pub claim_after: Millis,
}

impl Room {
    /// The event that comes next if nobody acts, and when. If that is past, store it before deciding anything.
    pub(crate) fn next_timed_event(&self, around: &Surroundings) -> Option<(Millis, Event)> {
        if self.counts_time() {
            let credited = around.outages.partition_point(|outage| outage.until <= self.resumed_at);
            let earliest =
                self.absences.iter().flatten().map(|gone| gone.since).fold(self.turn_since, Millis::min);
            if let Some(&Outage { since, until }) =
                around.outages[credited..].iter().find(|o| o.until > earliest)
            {
                return Some((self.updated_at, Event::Resumed { since, until }));
            }
        }
        let comings_and_goings =
            Color::ALL.into_iter().filter_map(|color| self.next_presence_event(color, around));
        self.next_ending().into_iter().chain(comings_and_goings).min_by_key(|(at, _)| *at)
    }

    /// When some server must look at this room, even if nobody is connected.
    pub(crate) fn due(&self) -> Option<Millis> {
        if self.bot_to_move().is_some() {
            Some(self.updated_at)
        } else {
            self.next_ending().map(|(at, _)| at).or_else(|| self.discard_at())
        }
    }

    /// When to delete a room that ended with a seat still free. Such a room takes no more events.
    pub(crate) fn discard_at(&self) -> Option<Millis> {
        (self.end.is_some() && self.open_seat().is_some()).then_some(self.created_at + UNJOINED_KEPT)
    }

    /// Whether an outage would have to be given back.
    pub(crate) fn counts_time(&self) -> bool {
        self.setup.clock.is_some() && self.status() == Status::Playing
    }

    pub(crate) fn running_clock(&self) -> Option<Color> {
        self.to_move().filter(|_| self.is_under_way() && self.setup.clock.is_some())
    }

    pub(crate) fn turn_since(&self) -> Millis {
        self.turn_since
    }

    /// A side's time at [`turn_since`](Room::turn_since).
    pub(crate) fn time_left(&self, color: Color) -> Millis {
        self.time_left[color.index()]
    }

    /// A side's time at `now`.
    pub(crate) fn time_left_at(&self, color: Color, now: Millis) -> Millis {
        let thinking = if self.running_clock() == Some(color) { (now - self.turn_since).max(0) } else { 0 };
        (self.time_left(color) - thinking).max(0)
    }

    /// What `color` has earned by its moves after the first so many.
    pub(super) fn increments_after(&self, moves: usize, color: Color) -> Millis {
        let (Some(clock), Some(untimed)) = (self.setup.clock, self.untimed_moves) else { return 0 };
        let earning = self.game.turns().iter().skip(moves.max(untimed)).filter(|turn| turn.color == color);
        earning.count() as Millis * Millis::from(clock.increment) * 1000
    }

    /// When the other side may claim the game, if `color` has left it. Only its own turn counts against it.
    pub(crate) fn claim_at(&self, color: Color) -> Option<Millis> {
        let gone = self.absences[color.index()].filter(|_| self.to_move() == Some(color))?;
        Some(gone.since.max(self.turn_since) + gone.wait)
    }

    /// When the room ends without a result, unless it gets going.
    pub(crate) fn expires_at(&self) -> Option<Millis> {
        match self.status() {
            Status::Waiting => Some(self.created_at + ROOM_EXPIRY),
            _ => (self.counts_time() && !self.is_under_way()).then_some(self.turn_since + FIRST_MOVE_EXPIRY),
        }
    }

    fn next_ending(&self) -> Option<(Millis, Event)> {
        if let Some(color) = self.running_clock() {
            let flag = self.turn_since + self.time_left(color);
            return Some((flag, Event::Ended { ending: Ending::Time, winner: Some(!color) }));
        }
        let ending = if self.status() == Status::Waiting { Ending::Expired } else { Ending::Aborted };
        Some((self.expires_at()?, Event::Ended { ending, winner: None }))
    }

    fn next_presence_event(&self, color: Color, around: &Surroundings) -> Option<(Millis, Event)> {
        let [own, other] = [color, !color].map(|side| around.offline_since[side.index()]);
        let can_be_claimed = self.setup.opponent == Opponent::Friend && self.running_clock().is_some();
        match (self.absences[color.index()], own) {
            (Some(_), None) => Some((self.updated_at, Event::Returned { color })),
            // Leaving is noted only while somebody is there to claim, so a lost network causes no writes.
            (None, Some(since))
                if can_be_claimed && other.is_none() && self.version < MAX_EVENTS_WITH_LEAVING =>
            {
                let at = since.max(self.seen_at[color.index()]) + LEAVING_GRACE.min(around.claim_after);
                Some((at, Event::Left { color, wait: around.claim_after }))
            }
            _ => None,
        }
    }

    pub(super) fn charge_clock(&mut self, at: Millis) {
        if let Some(color) = self.running_clock() {
            self.time_left[color.index()] = self.time_left_at(color, at);
            self.turn_since = at;
        }
    }

    /// Moves the start of everything that counts down past the part of an outage that it has counted.
    pub(super) fn give_back(&mut self, since: Millis, until: Millis) {
        let starts = self.absences.iter_mut().flatten().map(|gone| &mut gone.since);
        for start in starts.chain([&mut self.turn_since]) {
            *start += (until - since.max(*start)).max(0);
        }
        self.resumed_at = until;
    }
}
