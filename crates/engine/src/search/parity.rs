//! Ordering the last moves by the parity of their quadrants.

use std::hint::select_unpredictable;

use outflank_rules::{Bitboard, Board, Square};

/// The quadrants that hold an odd number of empty squares. The mover tends to get the last move there.
#[derive(Clone, Copy)]
pub(crate) struct OddQuadrants(pub(super) Bitboard);

impl OddQuadrants {
    #[inline(always)]
    pub(super) fn of(board: Board) -> OddQuadrants {
        let mut odd = 0;
        for quadrant in Bitboard::QUADRANTS {
            odd |= quadrant.0 * u64::from((board.empties() & quadrant).count() % 2);
        }
        OddQuadrants(Bitboard(odd))
    }

    #[inline(always)]
    pub(super) fn after(self, square: Square) -> OddQuadrants {
        OddQuadrants(self.0 ^ Bitboard(Bitboard::QUADRANTS[0].0 << (square.index() & 0o44)))
    }
}

/// The empty squares, those in odd quadrants first.
#[inline(always)]
pub(super) fn by_parity(mut empties: Bitboard, odd: OddQuadrants) -> [Square; 3] {
    std::array::from_fn(|_| {
        let choice = select_unpredictable(empties.intersects(odd.0), empties & odd.0, empties);
        let square = Square::wrapping(choice.0.trailing_zeros());
        empties ^= square.bitboard();
        square
    })
}
