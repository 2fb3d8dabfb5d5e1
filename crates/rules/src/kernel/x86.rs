//! The kernels for x86-64, and how they are detected.

#![allow(unsafe_code, clippy::wildcard_imports)]

use std::{arch::x86_64::*, sync::LazyLock};

use super::{lines::RAYS, operations::Kernel};
use crate::{Bitboard, Board, Square};

/// The kernel for processors with AVX2 and BMI2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx2 {
    /// The released `InstructionSet` cannot gain a variant, so the kernel between this one and `Avx512` rides here.
    pub(super) with_avx512_base: bool,
}

/// The kernel for processors that also have the first AVX-512 sets: F, VL, BW, CD and DQ. It is for the engine in
/// this workspace, and is no promise.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx512Base(());

/// The kernel for processors that also have AVX-512 with VBMI2, VNNI and VPOPCNTDQ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx512(Avx512Base);

macro_rules! has_features {
    ($($feature:tt),*) => {{
        static FOUND: LazyLock<bool> = LazyLock::new(|| $(is_x86_feature_detected!($feature))&&*);
        *FOUND
    }};
}

impl Avx2 {
    const PLAIN: Avx2 = Avx2 { with_avx512_base: false };

    #[inline]
    pub(super) fn detect() -> Option<Avx2> {
        has_features!("avx2", "bmi1", "bmi2", "fma", "lzcnt", "popcnt").then_some(Avx2::PLAIN)
    }

    /// With the first AVX-512 sets, if the processor has them.
    #[inline]
    pub(super) fn widened(self) -> Avx2 {
        let found = has_features!("avx512f", "avx512vl", "avx512bw", "avx512cd", "avx512dq");
        Avx2 { with_avx512_base: self.with_avx512_base || found }
    }

    /// The wider kernel that a search should run in this one's place.
    #[doc(hidden)]
    #[inline]
    pub fn avx512_base(self) -> Option<Avx512Base> {
        self.with_avx512_base.then_some(Avx512Base(()))
    }
}

impl Avx512Base {
    #[inline(always)]
    pub const fn avx2(self) -> Avx2 {
        Avx2::PLAIN
    }
}

impl Avx512 {
    #[inline]
    pub(super) fn detect(base: Avx512Base) -> Option<Avx512> {
        has_features!("avx512vbmi2", "avx512vnni", "avx512vpopcntdq").then_some(Avx512(base))
    }

    /// The AVX2 kernel, which every such processor can run too.
    #[inline(always)]
    pub const fn avx2(self) -> Avx2 {
        self.0.avx2()
    }

    #[doc(hidden)]
    #[inline(always)]
    pub const fn base(self) -> Avx512Base {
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
        self.union(self.reach_by_axis(board)) & board.empties()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> Bitboard {
        self.union(self.flips_by_axis(board, square))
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
        self.0.moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> Bitboard {
        self.0.flips(board, square)
    }
}

impl Kernel for Avx512Base {
    #[inline(always)]
    fn scope<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,fma,lzcnt,popcnt")]
        #[target_feature(enable = "avx512f,avx512vl,avx512bw,avx512cd,avx512dq")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: an `Avx512Base` exists only where these features were detected.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> Bitboard {
        // The compiler fuses the AVX2 steps into three-input logic by itself.
        self.avx2().moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> Bitboard {
        let rays = &RAYS[square.index()];
        let (rising, falling) = (self.avx2().lanes(rays.rising), self.avx2().lanes(rays.falling));
        let (mover, opponent) = (self.avx2().splat(board.mover), self.avx2().splat(board.opponent));
        // SAFETY: an `Avx512Base` exists only where AVX-512 F, VL and CD were detected.
        self.avx2().union(unsafe {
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
