//! What clients send, checked and turned into events and commands.

use outflank_engine::Level;
use outflank_notation::GameText;
use outflank_rules::{Color, Game};
use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    code::Code,
    decide::{Act, Answer, Command},
    event::{Change, Event, Offer},
    refusal::{Invalid, MAX_DAYS, MAX_INCREMENT_SECONDS, MAX_INITIAL_HOURS, MAX_NAME_CHARS, Refusal},
    room::{Role, Room},
    setup::{DAY_SECONDS, Opponent, Person, PlayerId, Seat, Setup, TimeControl, balanced_start},
    token::Token,
};

/// A request for a game.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewGame {
    opponent: Opponent,
    color: Option<ColorChoice>,
    #[cfg_attr(feature = "schema", schema(value_type = Option<Level>))]
    level: Option<Value>,
    name: Option<String>,
    clock: Option<NewClock>,
    #[serde(flatten)]
    pub(crate) game: GameText,
    /// Begin with a random balanced opening.
    balanced: Option<bool>,
    /// A random secret of your own. A retry with it gets the same game and token.
    key: Option<String>,
    #[serde(skip)]
    player: Option<PlayerId>,
}

/// A clock's settings, in whole seconds. An `initial` of 1 to 14 whole days is a slow game's time for each move.
// Any number is read, so that a fraction gets the same answer as a clock that is too long.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = TimeControl))]
pub struct NewClock {
    #[cfg_attr(feature = "schema", schema(value_type = u32, minimum = 1, maximum = 1_209_600))]
    initial: f64,
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(value_type = u32, maximum = 180))]
    increment: f64,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
enum ColorChoice {
    Black,
    White,
    Random,
}

/// A request for the free seat.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct JoinRequest {
    name: Option<String>,
    /// A secret of your own. A retry with it gets the same seat and token.
    key: Option<String>,
}

/// A join that is under way.
pub struct Joining {
    person: Person,
    key: Option<String>,
    token: Token,
}

/// The answer to making or joining a game.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Seated {
    code: Code,
    token: Token,
    color: Color,
}

/// A request to play a disc.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct MoveRequest {
    /// Which disc of the game this is, from 1.
    number: usize,
    #[cfg_attr(feature = "schema", schema(example = "f5"))]
    square: String,
    /// Of the state that you acted on.
    version: Option<u32>,
}

/// A request about a draw, a takeback or a rematch.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct OfferRequest {
    #[serde(default)]
    action: Answer,
    /// Of the state that you acted on.
    version: Option<u32>,
}

/// A request to change one's name. A blank one removes it.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NameRequest {
    name: Option<String>,
}

impl NewGame {
    /// Says who asks. An account plays under its own name, not a typed one.
    pub fn by(&mut self, player: PlayerId, has_account: bool) {
        self.player = Some(player);
        self.name.take_if(|_| has_account);
    }

    /// The secret that makes it repeatable.
    pub fn key(&self) -> Option<&str> {
        self.key.as_deref().filter(|key| !key.is_empty())
    }

    /// The answer that it had before, if it made this room.
    pub fn seat_in(&self, code: Code, room: &Room) -> Option<Seated> {
        let token = room.token_of_key(self.key()?)?;
        let color = match (room.role(token.hash())?, self.color) {
            (Role::White, _) | (Role::Both, Some(ColorChoice::White)) => Color::White,
            _ => Color::Black,
        };
        Some(Seated { code, token, color })
    }

    /// The first event of the game's log, with its maker's token and colour.
    pub fn open(&self, rng: &mut impl CryptoRng) -> Result<(Event, Token, Color), Refusal> {
        let (token, salt) = Token::issue(self.key(), rng);
        let color = match self.color {
            None | Some(ColorChoice::Black) => Color::Black,
            Some(ColorChoice::White) => Color::White,
            Some(ColorChoice::Random) => Color::ALL[rng.random_range(0..2)],
        };
        let person = |name, player| Seat::Person(Person { token: token.hash(), salt, name, player });
        let level = self.level()?;
        let other = match self.opponent {
            Opponent::Bot => Seat::Bot(level),
            Opponent::Friend => Seat::Open,
            Opponent::Local => person(None, None),
        };
        let mut seats = [person(read_name(self.name.as_deref())?, self.player), other];
        seats.rotate_left(color.index());
        let balanced = self.balanced == Some(true);
        let game = self.game.game().map_err(Invalid::Game)?;
        if game.outcome().is_some() {
            return Err(Invalid::Finished.into());
        }
        if balanced && game != Game::new() {
            return Err(Invalid::BalancedAndOwn.into());
        }
        let game = if balanced { balanced_start(rng) } else { game };
        let setup = Setup {
            opponent: self.opponent,
            seats,
            start: game.start(),
            moves: game.squares().collect(),
            balanced,
            replayed: false,
            clock: self.clock.map(NewClock::check).transpose()?,
            series: None,
            terms: None,
        };
        Ok((Event(Change::Created(Box::new(setup))), token, color))
    }

    pub(crate) fn untimed_from(&self, game: GameText) -> NewGame {
        NewGame { game, clock: None, balanced: None, ..self.clone() }
    }

    fn level(&self) -> Result<Level, Invalid> {
        let Some(level) = &self.level else { return Ok(Level::DEFAULT) };
        Level::deserialize(level).map_err(|_| Invalid::Level)
    }
}

impl NewClock {
    /// The clock, if it is within the limits.
    pub fn check(self) -> Result<TimeControl, Invalid> {
        let days = self.initial / f64::from(DAY_SECONDS);
        if days >= 1.0 {
            // Some programs write "so much for each move" as an increment of the whole time.
            let usable = days.fract() == 0.0
                && days <= MAX_DAYS.into()
                && [0.0, self.initial].contains(&self.increment);
            let clock = TimeControl { initial: self.initial as u32, increment: 0 };
            return usable.then_some(clock).ok_or(Invalid::Clock);
        }
        let whole = |seconds: f64, least: u32, most: u32| {
            let usable = seconds.fract() == 0.0 && (least.into()..=most.into()).contains(&seconds);
            usable.then_some(seconds as u32).ok_or(Invalid::Clock)
        };
        Ok(TimeControl {
            initial: whole(self.initial, 1, MAX_INITIAL_HOURS * 3_600)?,
            increment: whole(self.increment, 0, MAX_INCREMENT_SECONDS)?,
        })
    }
}

impl JoinRequest {
    /// Checks the name, and makes the token.
    pub fn begin(self, rng: &mut impl CryptoRng) -> Result<Joining, Refusal> {
        let key = self.key.filter(|key| !key.is_empty());
        let (token, salt) = Token::issue(key.as_deref(), rng);
        let name = read_name(self.name.as_deref())?;
        let person = Person { token: token.hash(), salt, name, player: None };
        Ok(Joining { person, key, token })
    }
}

impl Joining {
    /// Says who joins. An account plays under its own name, not a typed one.
    pub fn by(&mut self, player: PlayerId, has_account: bool) {
        self.person.player = Some(player);
        self.person.name.take_if(|_| has_account);
    }

    /// What to ask of the room.
    pub fn command(&self) -> Command {
        Command::Join { person: self.person.clone(), key: self.key.clone() }
    }

    /// The answer, given the room after it has carried out the [`command`](Joining::command).
    pub fn seated(self, code: Code, room: &Room) -> Seated {
        let token = self.key.and_then(|key| room.token_of_key(&key)).unwrap_or(self.token);
        let color = if room.role(token.hash()) == Some(Role::Black) { Color::Black } else { Color::White };
        Seated { code, token, color }
    }
}

impl Seated {
    /// For the maker of a game, once it is stored under `code`.
    pub fn new(code: Code, token: Token, color: Color) -> Seated {
        Seated { code, token, color }
    }
}

impl MoveRequest {
    /// What it asks for.
    pub fn act(&self) -> Result<Act, Refusal> {
        let square = self.square.parse().map_err(Refusal::NotASquare)?;
        Ok(Act::Move { number: self.number, square, version: self.version })
    }
}

impl OfferRequest {
    /// What it asks for, about this kind of offer.
    pub fn act(&self, offer: Offer) -> Act {
        Act::Negotiate { offer, answer: self.action, version: self.version }
    }
}

impl NameRequest {
    /// What it asks for.
    pub fn act(&self) -> Result<Act, Refusal> {
        Ok(Act::Name(read_name(self.name.as_deref())?))
    }
}

/// A name on one line; `None` if it is blank.
fn read_name(name: Option<&str>) -> Result<Option<String>, Invalid> {
    let name = name.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
    if name.chars().count() > MAX_NAME_CHARS {
        return Err(Invalid::LongName);
    }
    // The ranges would turn the text after the name from right to left.
    if name.chars().any(|c| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'))
    {
        return Err(Invalid::ControlInName);
    }
    Ok(Some(name).filter(|name| !name.is_empty()))
}
