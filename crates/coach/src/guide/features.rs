//! The guide's terms, defined on the board.

use outflank_rules::{Bitboard, Color, Position, Square};

use crate::reason::regions;

/// Whether a move is legal, and none of the discs that it turns will touch an empty square.
pub(super) fn is_quiet(position: Position, square: Square) -> bool {
    let flips = position.flips(square);
    !flips.is_empty() && !flips.neighbors().intersects(position.empties() & !square.bitboard())
}

/// The empty squares that are joined to this one, side by side or corner to corner.
pub fn region(position: Position, square: Square) -> Bitboard {
    regions(position.empties()).into_iter().find(|region| region.contains(square)).unwrap_or_default()
}

/// The squares that `color` could play if it were its turn.
pub(super) fn moves_of(position: Position, color: Color) -> Bitboard {
    position.with_side(color).legal_moves()
}

/// Each legal square, and the position after it with the opponent to move or to pass.
pub(super) fn successors(position: Position) -> impl Iterator<Item = (Square, Position)> {
    position.legal_moves().iter().filter_map(move |square| Some((square, position.play(square).ok()?)))
}

/// Whether `color` can get a corner within so many moves of its own, whatever the opponent does.
pub(super) fn wins_corner(position: Position, color: Color, corner: Square, moves: u32) -> bool {
    if let Some(owner) = position.disc_at(corner) {
        return owner == color;
    }
    let position = position.after_forced_pass();
    if moves == 0 || position.is_over() {
        false
    } else if position.side() == color {
        successors(position).any(|(_, next)| wins_corner(next, color, corner, moves - 1))
    } else {
        successors(position).all(|(_, next)| wins_corner(next, color, corner, moves))
    }
}
