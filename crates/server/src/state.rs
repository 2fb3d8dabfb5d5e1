//! A game as the API shows it: all that a page draws.

use std::{collections::BTreeMap, sync::OnceLock, time::Duration};

use chrono::{DateTime, Datelike};
use outflank_engine::Level;
use outflank_notation::{self as notation, GameResult, Record};
use outflank_rules::{Bitboard, Color, Position, Square};
use outflank_store::{Millis, Presence};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Site,
    room::{Code, Ending, Offer, Opponent, Role, Room, Seat, Status},
};

/// A game. Times are milliseconds since 1970.
#[derive(Serialize, ToSchema)]
pub(crate) struct GameState {
    #[schema(value_type = String)]
    pub code: Code,
    pub version: u32,
    pub status: Status,
    pub opponent: Opponent,
    #[schema(value_type = Option<schema::Level>)]
    pub level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    pub start: Option<Position>,
    pub moves: String,
    pub board: String,
    #[schema(value_type = Option<schema::Color>)]
    pub to_move: Option<Color>,
    pub black: u32,
    pub white: u32,
    #[schema(value_type = Vec<String>)]
    pub legal: Bitboard,
    #[schema(value_type = Option<Vec<u8>>)]
    pub result: Option<[u8; 2]>,
    #[schema(value_type = BTreeMap<String, Vec<String>>)]
    pub flips: BTreeMap<Square, Bitboard>,
    pub start_board: String,
    pub preset_moves: usize,
    pub turns: Vec<TurnState>,
    pub opening: Option<&'static str>,
    #[schema(value_type = Option<schema::Color>)]
    pub winner: Option<Color>,
    pub ending: Option<Ending>,
    pub players: ByColor<PlayerState>,
    pub spectators: u32,
    pub clock: Option<ClockState>,
    pub offers: Offers,
    pub can_abort: bool,
    pub can_take_back: ByColor<bool>,
    pub expires_at: Option<i64>,
    #[schema(value_type = Option<String>)]
    pub previous: Option<Code>,
    #[schema(value_type = Option<String>)]
    pub rematch: Option<Code>,
    pub created_at: i64,
    #[serde(flatten)]
    pub site: Site,
    /// What the rest was made from.
    #[serde(skip)]
    pub room: Room,
    /// Written once, however many sockets it goes to.
    #[serde(skip)]
    json: OnceLock<String>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ByColor<T> {
    pub black: T,
    pub white: T,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct TurnState {
    #[schema(value_type = schema::Color)]
    color: Color,
    #[schema(value_type = String)]
    square: Square,
    #[schema(value_type = Vec<String>)]
    flips: Bitboard,
    /// The other side had no move after this one.
    pass: bool,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct PlayerState {
    pub name: Option<String>,
    pub bot: bool,
    pub seated: bool,
    pub online: bool,
    pub claim_at: Option<i64>,
    pub series: f64,
}

/// `black` and `white` are milliseconds left at `since`; `initial` and `increment` are seconds.
#[derive(Serialize, ToSchema)]
pub(crate) struct ClockState {
    pub initial: u32,
    pub increment: u32,
    pub black: i64,
    pub white: i64,
    #[schema(value_type = Option<schema::Color>)]
    pub running: Option<Color>,
    pub since: i64,
}

/// Whose offer of each kind is open.
#[derive(Serialize, ToSchema)]
pub(crate) struct Offers {
    #[schema(value_type = Option<schema::Color>)]
    draw: Option<Color>,
    #[schema(value_type = Option<schema::Color>)]
    takeback: Option<Color>,
    #[schema(value_type = Option<schema::Color>)]
    rematch: Option<Color>,
}

/// Who is asking.
#[derive(Clone, Copy)]
pub(crate) enum Viewer {
    Anonymous,
    /// Somebody with a token, which may hold no seat here.
    Holder(Option<Role>),
}

impl<T> ByColor<T> {
    fn new(of: impl Fn(Color) -> T) -> ByColor<T> {
        ByColor { black: of(Color::Black), white: of(Color::White) }
    }
}

impl GameState {
    pub(crate) fn new(code: Code, room: Room, presence: Presence, site: Site) -> GameState {
        let (game, setup, end) = (room.game(), room.setup(), room.end());
        let position = game.position();
        let legal = if end.is_some() { Bitboard::EMPTY } else { position.legal_moves() };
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
            board: position.cells(),
            to_move: end.is_none().then_some(position.side()),
            black: position.discs(Color::Black).count(),
            white: position.discs(Color::White).count(),
            legal,
            result: game.outcome().map(outflank_rules::Outcome::tournament_score),
            flips: legal.iter().map(|square| (square, position.flips(square))).collect(),
            start_board: game.start().cells(),
            preset_moves: setup.moves.len(),
            turns: turns.collect(),
            opening: notation::opening(game).map(|opening| opening.name),
            winner: end.and_then(|end| end.winner),
            ending: end.map(|end| end.ending),
            players: ByColor::new(|color| PlayerState::new(&room, color, presence)),
            spectators: presence.spectators,
            clock: setup.clock.map(|clock| ClockState {
                initial: clock.initial,
                increment: clock.increment,
                black: room.time_left(Color::Black),
                white: room.time_left(Color::White),
                running: room.running_clock(),
                since: room.turn_since(),
            }),
            offers: Offers {
                draw: room.offered_by(Offer::Draw),
                takeback: room.offered_by(Offer::Takeback),
                rematch: room.offered_by(Offer::Rematch),
            },
            can_abort: room.can_abort(),
            can_take_back: ByColor::new(|color| room.takeback_length(color).is_some()),
            expires_at: room.expires_at(),
            previous: setup.series.map(|series| series.previous),
            rematch: room.rematch(),
            created_at: room.created_at(),
            site,
            room,
            json: OnceLock::new(),
        }
    }

    /// The game for writing to a file.
    pub(crate) fn record(&self) -> Record {
        let mut record = Record::from(self.room.game().clone());
        let seconds = |count: u32| Duration::from_secs(count.into());
        for (player, shown) in record.players.iter_mut().zip([&self.players.black, &self.players.white]) {
            player.name.clone_from(&shown.name);
            player.clock = self.clock.as_ref().map(|clock| notation::Clock {
                main: seconds(clock.initial),
                increment: seconds(clock.increment),
                grace: Duration::ZERO,
            });
        }
        record.site = Some("Outflank".to_owned());
        record.date = DateTime::from_timestamp_millis(self.created_at)
            .map(|at| format!("{}.{:02}.{:02}", at.year(), at.month(), at.day()));
        record.prescribed_opening = self.preset_moves;
        record.ending = self.ending.and_then(|ending| match ending {
            Ending::Resigned => Some(notation::Ending::Resigned),
            Ending::Time => Some(notation::Ending::Time),
            Ending::Agreed => Some(notation::Ending::Agreed),
            Ending::Abandoned => Some(notation::Ending::Forfeit),
            Ending::PlayedOut | Ending::Aborted | Ending::Expired => None,
        });
        record.result = record.ending.map(|_| GameResult::won_by(self.winner));
        record
    }

    /// The JSON for one viewer at one moment.
    pub(crate) fn to_json(&self, viewer: Viewer, now: Millis) -> String {
        let shared =
            self.json.get_or_init(|| serde_json::to_string(self).expect("a state has only text for keys"));
        let fields = &shared[..shared.len() - 1];
        match viewer {
            Viewer::Anonymous => format!(r#"{fields},"now":{now}}}"#),
            Viewer::Holder(role) => format!(r#"{fields},"now":{now},"you":{}}}"#, serde_json::json!(role)),
        }
    }
}

impl PlayerState {
    fn new(room: &Room, color: Color, presence: Presence) -> PlayerState {
        let seat = room.seat(color);
        PlayerState {
            name: match seat {
                Seat::Open => None,
                Seat::Person(person) => person.name.clone(),
                Seat::Bot(level) => Some(level.name().to_owned()),
            },
            bot: seat.bot().is_some(),
            seated: *seat != Seat::Open,
            online: seat.bot().is_some() || presence.players[color.index()] > 0,
            claim_at: room.claim_at(color),
            series: f64::from(room.half_points()[color.index()]) / 2.0,
        }
    }
}

/// Stand-ins that describe to OpenAPI what is written by hand or by other crates.
#[expect(dead_code, reason = "only their schemas are used")]
pub(crate) mod schema {
    use utoipa::ToSchema;

    /// A game, as one viewer sees it at one moment.
    #[derive(ToSchema, serde::Serialize)]
    pub(crate) struct State {
        #[serde(flatten)]
        game: super::GameState,
        /// The server's time.
        now: i64,
        /// Only after a token was sent; null if it holds no seat.
        you: Option<super::Role>,
    }

    #[derive(ToSchema)]
    #[schema(rename_all = "lowercase")]
    pub(crate) enum Color {
        Black,
        White,
    }

    /// 1 to 10, or "classic".
    #[derive(ToSchema, serde::Serialize)]
    #[serde(untagged)]
    pub(crate) enum Level {
        Number(u8),
        Name(String),
    }
}
