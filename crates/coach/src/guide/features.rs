//! The guide's terms, defined on the board.

use outflank_rules::{Bitboard, Position, Square};

use crate::reason::{
    regions,
    shape::{after, loud_discs, options},
};

/// A hole has discs on at least so many of its eight sides.
const HOLE_SIDES: u32 = 6;

/// Whether a move is legal, and none of the discs that it turns will touch an empty square.
pub(super) fn is_quiet(position: Position, square: Square) -> bool {
    position.legal_moves().contains(square) && loud_discs(position, square).is_empty()
}

/// Whether a move lets the opponent into a corner that was closed to it.
pub(super) fn offers_corner(position: Position, square: Square) -> bool {
    let closed = Bitboard::CORNERS & !options(position, !position.side());
    options(after(position, square), !position.side()).intersects(closed)
}

pub(super) fn is_hole(position: Position, square: Square) -> bool {
    position.empties().contains(square)
        && (square.bitboard().neighbors() & !position.empties()).count() >= HOLE_SIDES
}

/// The empty squares that are joined to this one, side by side or corner to corner.
pub fn region(position: Position, square: Square) -> Bitboard {
    regions(position.empties()).into_iter().find(|region| region.contains(square)).unwrap_or_default()
}

/// Each legal square, and the position after it with the opponent to move or to pass.
pub(super) fn successors(position: Position) -> impl Iterator<Item = (Square, Position)> {
    position.legal_moves().iter().filter_map(move |square| Some((square, position.play(square).ok()?)))
}
