//! Making, joining and reading games.

use axum::{
    Json,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use outflank_engine::Level;
use outflank_notation::{Format, Record, UnknownFormat};
use outflank_rules::{Color, Game, Position, Square};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use super::{Bearer, Body, CodeText, Query, state_response};
use crate::{
    ApiError, App, Client,
    live::{Rooms, balanced_opening},
    room::{Code, Command, Opponent, Person, Role, Salt, Seat, Setup, TimeControl, Token},
    state::schema,
};

const MAX_NAME_CHARS: usize = 32;
const MAX_INITIAL_SECONDS: u32 = 3 * 60 * 60;
const MAX_INCREMENT_SECONDS: u32 = 180;

#[derive(Deserialize, ToSchema)]
pub(super) struct NewGame {
    opponent: Opponent,
    color: Option<ColorChoice>,
    #[schema(value_type = Option<schema::Level>)]
    level: Option<Value>,
    name: Option<String>,
    clock: Option<NewClock>,
    /// A board string.
    start: Option<String>,
    /// A transcript to play from `start`.
    moves: Option<String>,
    /// Begin with a random balanced opening.
    balanced: Option<bool>,
}

/// A clock's settings, in whole seconds.
// Any number is read, so that a fraction gets the same answer as a clock that is too long.
#[derive(Clone, Copy, Deserialize, ToSchema)]
struct NewClock {
    #[schema(value_type = u32, minimum = 1, maximum = 10_800)]
    initial: f64,
    #[serde(default)]
    #[schema(value_type = u32, maximum = 180)]
    increment: f64,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum ColorChoice {
    Black,
    White,
    Random,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct JoinRequest {
    name: Option<String>,
    /// A secret of your own. A retry with it gets the same seat and token.
    key: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Seated {
    #[schema(value_type = String)]
    code: Code,
    #[schema(value_type = String)]
    token: Token,
    #[schema(value_type = schema::Color)]
    color: Color,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct DownloadQuery {
    /// transcript, obf, ggf, pgn (the default), sgf or svg
    format: Option<String>,
}

/// Make a game
#[utoipa::path(
    post, path = "/api/games", tag = "games", request_body = NewGame,
    responses((status = OK, description = "Your seat", body = Seated)),
)]
pub(super) async fn create(
    State(app): State<App>,
    client: Client,
    Body(request): Body<NewGame>,
) -> Result<Json<Seated>, ApiError> {
    let token = Token::random();
    let color = match request.color {
        None | Some(ColorChoice::Black) => Color::Black,
        Some(ColorChoice::White) => Color::White,
        Some(ColorChoice::Random) => Color::ALL[rand::random_range(0..2)],
    };
    let setup = request.setup(&token, color)?;
    app.limits.new_game(client)?;
    let code = Rooms::create(&app, setup).await?;
    app.limits.guesses.learn(client, code);
    Ok(Json(Seated { code, token, color }))
}

/// Take the free seat
#[utoipa::path(
    post, path = "/api/games/{code}/join", tag = "games", params(("code" = String, Path)), request_body = JoinRequest,
    responses((status = OK, description = "Your seat", body = Seated)),
)]
pub(super) async fn join(
    State(app): State<App>,
    client: Client,
    CodeText(code): CodeText,
    Body(request): Body<JoinRequest>,
) -> Result<Json<Seated>, ApiError> {
    let key = request.key.filter(|key| !key.is_empty());
    let salt = Salt::random();
    let token = key.as_deref().map_or_else(Token::random, |key| Token::from_key(salt, key));
    let name = read_name(request.name.as_deref())?;
    let person = Person { token: token.hash(), salt: key.is_some().then_some(salt), name };
    let state =
        app.room(client, &code, None).await?.execute(Command::Join { person, key: key.clone() }).await?;
    let token = key.and_then(|key| state.room.token_of_key(&key)).unwrap_or(token);
    let color = if state.room.role(token.hash()) == Some(Role::Black) { Color::Black } else { Color::White };
    Ok(Json(Seated { code: state.code, token, color }))
}

/// Read a game
#[utoipa::path(
    get, path = "/api/games/{code}", tag = "games", params(("code" = String, Path)), security((), ("token" = [])),
    responses((status = OK, description = "The state", body = schema::State)),
)]
pub(super) async fn read(
    State(app): State<App>,
    client: Client,
    CodeText(code): CodeText,
    Bearer(token): Bearer,
) -> Result<Response, ApiError> {
    let state = app.room(client, &code, token).await?.read().await?;
    Ok(state_response(&state, token))
}

/// Download a game as a file
#[utoipa::path(
    get, path = "/api/games/{code}/download", tag = "games", params(("code" = String, Path), DownloadQuery),
    responses((status = OK, description = "The file", body = String)),
)]
pub(super) async fn download(
    State(app): State<App>,
    client: Client,
    CodeText(code): CodeText,
    Query(query): Query<DownloadQuery>,
) -> Result<Response, ApiError> {
    let state = app.game(client, &code).await?;
    attachment(&state.record(), query.format.as_deref(), state.code.as_str())
}

/// A record as the file `outflank-NAME`, in PGN unless another format is named.
pub(crate) fn attachment(record: &Record, format: Option<&str>, name: &str) -> Result<Response, ApiError> {
    let unknown = |error: UnknownFormat| ApiError::invalid(format!("That cannot be written: {error}."));
    let format = format.map_or(Ok(Format::Pgn), str::parse).map_err(unknown)?;
    let file = format!("attachment; filename=\"outflank-{name}.{}\"", format.extension());
    let headers =
        [(header::CONTENT_TYPE, format.media_type().to_owned()), (header::CONTENT_DISPOSITION, file)];
    Ok((headers, outflank_notation::write(record, format)).into_response())
}

impl NewGame {
    fn setup(&self, token: &Token, color: Color) -> Result<Setup, ApiError> {
        let person = |name| Seat::Person(Person { token: token.hash(), salt: None, name });
        let level = self.level()?;
        let other = match self.opponent {
            Opponent::Bot => Seat::Bot(level),
            Opponent::Friend => Seat::Open,
            Opponent::Local => person(None),
        };
        let mut seats = [person(read_name(self.name.as_deref())?), other];
        seats.rotate_left(color.index());
        let game = self.first_moves()?;
        let balanced = self.balanced == Some(true);
        if balanced && game != Game::new() {
            return Err(ApiError::invalid(
                "A balanced start cannot be combined with a position or moves of your own.",
            ));
        }
        let moves = if balanced { balanced_opening() } else { game.squares().collect() };
        Ok(Setup {
            opponent: self.opponent,
            seats,
            start: game.start(),
            moves,
            balanced,
            clock: self.clock()?,
            series: None,
        })
    }

    fn level(&self) -> Result<Level, ApiError> {
        let Some(level) = &self.level else { return Ok(Level::DEFAULT) };
        let text = level.as_str().map_or_else(|| level.to_string(), str::to_owned);
        text.parse().map_err(|_| ApiError::invalid("The level must be 1 to 10, or \"classic\"."))
    }

    fn clock(&self) -> Result<Option<TimeControl>, ApiError> {
        let Some(clock) = self.clock else { return Ok(None) };
        let whole = |seconds: f64, least: u32, most: u32| {
            let usable = seconds.fract() == 0.0 && (least.into()..=most.into()).contains(&seconds);
            usable.then_some(seconds as u32).ok_or_else(|| {
                ApiError::invalid(
                    "A clock starts with 1 second to 3 hours, and adds 0 to 180 seconds a move, in whole seconds.",
                )
            })
        };
        let initial = whole(clock.initial, 1, MAX_INITIAL_SECONDS)?;
        Ok(Some(TimeControl { initial, increment: whole(clock.increment, 0, MAX_INCREMENT_SECONDS)? }))
    }

    fn first_moves(&self) -> Result<Game, ApiError> {
        let game = read_game(self.start.as_deref(), self.moves.as_deref())?;
        if game.outcome().is_some() {
            return Err(ApiError::invalid("Neither side can move from there, so there is no game to play."));
        }
        Ok(game)
    }
}

/// The game that a board string and a transcript make.
pub(crate) fn read_game(start: Option<&str>, moves: Option<&str>) -> Result<Game, ApiError> {
    let start = start.map(str::trim).filter(|start| !start.is_empty());
    let start = start.map_or(Ok(Position::START), str::parse);
    let mut game = Game::from_position(
        start.map_err(|error| ApiError::invalid(format!("The start cannot be read: {error}.")))?,
    );
    let letters: Vec<char> =
        moves.iter().flat_map(|moves| moves.chars()).filter(|c| !c.is_whitespace()).collect();
    for (number, name) in (1..).zip(letters.chunks(2)) {
        let refuse = |cause: String| ApiError::invalid(format!("Move {number} cannot be played: {cause}."));
        let square = String::from_iter(name).parse::<Square>().map_err(|error| refuse(error.to_string()))?;
        game.play(square).map_err(|error| refuse(error.to_string()))?;
    }
    Ok(game)
}

/// A name on one line; `None` if it is blank.
pub(super) fn read_name(name: Option<&str>) -> Result<Option<String>, ApiError> {
    let name = name.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
    if name.chars().count() > MAX_NAME_CHARS {
        return Err(ApiError::invalid(format!("A name has at most {MAX_NAME_CHARS} characters.")));
    }
    // The ranges would turn the text after the name from right to left.
    if name.chars().any(|c| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'))
    {
        return Err(ApiError::invalid("A name cannot hold control characters."));
    }
    Ok(Some(name).filter(|name| !name.is_empty()))
}
