//! Positions with one right move, and how to choose the next for a solver.

use std::{collections::HashMap, str::FromStr, sync::LazyLock};

use outflank_rules::{Bitboard, Position, Square};
use outflank_words::{Language, Phrase, Worded, phrase};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Assessment, Prospect, Topic,
    reason::{self, Objection},
};

/// The rating of a solver with no record.
pub const START_RATING: u32 = 800;
/// The least and the greatest rating, of puzzles and of solvers.
const RATINGS: (u32, u32) = (400, 2400);
/// The most that one puzzle moves a solver's rating.
const RATING_STEP: f64 = 60.0;
/// Every other move of an exact puzzle loses at least this many discs, and spoils the result.
const EXACT_MARGIN: u32 = 4;
/// Every other move of a midgame puzzle loses at least this many discs in the coach's own search.
const SEARCH_MARGIN: u32 = 4;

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

/// A position with one right move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The solver is to move.
    pub position: Position,
    /// The right move.
    pub solution: Square,
    /// The lesson that it practises.
    pub theme: Topic,
    /// The rating of a solver who has an even chance.
    pub rating: u32,
    /// Why the solution is certain.
    pub proof: Proof,
}

/// A collection of puzzles, which a host loads and hands to whatever sets them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzles(Vec<Puzzle>);

/// Reads one JSON object a line, as in `puzzles.jsonl`. An error names its line.
impl FromStr for Puzzles {
    type Err = serde_json::Error;

    fn from_str(text: &str) -> Result<Puzzles, serde_json::Error> {
        serde_json::Deserializer::from_str(text).into_iter().collect::<Result<_, _>>().map(Puzzles)
    }
}

impl Puzzles {
    /// The puzzles that come with Outflank. A program that never calls this does not carry them.
    ///
    /// # Panics
    /// If their file is broken, which the crate's tests rule out.
    pub fn builtin() -> &'static Puzzles {
        static BUILTIN: LazyLock<Puzzles> = LazyLock::new(|| {
            include_str!("../puzzles.jsonl").parse().expect("a test reads every shipped puzzle")
        });
        &BUILTIN
    }

    /// Every puzzle.
    pub fn all(&self) -> &[Puzzle] {
        &self.0
    }

    /// The puzzle with this id.
    pub fn find(&self, id: &str) -> Option<&Puzzle> {
        self.0.iter().find(|puzzle| puzzle.id() == id)
    }

    /// The puzzle for a day, counted from any fixed date. None comes twice before all that are not easy have come.
    pub fn daily(&self, day: u64) -> Option<&Puzzle> {
        let pool = || self.0.iter().filter(|puzzle| puzzle.difficulty() != Difficulty::Easy);
        pool().nth(day.checked_rem(pool().count() as u64)? as usize)
    }

    /// The unseen puzzle nearest to a rating; once all are seen, the one that is earliest in `seen`.
    pub fn next(&self, theme: Option<Topic>, rating: u32, seen: &[String]) -> Option<&Puzzle> {
        let seen: HashMap<&str, usize> = seen.iter().map(String::as_str).zip(0..).collect();
        self.0
            .iter()
            .filter(|puzzle| theme.is_none_or(|theme| puzzle.theme == theme))
            .min_by_key(|puzzle| (seen.get(puzzle.id().as_str()), puzzle.rating.abs_diff(rating)))
    }
}

impl Puzzle {
    /// The puzzle in a position, once for each theme that fits it, and still to be rated. There is none unless one
    /// move of at least three stands out, for a reason that a lesson teaches.
    pub fn candidates(assessment: &Assessment) -> Vec<Puzzle> {
        let Some(proof) = Puzzle::proof_in(assessment) else { return Vec::new() };
        let (position, solution) = (assessment.position(), assessment.best().square);
        let puzzle = |theme| Puzzle { position, solution, theme, rating: START_RATING, proof };
        themes(assessment).into_iter().map(puzzle).collect()
    }

    /// How an assessment proves that its best move is the only right one, if it does.
    pub fn proof_in(assessment: &Assessment) -> Option<Proof> {
        let [best, second, _, ..] = assessment.choices() else { return None };
        if best.is_exact() && second.is_exact() {
            let only_win =
                Prospect::of(best) == Some(Prospect::Win) && Prospect::of(second) != Some(Prospect::Win);
            (only_win && second.loss >= EXACT_MARGIN).then_some(Proof::Exact)
        } else {
            (second.loss >= SEARCH_MARGIN).then_some(Proof::Search)
        }
    }

    /// [`Puzzles::all`] of the built-in puzzles.
    #[deprecated = "use `Puzzles::builtin().all`"]
    pub fn all() -> &'static [Puzzle] {
        Puzzles::builtin().all()
    }

    /// [`Puzzles::find`] of the built-in puzzles.
    #[deprecated = "use `Puzzles::builtin().find`"]
    pub fn find(id: &str) -> Option<&'static Puzzle> {
        Puzzles::builtin().find(id)
    }

    /// [`Puzzles::daily`] of the built-in puzzles.
    #[deprecated = "use `Puzzles::builtin().daily`"]
    pub fn daily(day: u64) -> Option<&'static Puzzle> {
        Puzzles::builtin().daily(day)
    }

    /// [`Puzzles::next`] of the built-in puzzles.
    #[deprecated = "use `Puzzles::builtin().next`"]
    pub fn next(theme: Option<Topic>, rating: u32, seen: &[String]) -> Option<&'static Puzzle> {
        Puzzles::builtin().next(theme, rating, seen)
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

/// The lessons that lead to the best move of an assessment, the best fit first.
fn themes(assessment: &Assessment) -> Vec<Topic> {
    let [best, second, ..] = assessment.choices() else { return Vec::new() };
    let topics = |objections: Vec<Objection>| -> Vec<Topic> {
        objections.iter().map(|objection| objection.fact().topic()).collect()
    };
    let mut themes = topics(reason::distinctions(assessment));
    let feature = reason::striking_feature(assessment).map(|(topic, _)| topic).filter(|_| !themes.is_empty());
    if feature == Some(Topic::XSquares) {
        return vec![Topic::XSquares];
    }
    // Where a corner is at stake, nobody would believe a subtler theme, except that it anchors stable discs.
    let against_second = topics(reason::objections(assessment, second));
    if Bitboard::CORNERS.contains(best.square) || against_second.contains(&Topic::Corners) {
        themes.retain(|theme| matches!(theme, Topic::Corners | Topic::StableDiscs));
    }
    themes.extend(feature);
    themes
}
