//! A review, line by line: the game, each move, and the summary.

use outflank_coach::{ReviewedMove, Summary};
use outflank_notation::{GameText, Record};
use outflank_words::Language;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    details::{Described, Details},
    error::StudyError,
    positions::Frames,
    question::MoveQuestion,
};

/// Any game to review.
#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct ReviewRequest {
    #[serde(flatten)]
    game: GameText,
    /// How many of the first moves the players did not choose.
    prescribed: Option<usize>,
    /// Given back in the first line.
    details: Option<Details>,
}

impl ReviewRequest {
    /// The game with its details.
    pub fn record(self) -> Result<Record, StudyError> {
        self.details.unwrap_or_default().record(self.game.game()?, self.prescribed)
    }
}

/// A line of a review: the game, then each move, then the summary.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
#[non_exhaustive]
pub enum ReviewLine {
    /// Every position, ready to draw.
    Game(ReviewedGame),
    /// The verdict on the next move.
    Move(ReviewedMove),
    /// What the verdicts add up to.
    Summary(Summary),
}

/// The game under review.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ReviewedGame {
    #[serde(flatten)]
    frames: Frames,
    #[serde(flatten)]
    described: Described,
}

/// Makes the lines of one review. Its host answers the questions, and adds the answers in order.
#[derive(Clone, Debug)]
pub struct ReviewStream {
    record: Record,
    moves: Vec<ReviewedMove>,
}

impl ReviewStream {
    /// The review of this game, with no move judged yet.
    pub fn new(record: Record) -> ReviewStream {
        ReviewStream { record, moves: Vec::new() }
    }

    /// The line that needs no search.
    pub fn first_line(&self, language: Language) -> ReviewLine {
        let (frames, described) = (Frames::of(&self.record.game), Described::of(&self.record, language));
        ReviewLine::Game(ReviewedGame { frames, described })
    }

    /// One question for each move, in order.
    pub fn questions(&self) -> impl Iterator<Item = MoveQuestion> {
        (1..).map_while(|number| MoveQuestion::new(&self.record, number).ok())
    }

    /// The line for the answer to the next question.
    pub fn add(&mut self, reviewed: ReviewedMove) -> ReviewLine {
        self.moves.push(reviewed.clone());
        ReviewLine::Move(reviewed)
    }

    /// The summary of the moves added.
    pub fn last_line(&self) -> ReviewLine {
        ReviewLine::Summary(Summary::of(&self.record.game, &self.moves))
    }
}
