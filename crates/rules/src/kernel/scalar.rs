use super::{
    lines::{RAYS, STEPS},
    operations::Kernel,
};
use crate::{Bitboard, Board, Square};

/// For each axis of [`STEPS`], the squares that can lie inside a run without it wrapping round the board.
pub(super) const RUN_SQUARES: [u64; 4] =
    [0x7e7e_7e7e_7e7e_7e7e, u64::MAX, 0x7e7e_7e7e_7e7e_7e7e, 0x7e7e_7e7e_7e7e_7e7e];

/// The portable kernel, which the others are tested against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scalar;

impl Kernel for Scalar {
    #[inline]
    fn scope<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn moves(self, board: Board) -> Bitboard {
        let mut moves = 0;
        for axis in 0..4 {
            let (step, through) = (STEPS[axis], board.opponent.0 & RUN_SQUARES[axis]);
            moves |= past_runs(board.mover.0, through, step, |bits, by| bits << by);
            moves |= past_runs(board.mover.0, through, step, |bits, by| bits >> by);
        }
        Bitboard(moves) & board.empties()
    }

    #[inline(always)]
    fn flips(self, Board { mover, opponent }: Board, square: Square) -> Bitboard {
        let rays = &RAYS[square.index()];
        let mut flips = 0;
        for axis in 0..4 {
            // On each ray, the first square that is not the opponent's must be the mover's.
            let stops = rays.rising[axis] & !opponent.0;
            let anchor = stops & stops.wrapping_neg() & mover.0;
            flips |= anchor.saturating_sub(1) & rays.rising[axis];

            let stops = rays.falling[axis] & !opponent.0;
            let anchor = (1 << (stops | 1).ilog2()) & stops & mover.0;
            flips |= (anchor.wrapping_neg() << 1) & rays.falling[axis];
        }
        Bitboard(flips)
    }
}

/// The squares just past the runs of `through` that begin next to `from`. A run is at most six long.
#[inline(always)]
fn past_runs(from: u64, through: u64, step: u32, shift: impl Fn(u64, u32) -> u64) -> u64 {
    let pairs = through & shift(through, step);
    let mut runs = through & shift(from, step);
    runs |= through & shift(runs, step);
    runs |= pairs & shift(runs, 2 * step);
    runs |= pairs & shift(runs, 2 * step);
    shift(runs, step)
}
