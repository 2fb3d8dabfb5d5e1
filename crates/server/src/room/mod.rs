//! A room as a pure state machine, with no I/O, clock or randomness of its own.
//!
//! [`Room::decide`] turns a command into an event or a refusal, [`Room::next_timed_event`] says what time alone will
//! bring, and [`Room::apply`] is the only thing that changes a room. So a room is exactly the sum of its log.

mod code;
mod decide;
mod event;
#[cfg(test)]
mod simulation;
mod timers;
mod token;

use outflank_engine::Level;
use outflank_rules::{Color, Game, IllegalMove};
use outflank_store::Millis;
use serde::Serialize;
use utoipa::ToSchema;

pub(crate) use self::{
    code::Code,
    decide::{Act, Answer, Command, Decision, Refusal},
    event::{Ending, Event, Offer, Opponent, Person, Seat, Series, Setup, TimeControl},
    timers::Surroundings,
    token::{Salt, Token, TokenHash},
};

/// Clocks start, and aborting ends, once this many moves are played.
const OPENING_MOVES: usize = 2;

/// From this many events on, a room takes only what leads to the end of its game.
const MAX_EVENTS: u32 = 2_000;

/// Leaving is noted for longer, or filling the log would be a way to escape a claim.
const MAX_EVENTS_WITH_LEAVING: u32 = 3_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Room {
    setup: Setup,
    game: Game,
    version: u32,
    created_at: Millis,
    updated_at: Millis,
    /// The version at which the game began or its board last changed; and the same, leaving out a bot's moves.
    board_version: u32,
    people_version: u32,
    /// Once the game is under way: the moves after this many were played on the clock.
    untimed_moves: Option<usize>,
    end: Option<End>,
    /// By whom, indexed by [`Offer`].
    offers: [Option<Color>; 3],
    rematch: Option<Code>,
    /// When the turn began, moved later by any outage since.
    turn_since: Millis,
    /// Each side's time at `turn_since`.
    time_left: [Millis; 2],
    absences: [Option<Absence>; 2],
    /// When each side last moved or came back.
    seen_at: [Millis; 2],
    /// The end of the last outage that was given back.
    resumed_at: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct End {
    pub ending: Ending,
    pub winner: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Absence {
    since: Millis,
    wait: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    Waiting,
    Playing,
    Over,
}

/// The seats that a token holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    Black,
    White,
    Both,
}

impl Role {
    pub(crate) fn holds(self, color: Color) -> bool {
        matches!((self, color), (Role::Both, _) | (Role::Black, Color::Black) | (Role::White, Color::White))
    }
}

/// A log that no room could have written.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Corrupt {
    #[error("an event is missing or out of place")]
    Order,
    #[error(transparent)]
    Move(#[from] IllegalMove),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

impl Room {
    /// The room that a log's first event makes.
    pub(crate) fn new(at: Millis, first: Event) -> Result<Room, Corrupt> {
        let Event::Created(setup) = first else { return Err(Corrupt::Order) };
        Ok(Room {
            game: Game::from_moves(setup.start, setup.moves.iter().copied())?,
            version: 1,
            created_at: at,
            updated_at: at,
            board_version: 1,
            people_version: 1,
            untimed_moves: None,
            end: None,
            offers: [None; 3],
            rematch: None,
            turn_since: at,
            time_left: [setup.clock.map_or(0, |clock| Millis::from(clock.initial) * 1000); 2],
            absences: [None; 2],
            seen_at: [at; 2],
            resumed_at: at,
            setup: *setup,
        })
    }

    /// The room after the next event of its log.
    pub(crate) fn apply(mut self, at: Millis, event: Event) -> Result<Room, Corrupt> {
        self.version += 1;
        self.updated_at = at;
        match event {
            Event::Created(_) => return Err(Corrupt::Order),
            Event::Joined(person) => {
                let color = self.open_seat().ok_or(Corrupt::Order)?;
                self.setup.seats[color.index()] = Seat::Person(person);
                self.begin_turn(at);
            }
            Event::Named { color, name } => match &mut self.setup.seats[color.index()] {
                Seat::Person(person) => person.name = name,
                _ => return Err(Corrupt::Order),
            },
            Event::Moved { square } => self.apply_move(at, square)?,
            Event::Offered { offer, by } => self.offers[offer as usize] = Some(by),
            Event::Declined { offer } => self.offers[offer as usize] = None,
            Event::TookBack { moves, increments } => {
                self.charge_clock(at);
                self.time_left = [0, 1].map(|side| self.time_left[side] - increments[side]);
                self.untimed_moves = self.untimed_moves.map(|untimed| untimed.min(moves));
                self.game.truncate(moves);
                self.end = None;
                self.offers = [None; 3];
                self.begin_turn(at);
            }
            Event::Ended { ending, winner } => {
                self.charge_clock(at);
                self.finish(ending, winner);
            }
            Event::Rematched { code } => {
                self.rematch = Some(code);
                self.offers = [None; 3];
            }
            Event::Left { color, wait } => self.absences[color.index()] = Some(Absence { since: at, wait }),
            Event::Returned { color } => self.see(at, color),
            Event::Resumed { since, until } => self.give_back(since, until),
        }
        Ok(self)
    }

    fn apply_move(&mut self, at: Millis, square: outflank_rules::Square) -> Result<(), Corrupt> {
        let color = self.to_move().ok_or(Corrupt::Order)?;
        if let (Some(clock), Some(_)) = (self.setup.clock, self.running_clock()) {
            self.charge_clock(at);
            self.time_left[color.index()] += Millis::from(clock.increment) * 1000;
        }
        self.game.play(square)?;
        if self.game.turns().len() >= self.setup.moves.len() + OPENING_MOVES {
            self.untimed_moves.get_or_insert(self.game.turns().len());
        }
        self.offers[Offer::Takeback as usize] = None;
        self.offers[Offer::Draw as usize].take_if(|by| *by != color);
        self.see(at, color);
        let people_version = self.people_version;
        self.begin_turn(at);
        if self.seat(color).bot().is_some() {
            self.people_version = people_version;
        }
        if let Some(outcome) = self.game.outcome() {
            self.finish(Ending::PlayedOut, outcome.winner());
        }
        Ok(())
    }

    fn begin_turn(&mut self, at: Millis) {
        self.turn_since = at;
        self.board_version = self.version;
        self.people_version = self.version;
    }

    fn see(&mut self, at: Millis, color: Color) {
        self.absences[color.index()] = None;
        self.seen_at[color.index()] = at;
    }

    fn finish(&mut self, ending: Ending, winner: Option<Color>) {
        self.end = Some(End { ending, winner });
        self.offers = [None; 3];
        self.absences = [None; 2];
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn version(&self) -> u32 {
        self.version
    }

    pub(crate) fn board_version(&self) -> u32 {
        self.board_version
    }

    pub(crate) fn created_at(&self) -> Millis {
        self.created_at
    }

    /// The time to act at: never before the last event, whatever the wall clock does.
    pub(crate) fn time(&self, wall_clock: Millis) -> Millis {
        wall_clock.max(self.updated_at)
    }

    pub(crate) fn end(&self) -> Option<End> {
        self.end
    }

    pub(crate) fn rematch(&self) -> Option<Code> {
        self.rematch
    }

    pub(crate) fn offered_by(&self, offer: Offer) -> Option<Color> {
        self.offers[offer as usize]
    }

    pub(crate) fn seat(&self, color: Color) -> &Seat {
        &self.setup.seats[color.index()]
    }

    fn open_seat(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| *self.seat(color) == Seat::Open)
    }

    pub(crate) fn status(&self) -> Status {
        match (self.end, self.open_seat()) {
            (Some(_), _) => Status::Over,
            (None, Some(_)) => Status::Waiting,
            (None, None) => Status::Playing,
        }
    }

    /// The side that may move now.
    pub(crate) fn to_move(&self) -> Option<Color> {
        (self.status() == Status::Playing).then(|| self.game.position().side())
    }

    pub(crate) fn bot_to_move(&self) -> Option<Level> {
        self.seat(self.to_move()?).bot()
    }

    pub(crate) fn role(&self, token: TokenHash) -> Option<Role> {
        match Color::ALL.map(|color| self.seat(color).person().is_some_and(|person| person.token == token)) {
            [true, true] => Some(Role::Both),
            [true, false] => Some(Role::Black),
            [false, true] => Some(Role::White),
            [false, false] => None,
        }
    }

    /// The token of the seat that was taken with this join key.
    pub(crate) fn token_of_key(&self, key: &str) -> Option<Token> {
        self.setup.seats.iter().filter_map(Seat::person).find_map(|person| {
            let token = Token::from_key(person.salt?, key);
            (token.hash() == person.token).then_some(token)
        })
    }

    fn is_under_way(&self) -> bool {
        self.untimed_moves.is_some()
    }

    pub(crate) fn can_abort(&self) -> bool {
        self.end.is_none() && !self.is_under_way()
    }

    /// How many moves would stand if `color` took back now; `None` if it cannot.
    pub(crate) fn takeback_length(&self, color: Color) -> Option<usize> {
        let reopens = self.end.is_some_and(|end| end.ending == Ending::PlayedOut)
            && self.setup.opponent != Opponent::Friend
            && self.setup.clock.is_none()
            && self.rematch.is_none();
        let moves = match self.setup.opponent {
            Opponent::Local => self.game.turns().len().checked_sub(1),
            _ => self.seat(color).person().and(self.game.takeback_length(color)),
        };
        moves.filter(|&moves| (self.end.is_none() || reopens) && moves >= self.setup.moves.len())
    }

    /// Black's and White's score over the series, this game included once it has a result.
    pub(crate) fn half_points(&self) -> [u32; 2] {
        Color::ALL.map(|color| {
            let before = self.setup.series.map_or(0, |series| series.half_points[color.index()]);
            let result = self.end.filter(|end| end.ending.has_result());
            before + result.map_or(0, |end| end.winner.map_or(1, |winner| 2 * u32::from(winner == color)))
        })
    }

    /// The next game of the series, when this one is called `code`.
    pub(crate) fn rematch_setup(&self, code: Code) -> Setup {
        let mut setup = self.setup.clone();
        let [black, white] = self.half_points();
        let games = self.setup.series.map_or(0, |series| series.games) + 1;
        setup.seats.reverse();
        setup.series = Some(Series { previous: code, games, half_points: [white, black] });
        setup
    }
}
