use super::crowded;
use crate::{Bitboard, Board, Square};

/// The innermost operations of a search. Holding a kernel proves that the processor can run it.
pub trait Kernel: Copy + Send + Sync + 'static {
    /// Runs `work` in a function compiled for this instruction set.
    ///
    /// Only code that is inlined there benefits: mark the closure and what it calls `#[inline(always)]`, and
    /// wrap the body of each recursive function in a scope of its own.
    fn scope<R>(self, work: impl FnOnce() -> R) -> R;

    /// The mover's legal squares.
    fn moves(self, board: Board) -> Bitboard;

    /// The discs that a move on this empty square turns.
    fn flips(self, board: Board, square: Square) -> Bitboard;

    /// The board after a legal move.
    #[inline(always)]
    fn play(self, board: Board, square: Square) -> Board {
        board.after(square, self.flips(board, square))
    }

    /// How many discs the mover, and how many the opponent, would turn on the board's only empty square.
    #[inline(always)]
    fn last_flip_counts(self, mover: Bitboard, square: Square) -> (u32, u32) {
        crowded::last_flip_counts(mover, square)
    }
}
