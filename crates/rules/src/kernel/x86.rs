//! The scalar kernel's steps with the four axes in the four lanes of a vector.

#![allow(unsafe_code, clippy::wildcard_imports)]

use std::{arch::x86_64::*, sync::LazyLock};

use super::{
    lines::{RAYS, STEPS},
    operations::Kernel,
    scalar::RUN_SQUARES,
};
use crate::{Bitboard, Board, Square};

/// The kernel for processors with AVX2 and BMI2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx2(());

/// The kernel for processors that also have AVX-512 with VBMI2, VNNI and VPOPCNTDQ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx512(Avx2);

macro_rules! has_features {
    ($($feature:tt),*) => {{
        static FOUND: LazyLock<bool> = LazyLock::new(|| $(is_x86_feature_detected!($feature))&&*);
        *FOUND
    }};
}

impl Avx2 {
    #[inline]
    pub(super) fn detect() -> Option<Avx2> {
        has_features!("avx2", "bmi1", "bmi2", "fma", "lzcnt", "popcnt").then_some(Avx2(()))
    }
}

impl Avx512 {
    #[inline]
    pub(super) fn detect(avx2: Avx2) -> Option<Avx512> {
        has_features!(
            "avx512f",
            "avx512vl",
            "avx512bw",
            "avx512cd",
            "avx512dq",
            "avx512vbmi2",
            "avx512vnni",
            "avx512vpopcntdq"
        )
        .then_some(Avx512(avx2))
    }

    /// The AVX2 kernel, which every such processor can run too.
    #[inline(always)]
    pub const fn avx2(self) -> Avx2 {
        self.0
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn scope<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,fma,lzcnt,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: an `Avx2` exists only where these features were detected.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> Bitboard {
        // SAFETY: an `Avx2` exists only where AVX2 was detected.
        let reached = unsafe {
            let step = self.lanes(STEPS.map(u64::from));
            let double = _mm256_add_epi64(step, step);
            let mover = self.broadcast(board.mover);
            let through = _mm256_and_si256(self.broadcast(board.opponent), self.lanes(RUN_SQUARES));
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
        };
        self.union(reached) & board.empties()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> Bitboard {
        let rays = &RAYS[square.index()];
        let (rising, falling) = (self.lanes(rays.rising), self.lanes(rays.falling));
        let (mover, opponent) = (self.broadcast(board.mover), self.broadcast(board.opponent));
        // SAFETY: an `Avx2` exists only where AVX2 was detected.
        self.union(unsafe {
            let zero = _mm256_setzero_si256();
            let stops = _mm256_andnot_si256(opponent, rising);
            let anchor = _mm256_and_si256(_mm256_and_si256(stops, mover), _mm256_sub_epi64(zero, stops));
            let below = _mm256_add_epi64(anchor, _mm256_set1_epi64x(-1));
            let up = _mm256_andnot_si256(_mm256_cmpeq_epi64(anchor, zero), _mm256_and_si256(below, rising));

            // AVX2 cannot count leading zeros, so smear the first stop down its ray instead.
            let step = self.lanes(STEPS.map(u64::from));
            let mut blocked = _mm256_andnot_si256(opponent, falling);
            blocked = _mm256_or_si256(blocked, _mm256_srlv_epi64(blocked, step));
            blocked = _mm256_or_si256(blocked, _mm256_srlv_epi64(blocked, _mm256_slli_epi64(step, 1)));
            blocked = _mm256_or_si256(blocked, _mm256_srlv_epi64(blocked, _mm256_slli_epi64(step, 2)));
            let run = _mm256_andnot_si256(blocked, falling);
            let anchor = _mm256_and_si256(_mm256_srlv_epi64(run, step), _mm256_and_si256(mover, falling));
            _mm256_or_si256(up, _mm256_andnot_si256(_mm256_cmpeq_epi64(anchor, zero), run))
        })
    }
}

impl Kernel for Avx512 {
    #[inline(always)]
    fn scope<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,fma,lzcnt,popcnt")]
        #[target_feature(
            enable = "avx512f,avx512vl,avx512bw,avx512cd,avx512dq,avx512vbmi2,avx512vnni,avx512vpopcntdq"
        )]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: an `Avx512` exists only where these features were detected.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> Bitboard {
        // The compiler fuses the AVX2 steps into three-input logic by itself.
        self.0.moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> Bitboard {
        let rays = &RAYS[square.index()];
        let (rising, falling) = (self.0.lanes(rays.rising), self.0.lanes(rays.falling));
        let (mover, opponent) = (self.0.broadcast(board.mover), self.0.broadcast(board.opponent));
        // SAFETY: an `Avx512` exists only where AVX-512 F, VL and CD were detected.
        self.0.union(unsafe {
            let zero = _mm256_setzero_si256();
            let stops = _mm256_andnot_si256(opponent, rising);
            let anchor = _mm256_and_si256(_mm256_and_si256(stops, mover), _mm256_sub_epi64(zero, stops));
            // A ray's anchor is never bit 0, so the signed maximum only turns "no anchor" into "no flips".
            let below = _mm256_max_epi64(_mm256_add_epi64(anchor, _mm256_set1_epi64x(-1)), zero);

            let gap = _mm256_lzcnt_epi64(_mm256_andnot_si256(opponent, falling));
            let anchor = _mm256_and_si256(_mm256_srlv_epi64(_mm256_set1_epi64x(i64::MIN), gap), mover);
            let above = _mm256_xor_si256(_mm256_sub_epi64(zero, anchor), anchor);
            _mm256_or_si256(_mm256_and_si256(below, rising), _mm256_and_si256(above, falling))
        })
    }
}

#[expect(clippy::unused_self, reason = "the kernel is the proof that AVX2 is there")]
impl Avx2 {
    #[inline(always)]
    fn lanes(self, [a, b, c, d]: [u64; 4]) -> __m256i {
        // SAFETY: an `Avx2` exists only where AVX2 was detected.
        unsafe { _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64) }
    }

    #[inline(always)]
    fn broadcast(self, bits: Bitboard) -> __m256i {
        self.lanes([bits.0; 4])
    }

    #[inline(always)]
    fn union(self, lanes: __m256i) -> Bitboard {
        // SAFETY: an `Avx2` exists only where AVX2 was detected.
        unsafe {
            let pair = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
            Bitboard(_mm_cvtsi128_si64(_mm_or_si128(pair, _mm_unpackhi_epi64(pair, pair))) as u64)
        }
    }
}
