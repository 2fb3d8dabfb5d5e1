//! The portable kernel's board in a 128-bit vector: NEON, WebAssembly's simd128 or SSE2.
//!
//! These cannot shift each lane by its own amount. So one lane holds the board and the other holds it upside down,
//! and a step towards higher squares covers a direction and its mirror image at once.

use bytemuck::cast;
use wide::{i8x16, u64x2};

use super::{
    lines::RAYS,
    scalar::{RUN_SQUARES, Scalar},
};
use crate::{Bitboard, Board, Square};

/// A square and what is seen from it, in both lanes.
struct Outlook {
    square: u64x2,
    rising: [u64x2; 4],
    leftwards: u64x2,
}

static OUTLOOKS: [Outlook; 64] = {
    const fn outlook(square: usize) -> Outlook {
        let (upright, mirrored) = (&RAYS[square], &RAYS[square ^ 0b11_1000]);
        let mut rising = [u64x2::from_array([0; 2]); 4];
        let mut axis = 0;
        while axis < 4 {
            rising[axis] = u64x2::from_array([upright.rising[axis], mirrored.rising[axis]]);
            axis += 1;
        }
        Outlook {
            square: u64x2::from_array([1 << square, 1 << (square ^ 0b11_1000)]),
            rising,
            leftwards: u64x2::from_array([upright.falling[0], mirrored.falling[0]]),
        }
    }
    let mut outlooks = [const { outlook(0) }; 64];
    let mut square = 0;
    while square < 64 {
        outlooks[square] = outlook(square);
        square += 1;
    }
    outlooks
};

impl Scalar {
    /// The discs that a legal move turns, and the replies that it leaves. It is for the engine in this workspace,
    /// and is no promise.
    #[doc(hidden)]
    #[inline(always)]
    pub fn flips_and_replies(self, board: Board, square: Square) -> (Bitboard, Bitboard) {
        let mirrored = |Bitboard(discs)| u64x2::from_array([discs, discs.swap_bytes()]);
        let (mover, opponent) = (mirrored(board.mover), mirrored(board.opponent));
        let flips = flips(mover, opponent, square);
        let reach = reach(opponent ^ flips, mover ^ flips ^ OUTLOOKS[square.index()].square);
        (Bitboard(flips.to_array()[0]), reach & (board.empties() ^ square.bitboard()))
    }
}

/// The mover's legal squares, and some occupied ones.
#[inline(always)]
fn reach(mover: u64x2, opponent: u64x2) -> Bitboard {
    let inner = opponent & u64x2::splat(RUN_SQUARES[0]);
    // Along a row, a carry runs through the opponent's discs.
    let rightwards = inner + (inner & (mover << 1u32));
    let [upright, mirrored] = (rightwards
        | past_runs(mover, inner, 1, |discs, by| discs >> by)
        | past_runs(mover, inner, 7, |discs, by| discs << by)
        | past_runs(mover, opponent, 8, |discs, by| discs << by)
        | past_runs(mover, inner, 9, |discs, by| discs << by))
    .to_array();
    Bitboard(upright | mirrored.swap_bytes())
}

#[inline(always)]
fn flips(mover: u64x2, opponent: u64x2, square: Square) -> u64x2 {
    let Outlook { rising, leftwards, .. } = &OUTLOOKS[square.index()];
    // Smear the mover's first disc along the row. A gap in the run would be a higher bit than any of the mover's.
    let own = mover & *leftwards;
    let beyond = [1u32, 2, 4].into_iter().fold(own, |discs, by| discs | (discs >> by));
    let run = !beyond & *leftwards;
    let mut flips = run & cast::<_, u64x2>(cast::<_, i8x16>(own).simd_gt(cast::<_, i8x16>(!opponent & run)));
    for &ray in rising {
        let stops = !opponent & ray;
        let below = (stops & mover & (u64x2::splat(0) - stops)) - u64x2::splat(1);
        // Without a disc to close the run, that was all ones, and this makes it zero.
        flips |= ray & (below + (below >> 63u32));
    }
    let mut other: [u8; 16] = cast(flips);
    other.reverse();
    flips | cast::<_, u64x2>(other)
}

/// The squares just past the runs of `through` that begin next to `from`.
#[inline(always)]
fn past_runs(from: u64x2, through: u64x2, step: u32, shift: impl Fn(u64x2, u32) -> u64x2) -> u64x2 {
    let pairs = through & shift(through, step);
    let mut runs = through & shift(from, step);
    runs |= through & shift(runs, step);
    runs |= pairs & shift(runs, 2 * step);
    runs |= pairs & shift(runs, 2 * step);
    shift(runs, step)
}
