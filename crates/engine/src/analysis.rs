use std::{fmt, time::Duration};

use outflank_rules::{Board, Move, Square};
use serde::{Deserialize, Serialize};

use crate::Score;

/// Where a value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub enum Kind {
    /// Proved to the end of the game.
    Exact,
    /// A search that stopped short of the end, or skipped unlikely lines.
    Estimate,
    /// The opening book.
    Book,
}

/// As in JSON.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Kind::Exact => "exact",
            Kind::Estimate => "estimate",
            Kind::Book => "book",
        })
    }
}

/// What one move is worth to the side that plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    pub action: Move,
    /// The final disc difference that it leads to.
    pub score: Score,
    /// Where the score comes from.
    pub kind: Kind,
    /// The expected play, beginning with this move, passes included. An exact line runs to the end of the game.
    pub line: Vec<Move>,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The moves asked for, best first: just a pass when that is forced, and none when the game is over.
    pub moves: Vec<MoveValue>,
    /// The value of the position for its side.
    pub score: Score,
    /// Where the score comes from.
    pub kind: Kind,
    /// How many discs ahead the last finished iteration looked; 0 for the book.
    pub depth: u32,
    /// How sure, in percent, that iteration was of each line that it skipped; 100 if it skipped none.
    pub confidence: u8,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

impl Analysis {
    /// The best move, unless the game is over.
    pub fn best(&self) -> Option<&MoveValue> {
        self.moves.first()
    }

    /// An answer that took no search.
    pub(crate) fn known(moves: Vec<MoveValue>, score: Score, kind: Kind) -> Analysis {
        Analysis { moves, score, kind, depth: 0, confidence: 100, nodes: 0, elapsed: Duration::ZERO }
    }
}

/// The moves that place these discs, with the forced passes between them.
pub(crate) fn with_passes(mut board: Board, squares: impl IntoIterator<Item = Square>) -> Vec<Move> {
    let mut moves = Vec::new();
    for square in squares {
        if board.moves().is_empty() {
            moves.push(Move::Pass);
            board = board.pass();
        }
        moves.push(Move::Place(square));
        board = board.play_unchecked(square);
    }
    moves
}
