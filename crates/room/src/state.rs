//! A game as clients see it: all that a page draws.

use std::sync::OnceLock;

use outflank_engine::Level;
use outflank_notation::Frame;
use outflank_rules::{Bitboard, ByColor, Color, Position, Square};
use serde::Serialize;

use crate::{
    code::Code,
    event::{Ending, Offer},
    room::{Room, Status},
    setup::{Opponent, Seat},
};

/// A game. Times are milliseconds since 1970.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct GameState {
    /// Its name.
    pub code: Code,
    /// How many events are stored. Presence changes without it.
    pub version: u32,
    /// How far it has come.
    pub status: Status,
    /// As the game was made.
    pub opponent: Opponent,
    /// The bot's, if one plays.
    #[cfg_attr(feature = "schema", schema(required))]
    pub level: Option<Level>,
    /// Only for a set-up position.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(nullable = false))]
    start: Option<Position>,
    /// The transcript, without passes.
    moves: String,
    /// The board now.
    #[serde(flatten)]
    pub frame: Frame,
    /// The cells before the first move.
    start_board: String,
    /// How many of the turns came with the game.
    pub preset_moves: usize,
    turns: Vec<TurnState>,
    /// `None` until the end, and for a draw.
    #[cfg_attr(feature = "schema", schema(required))]
    pub winner: Option<Color>,
    /// Why it is over.
    #[cfg_attr(feature = "schema", schema(required))]
    pub ending: Option<Ending>,
    /// Whether its result changes ratings.
    pub rated: bool,
    /// Whether it came from a seek, so that the lobby lists it.
    pub public: bool,
    /// The tournament whose game it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(nullable = false))]
    pub tournament: Option<Code>,
    /// Who sits where.
    pub players: ByColor<PlayerState>,
    /// Live sockets without a seat.
    spectators: u32,
    #[cfg_attr(feature = "schema", schema(required))]
    pub(crate) clock: Option<ClockState>,
    offers: Offers,
    can_abort: bool,
    can_take_back: ByColor<bool>,
    /// When it ends without a result, unless it gets going.
    #[cfg_attr(feature = "schema", schema(required))]
    expires_at: Option<i64>,
    /// The game that this is a rematch of.
    #[cfg_attr(feature = "schema", schema(required))]
    pub previous: Option<Code>,
    /// The next game of the series.
    #[cfg_attr(feature = "schema", schema(required))]
    pub rematch: Option<Code>,
    /// When it was made.
    pub created_at: i64,
    /// What the rest was made from.
    #[serde(skip)]
    pub room: Room,
    #[serde(skip)]
    json: OnceLock<Box<str>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
struct TurnState {
    color: Color,
    square: Square,
    flips: Bitboard,
    /// The other side had no move after this one.
    pass: bool,
}

/// One seat of a game.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[allow(clippy::struct_excessive_bools, reason = "they are fields of the API")]
pub struct PlayerState {
    /// An account's name, what a guest typed, or the bot's name.
    #[cfg_attr(feature = "schema", schema(required))]
    pub name: Option<String>,
    /// Whether a bot has this seat.
    pub bot: bool,
    /// Whether the name is an account's. Anybody can type any other.
    pub account: bool,
    /// An account's: after this game if it was rated, or else as it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(nullable = false))]
    pub rating: Option<ShownRating>,
    seated: bool,
    /// Whether the seat has a live socket.
    pub online: bool,
    /// From when the other side may claim the game, while this one has left it and is to move.
    #[cfg_attr(feature = "schema", schema(required))]
    claim_at: Option<i64>,
    /// Points over the rematches so far.
    series: f64,
}

/// What the host knows of the account in a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// As it is now.
    pub name: String,
    /// For this game.
    pub rating: ShownRating,
}

/// A rating as players see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ShownRating {
    /// Rounded.
    pub value: i32,
    /// Whether it is still uncertain.
    pub provisional: bool,
    /// What one rated game did to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(nullable = false))]
    pub change: Option<i32>,
}

/// `black` and `white` are milliseconds left at `since`; `initial` and `increment` are seconds.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub(crate) struct ClockState {
    pub initial: u32,
    pub increment: u32,
    /// For each move, in a slow game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(nullable = false))]
    days: Option<u32>,
    black: i64,
    white: i64,
    #[cfg_attr(feature = "schema", schema(required))]
    running: Option<Color>,
    since: i64,
}

/// Whose offer of each kind is open.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
struct Offers {
    #[cfg_attr(feature = "schema", schema(required))]
    draw: Option<Color>,
    #[cfg_attr(feature = "schema", schema(required))]
    takeback: Option<Color>,
    #[cfg_attr(feature = "schema", schema(required))]
    rematch: Option<Color>,
}

impl GameState {
    /// The state of a room, given which seats have a live socket and how many others watch.
    pub fn new(code: Code, room: Room, online: ByColor<bool>, spectators: u32) -> GameState {
        let (game, setup, end) = (room.game(), &room.setup, room.end);
        let frame = Frame::last_of(game);
        let turns = game.turns().iter().map(|turn| TurnState {
            color: turn.color,
            square: turn.square,
            flips: turn.flips,
            pass: turn.forces_pass(),
        });
        GameState {
            code,
            version: room.version(),
            status: room.status(),
            opponent: setup.opponent,
            level: setup.seats.iter().find_map(Seat::bot),
            start: Some(game.start()).filter(|&start| start != Position::START),
            moves: game.transcript(),
            frame: if end.is_some() { frame.stopped() } else { frame },
            start_board: game.start().cells(),
            preset_moves: setup.moves.len(),
            turns: turns.collect(),
            winner: end.and_then(|end| end.winner),
            ending: end.map(|end| end.ending),
            rated: setup.is_rated(),
            public: setup.is_public(),
            tournament: setup.tournament(),
            players: ByColor::from_fn(|color| PlayerState::new(&room, color, online[color])),
            spectators,
            clock: setup.clock.map(|clock| ClockState {
                initial: clock.initial,
                increment: clock.increment,
                days: clock.days(),
                black: room.time_left.black,
                white: room.time_left.white,
                running: room.running_clock(),
                since: room.turn_since(),
            }),
            offers: Offers {
                draw: room.offered_by(Offer::Draw),
                takeback: room.offered_by(Offer::Takeback),
                rematch: room.offered_by(Offer::Rematch),
            },
            can_abort: room.can_abort(),
            can_take_back: ByColor::from_fn(|color| room.takeback_length(color).is_some()),
            expires_at: room.expires_at(),
            previous: setup.series.map(|series| series.previous),
            rematch: room.rematch,
            created_at: room.created_at(),
            room,
            json: OnceLock::new(),
        }
    }

    /// Names the seats that accounts hold.
    #[must_use]
    pub fn with_accounts(mut self, accounts: &ByColor<Option<Account>>) -> GameState {
        for color in Color::ALL {
            if let Some(Account { name, rating }) = &accounts[color] {
                let seat = &mut self.players[color];
                (seat.name, seat.account, seat.rating) = (Some(name.clone()), true, Some(*rating));
            }
        }
        self
    }

    /// The JSON, with the fields of `more` added. The game's own are written once, however many viewers it has.
    ///
    /// # Panics
    /// If `more` cannot be written as JSON. It must be an object with at least one field.
    #[doc(hidden)]
    pub fn to_json_with(&self, more: &impl Serialize) -> String {
        let own = self.json();
        let more = serde_json::to_string(more).expect("the caller's fields have text for keys");
        [&own[..own.len() - 1], ",", &more[1..]].concat()
    }

    /// Not generic, so that it is compiled with this crate, which is optimised for speed.
    fn json(&self) -> &str {
        self.json.get_or_init(|| serde_json::to_string(self).expect("a state has text for keys").into())
    }
}

impl PlayerState {
    fn new(room: &Room, color: Color, has_socket: bool) -> PlayerState {
        let seat = room.seat(color);
        PlayerState {
            name: match seat {
                Seat::Open => None,
                Seat::Person(person) => person.name.clone(),
                Seat::Bot(level) => Some(level.name().to_owned()),
            },
            bot: seat.bot().is_some(),
            account: false,
            rating: None,
            seated: *seat != Seat::Open,
            online: seat.bot().is_some() || has_socket,
            claim_at: room.claim_at(color),
            series: f64::from(room.half_points()[color]) / 2.0,
        }
    }
}
