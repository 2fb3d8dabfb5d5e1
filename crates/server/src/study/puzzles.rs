//! Puzzles. The solver's rating and progress stay with the client.

use std::collections::BTreeMap;

use axum::{
    Json,
    extract::{
        Path, Query, State,
        rejection::{PathRejection, QueryRejection},
    },
    http::StatusCode,
};
use chrono::{DateTime, Datelike, NaiveDate};
use outflank_coach::{Difficulty, Hint, LessonLink, Proof, Puzzle, Puzzles, START_RATING, Topic, Verdict};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    assess::{assess, verdict},
    positions::{Frame, read_square},
};
use crate::{
    app::App, client::Client, error::ApiError, extract::Body, guard::Cleared, queue::Priority, time::now,
};

#[derive(Serialize, ToSchema)]
struct Theme {
    id: Topic,
    title: &'static str,
    lesson: LessonLink,
}

impl From<Topic> for Theme {
    fn from(topic: Topic) -> Theme {
        Theme { id: topic, title: topic.lesson().title, lesson: topic.lesson() }
    }
}

/// A puzzle without its solution.
#[derive(Serialize, ToSchema)]
pub(super) struct PuzzleTask {
    id: String,
    theme: Theme,
    rating: u32,
    difficulty: Difficulty,
    proof: Proof,
    prompt: String,
    frame: Frame,
    /// The day whose puzzle this is; only from `/api/puzzles/daily`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    date: Option<String>,
}

fn no_such_puzzle() -> ApiError {
    ApiError::new(StatusCode::NOT_FOUND, "not_found", "There is no such puzzle.")
}

fn named(id: Result<Path<String>, PathRejection>) -> Option<&'static Puzzle> {
    Puzzles::builtin().find(&id.ok()?)
}

fn task(puzzle: Option<&Puzzle>, date: Option<NaiveDate>) -> Result<Json<PuzzleTask>, ApiError> {
    let puzzle = puzzle.ok_or_else(no_such_puzzle)?;
    Ok(Json(PuzzleTask {
        id: puzzle.id(),
        theme: puzzle.theme.into(),
        rating: puzzle.rating,
        difficulty: puzzle.difficulty(),
        proof: puzzle.proof,
        prompt: puzzle.prompt(),
        frame: Frame::of(puzzle.position),
        date: date.map(|date| date.to_string()),
    }))
}

#[derive(Serialize, ToSchema)]
pub(super) struct Collection {
    count: usize,
    start_rating: u32,
    themes: Vec<ThemeCount>,
}

#[derive(Serialize, ToSchema)]
struct ThemeCount {
    #[serde(flatten)]
    theme: Theme,
    count: usize,
}

/// How many puzzles there are of each theme.
#[utoipa::path(get, path = "/api/puzzles", tag = "puzzles",
    responses((status = OK, description = "The collection", body = Collection)))]
pub(super) async fn puzzle_themes() -> Json<Collection> {
    let mut counts: BTreeMap<Topic, usize> = BTreeMap::new();
    for puzzle in Puzzles::builtin().all() {
        *counts.entry(puzzle.theme).or_default() += 1;
    }
    let themes = counts.into_iter().map(|(topic, count)| ThemeCount { theme: topic.into(), count }).collect();
    Json(Collection { count: Puzzles::builtin().all().len(), start_rating: START_RATING, themes })
}

/// One puzzle.
#[utoipa::path(get, path = "/api/puzzles/{id}", tag = "puzzles", params(("id" = String, Path)),
    responses((status = OK, description = "The puzzle", body = PuzzleTask)))]
pub(super) async fn read_puzzle(
    id: Result<Path<String>, PathRejection>,
) -> Result<Json<PuzzleTask>, ApiError> {
    task(named(id), None)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Day {
    /// Such as 2026-12-25; today in UTC if absent.
    date: Option<String>,
}

/// The puzzle of a day, the same for everybody.
#[utoipa::path(get, path = "/api/puzzles/daily", tag = "puzzles", params(Day),
    responses((status = OK, description = "The puzzle", body = PuzzleTask)))]
pub(super) async fn daily_puzzle(
    day: Result<Query<Day>, QueryRejection>,
) -> Result<Json<PuzzleTask>, ApiError> {
    let Query(day) = day.map_err(|rejection| ApiError::bad_request(rejection.body_text()))?;
    let date = match day.date {
        Some(text) => read_date(&text)?,
        None => DateTime::from_timestamp_millis(now()).unwrap_or_default().date_naive(),
    };
    task(puzzle_of(date), Some(date))
}

fn read_date(text: &str) -> Result<NaiveDate, ApiError> {
    text.parse().map_err(|_| ApiError::invalid("That is not a date such as 2026-12-25."))
}

fn puzzle_of(date: NaiveDate) -> Option<&'static Puzzle> {
    Puzzles::builtin().daily(date.num_days_from_ce().unsigned_abs().into())
}

#[derive(Deserialize, ToSchema)]
pub(super) struct NextPuzzle {
    theme: Option<Topic>,
    rating: Option<u32>,
    /// The ids of the puzzles seen, the oldest first.
    #[serde(default)]
    seen: Vec<String>,
}

/// An unseen puzzle near the solver's rating.
#[utoipa::path(post, path = "/api/puzzles/next", tag = "puzzles", request_body = NextPuzzle,
    responses((status = OK, description = "The puzzle", body = PuzzleTask)))]
pub(super) async fn next_puzzle(Body(solver): Body<NextPuzzle>) -> Result<Json<PuzzleTask>, ApiError> {
    task(Puzzles::builtin().next(solver.theme, solver.rating.unwrap_or(START_RATING), &solver.seen), None)
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Attempt {
    /// Absent to give up.
    square: Option<String>,
    rating: Option<u32>,
    /// The `date` that the puzzle came with.
    date: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct AttemptResult {
    correct: bool,
    /// The solver's new rating, if this was the first attempt.
    rating: u32,
    verdict: Option<Verdict>,
    solution: Hint,
    /// The attempt's `date`, if this is that day's puzzle.
    date: Option<String>,
}

/// Judges an answer to a puzzle.
#[utoipa::path(post, path = "/api/puzzles/{id}/attempts", tag = "puzzles", params(("id" = String, Path)),
    request_body = Attempt, responses((status = OK, description = "The result", body = AttemptResult)))]
pub(super) async fn attempt_puzzle(
    State(app): State<App>,
    client: Client,
    id: Result<Path<String>, PathRejection>,
    Body(attempt): Body<Attempt>,
) -> Result<Json<AttemptResult>, ApiError> {
    let puzzle = named(id).ok_or_else(no_such_puzzle)?;
    let square = attempt.square.as_deref().map(read_square).transpose()?;
    let date = attempt.date.as_deref().map(read_date).transpose()?;
    let (priority, cleared) = (Priority::Question(client), Cleared::published(puzzle.position));
    let verdict = match square {
        Some(square) => Some(verdict(&app, priority, cleared, square).await?),
        None => None,
    };
    let correct = square == Some(puzzle.solution);
    let rating = puzzle.rating_after(attempt.rating.unwrap_or(START_RATING), correct);
    Ok(Json(AttemptResult {
        correct,
        rating,
        verdict,
        solution: assess(&app, priority, cleared).await?.hint_about(Some(puzzle.theme)),
        date: date.filter(|&date| puzzle_of(date) == Some(puzzle)).map(|date| date.to_string()),
    }))
}
