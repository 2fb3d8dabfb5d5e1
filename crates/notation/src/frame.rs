//! The one form in which a position is sent to be drawn.

use std::collections::BTreeMap;

use outflank_rules::{Bitboard, ByColor, Color, Game, Outcome, Position, Square, Turn};
use serde::Serialize;

use crate::openings::{Opening, opening, opening_at};

/// All that a page draws of one position, so that it needs no rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Frame {
    /// The discs and the side whose turn it is.
    pub position: Position,
    /// The 64 cells alone.
    pub board: String,
    /// The side to play; none at the end.
    #[cfg_attr(feature = "schema", schema(required))]
    pub to_move: Option<Color>,
    /// How many black discs there are.
    pub black: u32,
    /// How many white discs there are.
    pub white: u32,
    /// The tournament score, Black's first, once neither side can move.
    #[cfg_attr(feature = "schema", schema(required))]
    pub result: Option<[u8; 2]>,
    /// The squares that can be played.
    pub legal: Bitboard,
    /// The discs that each of them would turn.
    pub flips: BTreeMap<Square, Bitboard>,
    /// The move that led here.
    #[cfg_attr(feature = "schema", schema(required))]
    pub last: Option<LastMove>,
    /// The English name of the last named opening that the game went through.
    #[cfg_attr(feature = "schema", schema(required))]
    pub opening: Option<&'static str>,
    /// The usual moves to that opening, which identify it in every language.
    #[cfg_attr(feature = "schema", schema(required))]
    pub opening_moves: Option<&'static str>,
}

/// The move that led to a [`Frame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct LastMove {
    /// Who played.
    pub color: Color,
    /// Where.
    pub square: Square,
    /// The discs that turned.
    pub flips: Bitboard,
    /// The other side had no move after it.
    pub forces_pass: bool,
}

/// What a student may ask to see on a position. A running game is sent without these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Features {
    /// The discs that can never turn.
    pub stable: ByColor<Bitboard>,
    /// The discs next to an empty square.
    pub frontier: ByColor<Bitboard>,
    /// The squares that each side could play if it were to move.
    pub mobility: ByColor<Bitboard>,
}

impl Frame {
    /// A position with no history.
    pub fn new(position: Position) -> Frame {
        Frame::reached(position, None, opening_at(position))
    }

    /// Where a game stands.
    pub fn last_of(game: &Game) -> Frame {
        Frame::reached(game.position(), game.turns().last(), opening(game))
    }

    /// The board before a game's first move, and after each.
    pub fn all_of(game: &Game) -> Vec<Frame> {
        let start = game.position_after(0);
        let later = game.turns().iter().scan(opening_at(start), |named, turn| {
            *named = opening_at(turn.after).or(*named);
            Some(Frame::reached(turn.after, Some(turn), *named))
        });
        [Frame::new(start)].into_iter().chain(later).collect()
    }

    /// The same picture with nobody to move, as after a resignation.
    #[must_use]
    pub fn stopped(self) -> Frame {
        Frame { to_move: None, legal: Bitboard::EMPTY, flips: BTreeMap::new(), ..self }
    }

    fn reached(position: Position, last: Option<&Turn>, opening: Option<Opening>) -> Frame {
        let legal = position.legal_moves();
        Frame {
            position,
            board: position.cells(),
            to_move: position.to_move(),
            black: position.discs(Color::Black).count(),
            white: position.discs(Color::White).count(),
            result: position.outcome().map(Outcome::tournament_score),
            legal,
            flips: legal.iter().map(|square| (square, position.flips(square))).collect(),
            last: last.map(LastMove::from),
            opening: opening.map(|opening| opening.name),
            opening_moves: opening.map(|opening| opening.moves),
        }
    }
}

impl From<&Turn> for LastMove {
    fn from(turn: &Turn) -> LastMove {
        LastMove {
            color: turn.color,
            square: turn.square,
            flips: turn.flips,
            forces_pass: turn.forces_pass(),
        }
    }
}

impl From<Position> for Features {
    fn from(position: Position) -> Features {
        Features {
            stable: ByColor::from_fn(|color| position.stable_discs(color)),
            frontier: ByColor::from_fn(|color| position.frontier(color)),
            mobility: ByColor::from_fn(|color| position.with_side(color).legal_moves()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_keeps_the_name_of_the_last_opening_passed() {
        let squares = ["f5", "d6", "c3"].map(|square| square.parse().unwrap());
        let game = Game::from_moves(Position::START, squares).unwrap();
        let frames = Frame::all_of(&game);
        let names: Vec<_> = frames.iter().map(|frame| frame.opening).collect();
        assert_eq!(names, [None, None, Some("Perpendicular"), Some("Perpendicular")]);
        assert_eq!(frames.last(), Some(&Frame::last_of(&game)));
        assert_eq!(frames[0].flips[&squares[0]].to_string(), "e5");
    }
}
