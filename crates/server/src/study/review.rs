//! The coach's word on games and moves.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, State, rejection::PathRejection},
    http::StatusCode,
    response::Response,
};
use futures_util::{StreamExt, stream};
use outflank_coach::{Hint, ReviewedMove, Summary, Verdict};
use outflank_notation::GameText;
use outflank_notation::Record;
use outflank_room::{GameState, Opponent, Refusal, Status};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    NDJSON,
    assess::{assess, verdict},
    details::{Described, Details},
    json_lines,
    positions::{Frames, read_position, read_square},
};
use crate::{
    app::App,
    client::Client,
    error::ApiError,
    extract::{Body, CodeText},
    guard::{Guard, game_running},
    queue::Priority,
};

/// How many positions of one review are on the queue at a time.
const POSITIONS_AT_ONCE: usize = 4;

/// A line of a review: the game, then each move, then the summary.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
enum ReviewLine {
    Game(Box<ReviewedGame>),
    Move(ReviewedMove),
    Summary(Summary),
}

#[derive(Serialize, ToSchema)]
struct ReviewedGame {
    #[serde(flatten)]
    frames: Frames,
    #[serde(flatten)]
    described: Described,
}

fn stream_review(app: &App, client: Client, guard: &Guard, record: Record) -> Result<Response, ApiError> {
    let described = Described::of(&record);
    let Record { game, prescribed_opening: prescribed, .. } = record;
    let first = ReviewLine::Game(Box::new(ReviewedGame { frames: Frames::of(&game), described }));
    let turns = game
        .squares()
        .enumerate()
        .map(|(index, square)| Ok((guard.clear(game.position_after(index))?, square)));
    let turns: Vec<_> = turns.collect::<Result<_, ApiError>>()?;
    let server = app.clone();
    let verdicts = stream::iter(turns).map(move |(cleared, square)| {
        let app = server.clone();
        async move { verdict(&app, Priority::LongWork(client), cleared, square).await }
    });
    let mut moves = Vec::new();
    let rest =
        verdicts.buffered(POSITIONS_AT_ONCE).map(Some).chain(stream::iter([None])).map(move |verdict| {
            let Some(verdict) = verdict else { return Ok(ReviewLine::Summary(Summary::of(&game, &moves))) };
            let reviewed = ReviewedMove::new(moves.len() + 1, prescribed, verdict?);
            moves.push(reviewed.clone());
            Ok(ReviewLine::Move(reviewed))
        });
    Ok(json_lines(app, stream::iter([Ok(first)]).chain(rest)))
}

/// A stored game, unless the coach's help in it would be cheating.
async fn game_to_study(app: &App, client: Client, code: &str) -> Result<Arc<GameState>, ApiError> {
    let state = app.game(client, code).await?;
    if state.opponent != Opponent::Bot && state.status != Status::Over {
        return Err(game_running());
    }
    Ok(state)
}

#[derive(Deserialize, ToSchema)]
pub(super) struct ReviewRequest {
    #[serde(flatten)]
    game: GameText,
    /// How many of the first moves the players did not choose.
    prescribed: Option<usize>,
    /// Given back in the first line.
    details: Option<Details>,
}

/// Streams the review of any game.
#[utoipa::path(post, path = "/api/review", tag = "study", request_body = ReviewRequest,
    responses((status = OK, description = "Lines of JSON", body = ReviewLine, content_type = NDJSON)))]
pub(super) async fn review_moves(
    State(app): State<App>,
    client: Client,
    Body(request): Body<ReviewRequest>,
) -> Result<Response, ApiError> {
    let record = request.details.unwrap_or_default().record(request.game.game()?, request.prescribed)?;
    stream_review(&app, client, &app.rooms.guard(), record)
}

/// Streams the review of a stored game, unless people are still playing it.
#[utoipa::path(get, path = "/api/games/{code}/review", tag = "study", params(("code" = String, Path)),
    responses((status = OK, description = "Lines of JSON", body = ReviewLine, content_type = NDJSON)))]
pub(super) async fn review_game(
    State(app): State<App>,
    client: Client,
    CodeText(code): CodeText,
) -> Result<Response, ApiError> {
    let state = game_to_study(&app, client, &code).await?;
    stream_review(&app, client, &app.rooms.guard().for_game(&state), state.record())
}

#[derive(Deserialize, ToSchema)]
pub(super) struct JudgeRequest {
    /// A board string.
    position: String,
    square: String,
}

/// Judges one move, as a review would.
#[utoipa::path(post, path = "/api/judge", tag = "study", request_body = JudgeRequest,
    responses((status = OK, description = "The verdict", body = Verdict)))]
pub(super) async fn judge(
    State(app): State<App>,
    client: Client,
    Body(request): Body<JudgeRequest>,
) -> Result<Json<Verdict>, ApiError> {
    let cleared = app.rooms.guard().clear(read_position(&request.position)?)?;
    Ok(Json(verdict(&app, Priority::Question(client), cleared, read_square(&request.square)?).await?))
}

/// Judges a move of a stored game, unless people are still playing it.
#[utoipa::path(get, path = "/api/games/{code}/moves/{number}/verdict", tag = "study",
    params(("code" = String, Path), ("number" = usize, Path)),
    responses((status = OK, description = "The verdict", body = ReviewedMove)))]
pub(super) async fn judge_played(
    State(app): State<App>,
    client: Client,
    path: Result<Path<(String, usize)>, PathRejection>,
) -> Result<Json<ReviewedMove>, ApiError> {
    let Path((code, number)) = path.map_err(|rejection| ApiError::bad_request(rejection.body_text()))?;
    let state = game_to_study(&app, client, &code).await?;
    let game = state.room.game();
    let turn = number.checked_sub(1).and_then(|index| game.turns().get(index));
    let turn = turn.ok_or_else(|| {
        ApiError::new(StatusCode::NOT_FOUND, "not_found", format!("This game has no move {number}."))
    })?;
    let cleared = app.rooms.guard().for_game(&state).clear(game.position_after(number - 1))?;
    let verdict = verdict(&app, Priority::Question(client), cleared, turn.square).await?;
    Ok(Json(ReviewedMove::new(number, state.preset_moves, verdict)))
}

/// The best move in a running game against a bot, and why.
#[utoipa::path(get, path = "/api/games/{code}/hint", tag = "study", params(("code" = String, Path)),
    responses((status = OK, description = "The hint", body = Hint)))]
pub(super) async fn hint(
    State(app): State<App>,
    client: Client,
    CodeText(code): CodeText,
) -> Result<Json<Hint>, ApiError> {
    let state = game_to_study(&app, client, &code).await?;
    if state.status == Status::Over {
        return Err(Refusal::GameOver.into());
    }
    let cleared = app.rooms.guard().clear(state.room.game().position())?;
    Ok(Json(assess(&app, Priority::Question(client), cleared).await?.hint()))
}
