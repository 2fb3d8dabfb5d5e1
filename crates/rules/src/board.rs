use crate::{Bitboard, Square, Symmetry};

/// The discs as the side to move sees them, without colours. The two sets must not overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board {
    /// The discs of the side to move.
    pub mover: Bitboard,
    /// The discs of the other side.
    pub opponent: Bitboard,
}

impl Board {
    /// The standard start, as Black sees it.
    pub const START: Board =
        Board { mover: Bitboard(0x0000_0008_1000_0000), opponent: Bitboard(0x0000_0010_0800_0000) };

    /// The squares without a disc.
    #[inline(always)]
    pub const fn empties(self) -> Bitboard {
        Bitboard(!(self.mover.0 | self.opponent.0))
    }

    /// The board as the opponent sees it after a move on `square` that turns `flips`.
    #[inline(always)]
    #[must_use]
    pub const fn after(self, square: Square, flips: Bitboard) -> Board {
        Board {
            mover: Bitboard(self.opponent.0 ^ flips.0),
            opponent: Bitboard(self.mover.0 ^ flips.0 ^ square.bitboard().0),
        }
    }

    /// The same discs with the other side to move.
    #[inline(always)]
    #[must_use]
    pub const fn pass(self) -> Board {
        Board { mover: self.opponent, opponent: self.mover }
    }

    /// The mover's margin if the game ended here, with the empty squares going to the winner.
    #[inline(always)]
    pub const fn final_score(self) -> i32 {
        let margin = self.mover.count() as i32 - self.opponent.count() as i32;
        margin + margin.signum() * self.empties().count() as i32
    }

    /// The board turned or mirrored.
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> Board {
        Board { mover: symmetry.bitboard(self.mover), opponent: symmetry.bitboard(self.opponent) }
    }

    /// The one image that stands for all eight of this board, and the symmetry that leads to it.
    pub fn canonical(self) -> (Board, Symmetry) {
        Symmetry::ALL
            .into_iter()
            .map(|symmetry| (self.transformed(symmetry), symmetry))
            .fold((self, Symmetry::Identity), |least, image| if image.0 < least.0 { image } else { least })
    }
}
