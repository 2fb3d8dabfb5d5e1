//! A board's moves by the best kernel of this processor, for callers that hold none.

use crate::{
    Bitboard, Board, Square,
    kernel::{InstructionSet, Kernel},
    with_kernel,
};

impl Board {
    /// The mover's legal squares. A search should ask its [`Kernel`] instead.
    pub fn moves(self) -> Bitboard {
        with_kernel!(InstructionSet::detect(), |kernel| kernel.moves(self))
    }

    /// The discs that a move on this empty square turns. A search should ask its [`Kernel`] instead.
    pub fn flips(self, square: Square) -> Bitboard {
        with_kernel!(InstructionSet::detect(), |kernel| kernel.flips(self, square))
    }

    /// The board as the opponent sees it after a move on `square`, which the caller knows to be legal.
    #[must_use]
    pub fn play_unchecked(self, square: Square) -> Board {
        self.after(square, self.flips(square))
    }
}
