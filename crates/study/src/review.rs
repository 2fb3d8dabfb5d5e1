//! A review, line by line: the game, each move, and the summary.

use outflank_coach::{MoveFigures, ReviewedMove, Summary};
use outflank_notation::{GameText, Record};
use outflank_words::Language;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    details::{Described, Details},
    error::StudyError,
    positions::{Frames, GameMoves},
    question::{Exactness, MoveQuestion},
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
    /// After the first pass, prove every verdict from so many empty squares on.
    exact: Option<u32>,
}

impl ReviewRequest {
    /// The review, with no move judged yet.
    pub fn stream(self) -> Result<ReviewStream, StudyError> {
        let record = self.details.unwrap_or_default().record(self.game.game()?, self.prescribed)?;
        Ok(ReviewStream::new(record, Exactness::new(self.exact)?))
    }
}

/// A stored game, in the form of a request to review it.
#[derive(Clone, Debug, Serialize)]
pub struct StoredGame {
    #[serde(flatten)]
    game: GameMoves,
    prescribed: usize,
    details: Described,
}

impl StoredGame {
    /// All of a record that a review tells.
    pub fn of(record: &Record) -> StoredGame {
        let details = Described::of(record, Language::ENGLISH);
        StoredGame { game: GameMoves::of(&record.game), prescribed: record.prescribed_opening, details }
    }
}

/// A line of a review: the game, then each move, then the summary.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
#[non_exhaustive]
pub enum ReviewLine {
    /// Every position, ready to draw.
    Game(ReviewedGame),
    /// The verdict on the next move, or an exact one that replaces an earlier line.
    Move(ReviewedMove),
    /// What the verdicts add up to so far, while exact ones are still to come.
    Interim(InterimSummary),
    /// What the verdicts add up to.
    Summary(Summary),
}

/// A summary that exact verdicts will revise.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct InterimSummary {
    #[serde(flatten)]
    summary: Summary,
    /// The numbers of the moves that will come again, in that order.
    solving: Vec<usize>,
}

/// The game under review.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ReviewedGame {
    #[serde(flatten)]
    frames: Frames,
    #[serde(flatten)]
    described: Described,
}

/// Makes the lines of one review. Its host answers the questions and then the proofs, and adds the answers in order.
#[derive(Clone, Debug)]
pub struct ReviewStream {
    record: Record,
    moves: Vec<MoveFigures>,
    proofs: Vec<MoveQuestion>,
}

impl ReviewStream {
    /// The review of this game, with no move judged yet.
    pub fn new(record: Record, exactness: Exactness) -> ReviewStream {
        let mut review = ReviewStream { record, moves: Vec::new(), proofs: Vec::new() };
        review.proofs = review.questions().filter_map(|question| question.proved(exactness)).collect();
        review.proofs.reverse();
        review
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

    /// The questions of the exact pass that are still open: the last move first, since it is the quickest.
    pub fn proofs(&self) -> impl Iterator<Item = MoveQuestion> {
        self.proofs.iter().copied()
    }

    /// The game under review.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The line for the answer to the next question or proof, and after it any interim summary.
    pub fn add(&mut self, reviewed: ReviewedMove) -> Vec<ReviewLine> {
        self.note(MoveFigures::from(&reviewed));
        [ReviewLine::Move(reviewed)].into_iter().chain(self.interim_line()).collect()
    }

    /// Counts the answer to the next question or proof, whose line the host has made elsewhere.
    #[doc(hidden)]
    pub fn note(&mut self, played: MoveFigures) {
        match self.moves.iter_mut().find(|earlier| earlier.number == played.number) {
            Some(earlier) => {
                self.proofs.retain(|proof| proof.number != played.number);
                *earlier = played;
            }
            None => self.moves.push(played),
        }
    }

    /// The summary so far, if every move has a verdict and proofs are still to come.
    #[doc(hidden)]
    pub fn interim_line(&self) -> Option<ReviewLine> {
        (self.moves.len() == self.record.game.turns().len() && !self.proofs.is_empty()).then(|| {
            let summary = Summary::of_figures(&self.record.game, &self.moves);
            let solving = self.proofs().map(|proof| proof.number).collect();
            ReviewLine::Interim(InterimSummary { summary, solving })
        })
    }

    /// The summary of the moves added.
    pub fn last_line(&self) -> ReviewLine {
        ReviewLine::Summary(Summary::of_figures(&self.record.game, &self.moves))
    }
}
