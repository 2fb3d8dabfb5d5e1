//! The errors of `outflank-rules`, which lies below this crate and cannot word them itself.

use outflank_rules::{
    GameTree, IllegalMove, Move, ParseSquareError, PositionError, TranscriptError, TreeError,
};

use crate::{Phrase, Worded, phrase};

impl Worded for IllegalMove {
    fn phrase(&self) -> Phrase {
        match *self {
            IllegalMove::Occupied(square) => phrase!("rules-occupied", square = square),
            IllegalMove::NoFlips(square) => phrase!("rules-no-flips", square = square),
            IllegalMove::GameOver(Move::Place(square)) => phrase!("rules-move-after-end", square = square),
            IllegalMove::GameOver(Move::Pass) => phrase!("rules-pass-after-end"),
            IllegalMove::NeedlessPass(color) => phrase!("rules-needless-pass", color = color),
            _ => Phrase::verbatim(&self.to_string()),
        }
    }
}

impl Worded for PositionError {
    fn phrase(&self) -> Phrase {
        match *self {
            PositionError::Overlap(square) => phrase!("rules-overlap", square = square),
            PositionError::CellCount(count) => phrase!("rules-cell-count", count = count),
            PositionError::Cell(cell) => phrase!("rules-not-a-cell", text = format!("{cell:?}")),
            PositionError::Side => phrase!("rules-no-side"),
            _ => Phrase::verbatim(&self.to_string()),
        }
    }
}

impl Worded for ParseSquareError {
    fn phrase(&self) -> Phrase {
        phrase!("rules-not-a-square", text = format!("{:?}", self.text()))
    }
}

impl Worded for TranscriptError {
    fn phrase(&self) -> Phrase {
        let (number, cause) = match self {
            TranscriptError::NotASquare(number, error) => (number, error.phrase()),
            TranscriptError::Illegal(number, illegal) => (number, illegal.phrase()),
            _ => return Phrase::verbatim(&self.to_string()),
        };
        phrase!("rules-at-move", number = number, cause = cause)
    }
}

impl Worded for TreeError {
    fn phrase(&self) -> Phrase {
        match self {
            TreeError::Illegal(illegal) => illegal.phrase(),
            _ => phrase!("rules-tree-full", limit = GameTree::MAX_MOVES),
        }
    }
}
