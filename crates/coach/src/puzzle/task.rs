//! One puzzle: its position, its line and its rating.

use outflank_rules::{Game, Position, Square};
use outflank_words::{Language, Phrase, Worded, phrase};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::theme::themes;
use crate::{Assessment, EXACT_EMPTIES, Prospect, Topic, assessment::play_line};

/// The rating of a solver with no record.
pub const START_RATING: u32 = 800;
/// The least and the greatest rating, of puzzles and of solvers.
const RATINGS: (u32, u32) = (400, 2400);
/// The most that one puzzle moves a solver's rating.
const RATING_STEP: f64 = 60.0;
/// Every other move of an exact puzzle loses at least this many discs, and spoils the result.
const EXACT_MARGIN: u32 = 4;
/// In a midgame puzzle a move is wrong only if it loses this many discs, which is well beyond an estimate's error.
pub(super) const SEARCH_MARGIN: u32 = 6;

/// How it is known that a puzzle has one right move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Proof {
    /// Every move was solved to the end, and only one wins.
    Exact,
    /// One move is far ahead in a deep search.
    Search,
}

/// A puzzle's rating in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Below 1000.
    Easy,
    /// From 1000.
    Medium,
    /// From 1500.
    Hard,
}

/// A position with one right move, and the play that makes its point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The solver is to move.
    pub position: Position,
    /// The right first move.
    pub solution: Square,
    /// The lesson that it practises.
    pub theme: Topic,
    /// The rating of a solver who has an even chance.
    pub rating: u32,
    /// Why the solution is certain.
    pub proof: Proof,
    /// What follows the solution: the best defence and the solver's further moves, without passes. It runs to the end
    /// of the game in an exact puzzle, and otherwise to the move that makes the point.
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "run_together")]
    pub sequel: Vec<Square>,
    /// It no longer has one right move or a clear point, so it is not set. Its id still opens it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub retired: bool,
}

impl Puzzle {
    /// A puzzle that is still to be given its sequel and its rating.
    pub fn new(position: Position, solution: Square, theme: Topic, proof: Proof) -> Puzzle {
        Puzzle { position, solution, theme, rating: START_RATING, proof, sequel: Vec::new(), retired: false }
    }

    /// The puzzle in a position, once for each theme that fits it, and still to be rated. There is none unless one
    /// move of at least three stands out, for a reason that a lesson teaches.
    pub fn candidates(assessment: &Assessment) -> Vec<Puzzle> {
        let Some(proof) = Puzzle::proof_in(assessment) else { return Vec::new() };
        let (position, solution) = (assessment.position(), assessment.best().square);
        themes(assessment).into_iter().map(|theme| Puzzle::new(position, solution, theme, proof)).collect()
    }

    /// How an assessment proves that its best move is the only right one, if it does.
    pub fn proof_in(assessment: &Assessment) -> Option<Proof> {
        let [best, second, _, ..] = assessment.choices() else { return None };
        let is_solved = best.is_exact() && second.is_exact();
        let only_win =
            Prospect::of(best) == Some(Prospect::Win) && Prospect::of(second) != Some(Prospect::Win);
        if is_solved && only_win && second.loss >= EXACT_MARGIN {
            return Some(Proof::Exact);
        }
        // A midgame's margin stands even where the search happens to reach the end.
        let is_midgame = !is_solved || assessment.position().empties().count() > EXACT_EMPTIES;
        (is_midgame && second.loss >= SEARCH_MARGIN).then_some(Proof::Search)
    }

    /// The solution and its sequel, as far as they are legal.
    pub fn line(&self) -> Game {
        play_line(self.position, &[&[self.solution], &self.sequel[..]].concat())
    }

    /// How many moves of the line are the solver's.
    pub fn length(&self) -> usize {
        self.line().turns().iter().filter(|turn| turn.color == self.position.side()).count()
    }

    /// Eight hexadecimal digits that depend only on the position, so that progress survives a new collection.
    pub fn id(&self) -> String {
        let board = self.position.board();
        let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        format!("{:08x}", mix(mix(mix(board.mover.0) ^ board.opponent.0)) >> 32)
    }

    /// The rating in a word.
    pub fn difficulty(&self) -> Difficulty {
        match self.rating {
            ..1000 => Difficulty::Easy,
            1000..1500 => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }

    /// The task in English; [`Worded`] gives it in any language.
    pub fn prompt(&self) -> String {
        Language::ENGLISH.say(self)
    }

    /// A solver's rating after a first attempt, by Elo's rule.
    pub fn rating_after(&self, rating: u32, solved: bool) -> u32 {
        let rating = f64::from(rating.clamp(RATINGS.0, RATINGS.1));
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(self.rating) - rating) / 400.0));
        let change = RATING_STEP * (f64::from(u8::from(solved)) - expected);
        ((rating + change).round() as u32).clamp(RATINGS.0, RATINGS.1)
    }
}

/// The task.
impl Worded for Puzzle {
    fn phrase(&self) -> Phrase {
        match self.proof {
            Proof::Exact => phrase!("puzzle-prompt-exact", mover = self.position.side()),
            Proof::Search => phrase!("puzzle-prompt-search", mover = self.position.side()),
        }
    }
}

/// Squares as one string, such as `f5d6`.
mod run_together {
    use outflank_rules::{Square, Transcript};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub(super) fn serialize<S: Serializer>(squares: &[Square], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&Transcript(squares.to_vec()))
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Square>, D::Error> {
        let Transcript(squares) =
            String::deserialize(deserializer)?.parse::<Transcript>().map_err(D::Error::custom)?;
        Ok(squares)
    }
}
