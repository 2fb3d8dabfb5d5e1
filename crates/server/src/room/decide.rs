//! What players may do, and when.

use outflank_rules::{Color, IllegalMove, Square};
use outflank_store::Millis;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    End, Ending, Event, MAX_EVENTS, MAX_EVENTS_WITH_LEAVING, Offer, Opponent, Person, Role, Room, Status,
    TokenHash,
};

#[derive(Clone)]
pub(crate) enum Command {
    Join {
        person: Person,
        key: Option<String>,
    },
    Seated {
        token: TokenHash,
        act: Act,
    },
    /// The bot's answer to the board of that version.
    BotMove {
        square: Square,
        board_version: u32,
    },
}

#[derive(Clone, Debug)]
pub(crate) enum Act {
    Move { number: usize, square: Square, version: Option<u32> },
    Negotiate { offer: Offer, answer: Answer, version: Option<u32> },
    Resign,
    Abort,
    Claim,
    Name(Option<String>),
}

/// What to do about an offer. `decline` also withdraws your own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Answer {
    #[default]
    Offer,
    Accept,
    Decline,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Decision {
    Record(Event),
    /// Make the game of [`Room::rematch_setup`], then record [`Event::Rematched`].
    StartRematch,
    /// A repeat of something that stands.
    AlreadyDone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("You have no seat in this game.")]
    NoSeat,
    #[error("Both seats are taken. You can still watch.")]
    RoomFull,
    #[error("The game starts when your friend has joined.")]
    Waiting,
    #[error("It is {0}'s turn.")]
    NotYourTurn(Color),
    #[error("The game has moved on since then.")]
    Stale,
    #[error("This game is over.")]
    GameOver,
    #[error("Nobody joined this room for a day, so it has expired.")]
    Expired,
    #[error("That offer is no longer open.")]
    NoOffer,
    #[error("{0}")]
    NotAllowed(&'static str),
    #[error("{0}.")]
    Illegal(IllegalMove),
}

type Verdict = Result<Decision, Refusal>;

impl Room {
    /// What a command leads to. Timed events up to `now` must have been applied.
    pub(crate) fn decide(&self, command: &Command, now: Millis) -> Verdict {
        match command {
            Command::Join { person, key } => self.decide_join(person, key.as_deref()),
            Command::Seated { token, act } => {
                self.decide_act(self.role(*token).ok_or(Refusal::NoSeat)?, act, now)
            }
            Command::BotMove { square, board_version } => {
                let current = self.bot_to_move().is_some() && *board_version == self.board_version;
                if current { self.place(*square) } else { Err(Refusal::Stale) }
            }
        }
    }

    fn decide_join(&self, person: &Person, key: Option<&str>) -> Verdict {
        if key.is_some_and(|key| self.token_of_key(key).is_some()) {
            return Ok(Decision::AlreadyDone);
        }
        match (self.open_seat(), self.end) {
            (None, _) => Err(Refusal::RoomFull),
            (_, Some(End { ending: Ending::Expired, .. })) => Err(Refusal::Expired),
            (_, Some(_)) => Err(Refusal::GameOver),
            (_, None) => Ok(Decision::Record(Event::Joined(person.clone()))),
        }
    }

    fn decide_act(&self, role: Role, act: &Act, now: Millis) -> Verdict {
        let me = match role {
            Role::Black => Color::Black,
            Role::White => Color::White,
            Role::Both => self.game.position().side(),
        };
        match *act {
            Act::Move { number, square, version } => self.decide_move(role, number, square, version),
            Act::Negotiate { offer, answer, version } => self.negotiate(me, offer, answer, version, now),
            Act::Resign => self.conclude(Ending::Resigned, Some(!me), || self.playing().map(drop)),
            Act::Abort => self.conclude(Ending::Aborted, None, || {
                allow(self.can_abort(), "A game can be aborted only before its first two moves.")
            }),
            Act::Claim => self.conclude(Ending::Abandoned, Some(me), || {
                allow(
                    self.playing()? != me,
                    "It is your turn. You can claim only while you wait for a move.",
                )?;
                if self.version >= MAX_EVENTS_WITH_LEAVING && self.claim_at(!me).is_none() {
                    return Err(self.log_is_full());
                }
                let at = self.claim_at(!me).ok_or(Refusal::NotAllowed("Your opponent has not left."))?;
                allow(now >= at, "Your opponent still has time to come back.")
            }),
            Act::Name(ref name) if self.seat(me).person().is_some_and(|person| person.name == *name) => {
                Ok(Decision::AlreadyDone)
            }
            Act::Name(_) if self.discard_at().is_some() => Err(Refusal::GameOver),
            Act::Name(ref name) => self.record_if_room(Event::Named { color: me, name: name.clone() }),
        }
    }

    fn decide_move(&self, role: Role, number: usize, square: Square, version: Option<u32>) -> Verdict {
        let turns = self.game.turns();
        let standing = (number > self.setup.moves.len()).then(|| turns.get(number - 1)).flatten();
        if standing.is_some_and(|turn| turn.square == square && role.holds(turn.color)) {
            return Ok(Decision::AlreadyDone);
        }
        let color = self.playing()?;
        if !role.holds(color) {
            return Err(Refusal::NotYourTurn(color));
        }
        self.check_version(version, self.board_version)?;
        if number == turns.len() + 1 { self.place(square) } else { Err(Refusal::Stale) }
    }

    fn place(&self, square: Square) -> Verdict {
        self.game.position().play(square).map_err(Refusal::Illegal)?;
        Ok(Decision::Record(Event::Moved { square }))
    }

    fn conclude(
        &self,
        ending: Ending,
        winner: Option<Color>,
        check: impl Fn() -> Result<(), Refusal>,
    ) -> Verdict {
        match self.end {
            Some(end) if end == (End { ending, winner }) => Ok(Decision::AlreadyDone),
            Some(_) => Err(Refusal::GameOver),
            None => check().map(|()| Decision::Record(Event::Ended { ending, winner })),
        }
    }

    fn negotiate(
        &self,
        me: Color,
        offer: Offer,
        answer: Answer,
        version: Option<u32>,
        now: Millis,
    ) -> Verdict {
        let open = self.offered_by(offer);
        let concluded = match offer {
            Offer::Draw => self.end.is_some_and(|end| end.ending == Ending::Agreed),
            Offer::Takeback => false,
            Offer::Rematch => self.rematch.is_some(),
        };
        if concluded || (answer == Answer::Decline && open.is_none()) {
            return Ok(Decision::AlreadyDone);
        }
        // A bot's reply may cross an undo, which then takes that back too.
        self.check_version(version, self.people_version)?;
        match answer {
            Answer::Decline => Ok(Decision::Record(Event::Declined { offer })),
            Answer::Accept if open == Some(!me) => self.grant(offer, !me, now),
            Answer::Accept => Err(Refusal::NoOffer),
            Answer::Offer if open == Some(me) => Ok(Decision::AlreadyDone),
            Answer::Offer => {
                let granted = self.grant(offer, me, now)?;
                match (self.setup.opponent, open, offer) {
                    (Opponent::Bot, _, Offer::Draw) => {
                        Err(Refusal::NotAllowed("The bot plays every game to its end."))
                    }
                    (Opponent::Friend, None, _) => self.record_if_room(Event::Offered { offer, by: me }),
                    (Opponent::Friend, Some(_), Offer::Takeback) => {
                        Err(Refusal::NotAllowed("Answer your opponent's request first."))
                    }
                    _ => Ok(granted),
                }
            }
        }
    }

    /// What happens if an offer is accepted.
    fn grant(&self, offer: Offer, asker: Color, now: Millis) -> Verdict {
        match offer {
            Offer::Draw => self.conclude(Ending::Agreed, None, || self.playing().map(drop)),
            Offer::Takeback => match self.takeback_length(asker) {
                Some(moves) => self.take_back(moves, now),
                None => self.playing().and(Err(Refusal::NotAllowed("You have no move to take back."))),
            },
            Offer::Rematch => {
                allow(self.end.is_some(), "A rematch comes after the end of this game.")?;
                allow(self.open_seat().is_none(), "Nobody joined this game.").map(|()| Decision::StartRematch)
            }
        }
    }

    /// Time that was spent stays spent, so no clock gains by moving and taking back.
    fn take_back(&self, moves: usize, now: Millis) -> Verdict {
        let increments = Color::ALL.map(|color| self.increments_after(moves, color));
        let can_pay = |color: Color| self.time_left_at(color, now) > increments[color.index()];
        allow(
            self.setup.clock.is_none() || Color::ALL.into_iter().all(can_pay),
            "A takeback also takes back the seconds that those moves added, and a clock has too few left.",
        )?;
        self.record_if_room(Event::TookBack { moves, increments })
    }

    /// The side to move.
    fn playing(&self) -> Result<Color, Refusal> {
        self.to_move().ok_or(if self.status() == Status::Waiting {
            Refusal::Waiting
        } else {
            Refusal::GameOver
        })
    }

    fn check_version(&self, seen: Option<u32>, last_change: u32) -> Result<(), Refusal> {
        if seen.is_none_or(|seen| (last_change..=self.version).contains(&seen)) {
            Ok(())
        } else {
            Err(Refusal::Stale)
        }
    }

    fn record_if_room(&self, event: Event) -> Verdict {
        if self.version < MAX_EVENTS { Ok(Decision::Record(event)) } else { Err(self.log_is_full()) }
    }

    fn log_is_full(&self) -> Refusal {
        Refusal::NotAllowed(match self.status() {
            Status::Playing => "This game has reached its limit of 2,000 events. You can still play it out.",
            Status::Waiting => "This game has reached its limit of 2,000 events. Your friend can still join.",
            Status::Over => {
                "This game has reached its limit of 2,000 events. To play again, start a new game."
            }
        })
    }
}

fn allow(allowed: bool, otherwise: &'static str) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(Refusal::NotAllowed(otherwise)) }
}
