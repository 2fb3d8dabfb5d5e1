//! The scalar kernel's steps with the four axes in the four lanes of an AVX2 vector.

#![allow(unsafe_code, clippy::wildcard_imports)]

use std::arch::x86_64::*;

use super::{
    lines::{RAYS, STEPS},
    scalar::RUN_SQUARES,
    x86::Avx2,
};
use crate::{Bitboard, Board, Square};

#[expect(clippy::unused_self, reason = "the kernel is the proof that AVX2 is there")]
impl Avx2 {
    /// The squares just past the opponent's runs that begin next to the mover's discs.
    #[inline(always)]
    pub(super) fn reach_by_axis(self, board: Board) -> __m256i {
        let (mover, opponent) = (self.splat(board.mover), self.splat(board.opponent));
        // SAFETY: an `Avx2` exists only where AVX2 was detected.
        unsafe {
            let step = self.lanes(STEPS.map(u64::from));
            let double = _mm256_add_epi64(step, step);
            let through = _mm256_and_si256(opponent, self.lanes(RUN_SQUARES));
            macro_rules! past_runs {
                ($shift:ident) => {{
                    let pairs = _mm256_and_si256(through, $shift(through, step));
                    let mut runs = _mm256_and_si256(through, $shift(mover, step));
                    runs = _mm256_or_si256(runs, _mm256_and_si256(through, $shift(runs, step)));
                    runs = _mm256_or_si256(runs, _mm256_and_si256(pairs, $shift(runs, double)));
                    runs = _mm256_or_si256(runs, _mm256_and_si256(pairs, $shift(runs, double)));
                    $shift(runs, step)
                }};
            }
            _mm256_or_si256(past_runs!(_mm256_sllv_epi64), past_runs!(_mm256_srlv_epi64))
        }
    }

    /// The discs that a move turns on each axis. It is for the engine in this workspace, and is no promise.
    #[doc(hidden)]
    #[inline(always)]
    pub fn flips_by_axis(self, board: Board, square: Square) -> __m256i {
        let (mover, opponent) = (self.splat(board.mover), self.splat(board.opponent));
        let rays = &RAYS[square.index()];
        let (rising, falling) = (self.lanes(rays.rising), self.lanes(rays.falling));
        // SAFETY: as above.
        unsafe {
            let zero = _mm256_setzero_si256();
            let stops = _mm256_andnot_si256(opponent, rising);
            let anchor = _mm256_and_si256(_mm256_and_si256(stops, mover), _mm256_sub_epi64(zero, stops));
            let below = _mm256_add_epi64(anchor, _mm256_set1_epi64x(-1));
            let up = _mm256_andnot_si256(_mm256_cmpeq_epi64(anchor, zero), _mm256_and_si256(below, rising));

            // AVX2 cannot count leading zeros, so smear the mover's first disc down its ray instead.
            let (step, own) = (self.lanes(STEPS.map(u64::from)), _mm256_and_si256(mover, falling));
            let mut beyond = _mm256_or_si256(own, _mm256_srlv_epi64(own, step));
            beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, _mm256_slli_epi64(step, 1)));
            beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, _mm256_slli_epi64(step, 2)));
            let run = _mm256_andnot_si256(beyond, falling);
            // A gap in the run would be a higher bit than any of the mover's.
            let is_closed = _mm256_cmpgt_epi64(own, _mm256_andnot_si256(opponent, run));
            _mm256_or_si256(up, _mm256_and_si256(is_closed, run))
        }
    }

    #[inline(always)]
    pub(super) fn splat(self, discs: Bitboard) -> __m256i {
        self.lanes([discs.0; 4])
    }

    #[inline(always)]
    pub(super) fn lanes(self, [a, b, c, d]: [u64; 4]) -> __m256i {
        // SAFETY: as above.
        unsafe { _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64) }
    }

    #[inline(always)]
    pub(super) fn union(self, lanes: __m256i) -> Bitboard {
        // SAFETY: as above.
        unsafe {
            let pair = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
            Bitboard(_mm_cvtsi128_si64(_mm_or_si128(pair, _mm_unpackhi_epi64(pair, pair))) as u64)
        }
    }
}
