//! Ordering moves by their squares alone, and above all by the parity of their quadrants.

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

    /// The last four empty squares: odd quadrants first, and pairs side by side.
    #[inline(always)]
    pub(super) fn order_four(self, mut squares: Bitboard) -> [Square; 4] {
        let first = take_first_of(prefer(squares, self.0), &mut squares);
        let second = take_first_of(prefer(squares, self.after(first).0), &mut squares);
        let third = take_first_of(squares, &mut squares);
        [first, second, third, Square::wrapping(squares.0.trailing_zeros())]
    }

    /// Takes a square out of a set that is not empty: the safest of the [`holes`], or else of an odd quadrant.
    #[inline(always)]
    pub(super) fn take_promising(self, squares: &mut Bitboard, holes: Bitboard) -> Square {
        take_first_of(safest(prefer(prefer(*squares, holes), self.0)), squares)
    }
}

/// Among the empty squares, those that have no empty neighbour.
#[inline(always)]
pub(super) fn holes(board: Board) -> Bitboard {
    !board.empties().neighbors()
}

/// The corners among the squares; failing those, the ones that touch no corner.
#[inline(always)]
pub(super) fn safest(squares: Bitboard) -> Bitboard {
    prefer(prefer(squares, !(Bitboard::X_SQUARES | Bitboard::C_SQUARES)), Bitboard::CORNERS)
}

/// The squares that are `liked`, or all of them if none is.
#[inline(always)]
fn prefer(squares: Bitboard, liked: Bitboard) -> Bitboard {
    select_unpredictable(squares.intersects(liked), squares & liked, squares)
}

#[inline(always)]
fn take_first_of(choice: Bitboard, squares: &mut Bitboard) -> Square {
    squares.0 ^= choice.0 & choice.0.wrapping_neg();
    Square::wrapping(choice.0.trailing_zeros())
}
