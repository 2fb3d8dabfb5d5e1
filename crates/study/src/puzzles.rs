//! Puzzles. The solver's rating and progress stay with the client.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};
use outflank_coach::{
    Assessment, Difficulty, Hint, LessonLink, Proof, Puzzle, Puzzles, START_RATING, Topic, Verdict,
};
use outflank_notation::Frame;
use outflank_rules::Position;
use outflank_words::{Language, phrase};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    error::{Problem, StudyError},
    positions::StudyFrame,
    question::{Judgement, Question},
};

#[derive(Clone, Debug, Serialize, ToSchema)]
struct Theme {
    id: Topic,
    title: &'static str,
    lesson: LessonLink,
}

impl Theme {
    fn of(topic: Topic, language: Language) -> Theme {
        let lesson = topic.lesson_in(language);
        Theme { id: topic, title: lesson.title, lesson }
    }
}

/// How many puzzles there are of each theme.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Collection {
    count: usize,
    start_rating: u32,
    themes: Vec<ThemeCount>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
struct ThemeCount {
    #[serde(flatten)]
    theme: Theme,
    count: usize,
}

impl Collection {
    /// Counts these puzzles.
    pub fn of(puzzles: &Puzzles, language: Language) -> Collection {
        let mut counts: BTreeMap<Topic, usize> = BTreeMap::new();
        for puzzle in puzzles.all() {
            *counts.entry(puzzle.theme).or_default() += 1;
        }
        let themes =
            counts.into_iter().map(|(topic, count)| ThemeCount { theme: Theme::of(topic, language), count });
        Collection { count: puzzles.all().len(), start_rating: START_RATING, themes: themes.collect() }
    }
}

/// A puzzle without its solution.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PuzzleTask {
    id: String,
    theme: Theme,
    rating: u32,
    difficulty: Difficulty,
    proof: Proof,
    prompt: String,
    frame: StudyFrame,
    /// The day whose puzzle this is; only in the daily puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    date: Option<String>,
}

impl PuzzleTask {
    /// The puzzle with this id.
    pub fn named(puzzles: &Puzzles, id: &str, language: Language) -> Result<PuzzleTask, StudyError> {
        PuzzleTask::of(puzzles.find(id), language)
    }

    /// The puzzle of a date such as `2026-12-25`, or else of today. It is the same for everybody.
    pub fn daily(
        puzzles: &Puzzles,
        date: Option<&str>,
        today: NaiveDate,
        language: Language,
    ) -> Result<PuzzleTask, StudyError> {
        let date = date.map_or(Ok(today), read_date)?;
        Ok(PuzzleTask { date: Some(date.to_string()), ..PuzzleTask::of(puzzle_of(puzzles, date), language)? })
    }

    fn of(puzzle: Option<&Puzzle>, language: Language) -> Result<PuzzleTask, StudyError> {
        let puzzle = puzzle.ok_or_else(no_such_puzzle)?;
        Ok(PuzzleTask {
            id: puzzle.id(),
            theme: Theme::of(puzzle.theme, language),
            rating: puzzle.rating,
            difficulty: puzzle.difficulty(),
            proof: puzzle.proof,
            prompt: language.say(puzzle),
            frame: Frame::new(puzzle.position).into(),
            date: None,
        })
    }
}

fn no_such_puzzle() -> StudyError {
    Problem::NotFound.because(phrase!("study-no-such-puzzle"))
}

fn read_date(text: &str) -> Result<NaiveDate, StudyError> {
    text.parse().map_err(|_| Problem::Invalid.because(phrase!("study-bad-date")))
}

fn puzzle_of(puzzles: &Puzzles, date: NaiveDate) -> Option<&Puzzle> {
    puzzles.daily(date.num_days_from_ce().unsigned_abs().into())
}

/// A solver who wants another puzzle.
#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct NextPuzzle {
    theme: Option<Topic>,
    rating: Option<u32>,
    /// The ids of the puzzles seen, the oldest first.
    #[serde(default)]
    seen: Vec<String>,
}

impl NextPuzzle {
    /// An unseen puzzle near the solver's rating.
    pub fn answer(&self, puzzles: &Puzzles, language: Language) -> Result<PuzzleTask, StudyError> {
        PuzzleTask::of(puzzles.next(self.theme, self.rating.unwrap_or(START_RATING), &self.seen), language)
    }
}

/// A solver's move in a puzzle.
#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct Attempt {
    /// Absent to give up.
    square: Option<String>,
    rating: Option<u32>,
    /// The `date` that the puzzle came with.
    date: Option<String>,
}

/// What came of an attempt.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct AttemptResult {
    correct: bool,
    /// The solver's new rating, if this was the first attempt.
    rating: u32,
    #[schema(required)]
    verdict: Option<Verdict>,
    solution: Hint,
    /// The attempt's `date`, if this is that day's puzzle.
    #[schema(required)]
    date: Option<String>,
}

struct AttemptQuestion {
    puzzle: Puzzle,
    judgement: Option<Judgement>,
    rating: u32,
    date: Option<NaiveDate>,
}

impl Attempt {
    /// The question, if there is a puzzle with this id and the move is legal in it.
    pub fn question(
        &self,
        puzzles: &Puzzles,
        id: &str,
    ) -> Result<impl Question<Answer = AttemptResult> + use<>, StudyError> {
        let puzzle = puzzles.find(id).ok_or_else(no_such_puzzle)?;
        let date = self.date.as_deref().map(read_date).transpose()?;
        Ok(AttemptQuestion {
            judgement: self
                .square
                .as_deref()
                .map(|square| Judgement::read(puzzle.position, square))
                .transpose()?,
            rating: self.rating.unwrap_or(START_RATING),
            date: date.filter(|&date| puzzle_of(puzzles, date) == Some(puzzle)),
            puzzle: puzzle.clone(),
        })
    }
}

impl Question for AttemptQuestion {
    type Answer = AttemptResult;

    fn position(&self) -> Position {
        self.puzzle.position
    }

    fn answer(&self, assessment: &Assessment, language: Language) -> Result<AttemptResult, StudyError> {
        let correct = self.judgement.is_some_and(|judgement| judgement.square == self.puzzle.solution);
        Ok(AttemptResult {
            correct,
            rating: self.puzzle.rating_after(self.rating, correct),
            verdict: self.judgement.map(|judgement| judgement.answer(assessment, language)).transpose()?,
            solution: assessment.hint_about(Some(self.puzzle.theme)).in_language(language),
            date: self.date.map(|date| date.to_string()),
        })
    }
}
