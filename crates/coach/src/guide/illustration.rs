//! One picture of a board.

use outflank_rules::{Bitboard, Color, Game, Position, Square};

use super::marks::{Overlay, Sign};

/// A position as a lesson shows it, with the move to point out and the author's signs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Illustration {
    /// The discs, after any forced pass.
    pub position: Position,
    /// The side to play; `None` at the end.
    pub to_move: Option<Color>,
    /// The square with the gold frame.
    pub square: Option<Square>,
    /// The discs with a gold outline.
    pub flips: Bitboard,
    /// The signs on squares.
    pub marks: Vec<Sign>,
}

impl Illustration {
    pub(super) fn new(position: Position, overlays: &[Overlay]) -> Illustration {
        Illustration {
            position,
            to_move: position.to_move(),
            square: None,
            flips: Bitboard::EMPTY,
            marks: overlays.iter().flat_map(|overlay| overlay.marks(position)).collect(),
        }
    }

    /// The board after each move of a game.
    pub(super) fn after_each(game: &Game, overlays: &[Overlay]) -> Vec<Illustration> {
        let frames = game.turns().iter().map(|turn| Illustration {
            square: Some(turn.square),
            flips: turn.flips,
            ..Illustration::new(turn.after, overlays)
        });
        frames.collect()
    }
}
