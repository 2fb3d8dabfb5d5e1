//! A room's state, and how each event changes it.

use outflank_engine::Level;
use outflank_rules::{ByColor, Color, Game, IllegalMove, Square};
use rand::CryptoRng;
use serde::{Deserialize, Serialize};

use crate::{
    Millis,
    code::Code,
    event::{Change, Ending, Event, Offer},
    setup::{Opponent, Person, PlayerId, Seat, Series, Setup, balanced_start},
    token::{Token, TokenHash},
};

/// Clocks start, and aborting ends, once this many moves are played.
const OPENING_MOVES: usize = 2;

/// From this many events on, a room takes only what leads to the end of its game.
pub(crate) const MAX_EVENTS: u32 = 2_000;

/// Leaving is noted for longer, or filling the log would be a way to escape a claim.
pub(crate) const MAX_EVENTS_WITH_LEAVING: u32 = 3_000;

/// One game with its seats, clocks and offers.
#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub(crate) setup: Setup,
    pub(crate) game: Game,
    pub(crate) version: u32,
    pub(crate) created_at: Millis,
    pub(crate) updated_at: Millis,
    /// The version at which the game began or its board last changed; and the same, leaving out a bot's moves.
    pub(crate) board_version: u32,
    pub(crate) people_version: u32,
    /// Once the game is under way: the moves after this many were played on the clock.
    pub(crate) untimed_moves: Option<usize>,
    pub(crate) end: Option<End>,
    pub(crate) ended_at: Millis,
    pub(crate) took_back: bool,
    /// By whom, indexed by [`Offer`].
    offers: [Option<Color>; 3],
    pub(crate) rematch: Option<Code>,
    /// When the turn began, moved later by any outage since.
    pub(crate) turn_since: Millis,
    /// Each side's time at `turn_since`.
    pub(crate) time_left: ByColor<Millis>,
    pub(crate) absences: ByColor<Option<Absence>>,
    /// When each side last moved or came back.
    pub(crate) seen_at: ByColor<Millis>,
    /// The end of the last outage that was given back.
    pub(crate) resumed_at: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct End {
    pub ending: Ending,
    pub winner: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Absence {
    pub since: Millis,
    pub wait: Millis,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// A seat is free.
    Waiting,
    /// Somebody is to move.
    Playing,
    /// With a result or without.
    Over,
}

/// The seats that a token holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Black's.
    Black,
    /// White's.
    White,
    /// Two players at one screen.
    Both,
}

impl Role {
    /// Whether it plays this colour.
    pub fn holds(self, color: Color) -> bool {
        matches!((self, color), (Role::Both, _) | (Role::Black, Color::Black) | (Role::White, Color::White))
    }
}

/// A log that no room could have written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Corrupt {
    /// An event does not follow from those before it.
    #[error("an event is missing or out of place")]
    Order,
    /// A move is against the rules.
    #[error(transparent)]
    Move(#[from] IllegalMove),
    /// An event cannot be read.
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

impl Room {
    /// The room that a log's first event makes.
    pub fn new(at: Millis, first: Event) -> Result<Room, Corrupt> {
        let Change::Created(setup) = first.0 else { return Err(Corrupt::Order) };
        Ok(Room {
            game: Game::from_moves(setup.start, setup.moves.iter().copied())?,
            version: 1,
            created_at: at,
            updated_at: at,
            board_version: 1,
            people_version: 1,
            untimed_moves: None,
            end: None,
            ended_at: at,
            took_back: false,
            offers: [None; 3],
            rematch: None,
            turn_since: at,
            time_left: ByColor::from_fn(|_| {
                setup.clock.map_or(0, |clock| Millis::from(clock.initial) * 1000)
            }),
            absences: ByColor::default(),
            seen_at: [at; 2].into(),
            resumed_at: at,
            setup: *setup,
        })
    }

    /// The room after the next event of its log.
    pub fn apply(mut self, at: Millis, event: Event) -> Result<Room, Corrupt> {
        self.version += 1;
        self.updated_at = at;
        match event.0 {
            Change::Created(_) => return Err(Corrupt::Order),
            Change::Joined(person) => {
                let color = self.open_seat().ok_or(Corrupt::Order)?;
                self.setup.seats[color.index()] = Seat::Person(person);
                self.begin_turn(at);
            }
            Change::Named { color, name } => self.person_mut(color)?.name = name,
            Change::Adopted { color, player } => self.person_mut(color)?.player = Some(player),
            Change::Moved { square } => self.apply_move(at, square)?,
            Change::Offered { offer, by } => self.offers[offer as usize] = Some(by),
            Change::Declined { offer } => self.offers[offer as usize] = None,
            Change::TookBack { moves, increments } => {
                self.charge_clock(at);
                self.time_left = ByColor::from_fn(|side| self.time_left[side] - increments[side]);
                self.untimed_moves = self.untimed_moves.map(|untimed| untimed.min(moves));
                self.game.truncate(moves);
                self.end = None;
                self.took_back = true;
                self.offers = [None; 3];
                self.begin_turn(at);
            }
            Change::Ended { ending, winner } => {
                self.charge_clock(at);
                self.finish(ending, winner);
            }
            Change::Rematched { code } => {
                self.rematch = Some(code);
                self.offers = [None; 3];
            }
            Change::Left { color, wait } => self.absences[color] = Some(Absence { since: at, wait }),
            Change::Returned { color } => self.see(at, color),
            Change::Resumed { since, until } => self.give_back(since, until),
        }
        Ok(self)
    }

    /// The room after an event that is stored as `json`, with this number in the log. Before the first there is none.
    pub fn replay(room: Option<Room>, number: u32, at: Millis, json: &str) -> Result<Room, Corrupt> {
        let event = serde_json::from_str(json)?;
        let room = match room {
            None => Room::new(at, event)?,
            Some(room) => room.apply(at, event)?,
        };
        if room.version == number { Ok(room) } else { Err(Corrupt::Order) }
    }

    fn apply_move(&mut self, at: Millis, square: Square) -> Result<(), Corrupt> {
        let color = self.to_move().ok_or(Corrupt::Order)?;
        if let (Some(clock), Some(_)) = (self.setup.clock, self.running_clock()) {
            self.charge_clock(at);
            self.time_left[color] += Millis::from(clock.increment) * 1000;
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

    fn person_mut(&mut self, color: Color) -> Result<&mut Person, Corrupt> {
        match &mut self.setup.seats[color.index()] {
            Seat::Person(person) => Ok(person),
            _ => Err(Corrupt::Order),
        }
    }

    fn begin_turn(&mut self, at: Millis) {
        if let Some(time) = self.setup.time_per_move() {
            self.time_left = [time; 2].into();
        }
        self.turn_since = at;
        self.board_version = self.version;
        self.people_version = self.version;
    }

    fn see(&mut self, at: Millis, color: Color) {
        self.absences[color] = None;
        self.seen_at[color] = at;
    }

    fn finish(&mut self, ending: Ending, winner: Option<Color>) {
        self.end = Some(End { ending, winner });
        self.ended_at = self.updated_at;
        self.offers = [None; 3];
        self.absences = ByColor::default();
    }

    /// The side whose clock runs.
    pub fn running_clock(&self) -> Option<Color> {
        self.to_move().filter(|_| self.is_under_way() && self.setup.clock.is_some())
    }

    /// When the turn began, moved later by any outage since.
    pub fn turn_since(&self) -> Millis {
        self.turn_since
    }

    /// A side's time at `now`.
    pub fn time_left_at(&self, color: Color, now: Millis) -> Millis {
        let thinking = if self.running_clock() == Some(color) { (now - self.turn_since).max(0) } else { 0 };
        (self.time_left[color] - thinking).max(0)
    }

    fn charge_clock(&mut self, at: Millis) {
        if let Some(color) = self.running_clock() {
            self.time_left[color] = self.time_left_at(color, at);
            self.turn_since = at;
        }
    }

    /// Moves the start of everything that counts down past the part of an outage that it has counted.
    fn give_back(&mut self, since: Millis, until: Millis) {
        let starts = [&mut self.absences.black, &mut self.absences.white]
            .into_iter()
            .flatten()
            .map(|gone| &mut gone.since);
        for start in starts.chain([&mut self.turn_since]) {
            *start += (until - since.max(*start)).max(0);
        }
        self.resumed_at = until;
    }

    /// The moves that stand.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many events it has had.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// The version at which the game began or its board last changed.
    pub fn board_version(&self) -> u32 {
        self.board_version
    }

    /// When it was made.
    pub fn created_at(&self) -> Millis {
        self.created_at
    }

    /// The time to act at: never before the last event, whatever the wall clock does.
    pub fn time(&self, wall_clock: Millis) -> Millis {
        wall_clock.max(self.updated_at)
    }

    pub(crate) fn offered_by(&self, offer: Offer) -> Option<Color> {
        self.offers[offer as usize]
    }

    pub(crate) fn seat(&self, color: Color) -> &Seat {
        &self.setup.seats[color.index()]
    }

    pub(crate) fn open_seat(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| *self.seat(color) == Seat::Open)
    }

    /// How far the game has come.
    pub fn status(&self) -> Status {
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

    /// The bot whose turn it is.
    pub fn bot_to_move(&self) -> Option<Level> {
        self.seat(self.to_move()?).bot()
    }

    /// The seats that a token holds here.
    pub fn role(&self, token: TokenHash) -> Option<Role> {
        match Color::ALL.map(|color| self.seat(color).person().is_some_and(|person| person.token == token)) {
            [true, true] => Some(Role::Both),
            [true, false] => Some(Role::Black),
            [false, true] => Some(Role::White),
            [false, false] => None,
        }
    }

    /// The guests or accounts in its seats.
    pub fn players(&self) -> ByColor<Option<PlayerId>> {
        ByColor::from_fn(|color| self.seat(color).person()?.player)
    }

    /// What stands for the token of a player's seat. Of two seats that are theirs, it is the one to move.
    pub fn seat_of(&self, is_theirs: impl Fn(PlayerId) -> bool) -> Option<TokenHash> {
        let side = self.game.position().side();
        let mut people = [side, !side].into_iter().filter_map(|color| self.seat(color).person());
        people.find(|person| person.player.is_some_and(&is_theirs)).map(|person| person.token)
    }

    /// Whether its result changes ratings.
    pub fn is_rated(&self) -> bool {
        self.setup.is_rated()
    }

    /// The token of the seat that was taken with this key.
    pub(crate) fn token_of_key(&self, key: &str) -> Option<Token> {
        self.setup.seats.iter().filter_map(Seat::person).find_map(|person| {
            let token = Token::from_key(person.salt?, key);
            (token.hash() == person.token).then_some(token)
        })
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.untimed_moves.is_some()
    }

    pub(crate) fn can_abort(&self) -> bool {
        self.end.is_none() && !self.is_under_way() && self.setup.tournament().is_none()
    }

    pub(crate) fn allows_takebacks(&self) -> bool {
        !self.setup.is_rated() && self.setup.tournament().is_none()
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
        let moves = moves.filter(|_| self.allows_takebacks());
        moves.filter(|&moves| (self.end.is_none() || reopens) && moves >= self.setup.moves.len())
    }

    /// Black's and White's score over the series, this game included once it has a result.
    pub(crate) fn half_points(&self) -> ByColor<u32> {
        ByColor::from_fn(|color| {
            let before = self.setup.series.map_or(0, |series| series.half_points[color.index()]);
            let result = self.end.filter(|end| end.ending.has_result());
            before + result.map_or(0, |end| end.winner.map_or(1, |winner| 2 * u32::from(winner == color)))
        })
    }

    /// For [`Decision::StartRematch`](crate::Decision::StartRematch), when this game is called `own`: its next event,
    /// and the code and first event of the next game. A host stores both events or neither.
    pub fn start_rematch(&self, own: Code, rng: &mut impl CryptoRng) -> (Event, Code, Event) {
        let mut setup = self.setup.clone();
        let ByColor { black, white } = self.half_points();
        let games = self.setup.series.map_or(0, |series| series.games) + 1;
        setup.seats.reverse();
        setup.replayed = false;
        setup.series = Some(Series { previous: own, games, half_points: [white, black] });
        // Each player gets both sides of a balanced opening, and then another is drawn.
        if setup.balanced && games.is_multiple_of(2) {
            setup.moves = balanced_start(rng).squares().collect();
        }
        let code = Code::random(rng);
        (Event(Change::Rematched { code }), code, Event(Change::Created(Box::new(setup))))
    }
}
