//! The survey for AVX2, four moves at a time.

#![allow(unsafe_code, clippy::wildcard_imports)]

use std::{arch::x86_64::*, ops::Not};

use bytemuck::cast;
use outflank_rules::{Bitboard, Board, Square, kernel::Avx2};

use super::{
    lanes::{BITS_IN_NIBBLE, Lanes, legal_moves, operators},
    prices::{Keys, Prices, REPLY, SURVEY_SIZE, Survey},
};

const LANES: usize = 4;

#[inline(always)]
pub(super) fn survey(
    kernel: Avx2,
    survey: &mut Survey,
    board: Board,
    moves: Bitboard,
    prices: Prices,
) -> Keys {
    let (mut keys, mut untried) = (Four::new(kernel, [u64::MAX; LANES]), moves.0);
    let mut pass = 0;
    while untried != 0 {
        let played = Four::first_squares(kernel, untried);
        let mut by_axis = [played.0; LANES];
        for flips in &mut by_axis {
            *flips = kernel.flips_by_axis(board, Square::wrapping(untried.trailing_zeros()));
            untried &= untried.wrapping_sub(1);
        }
        let (changes, all) = (Four::unions(kernel, by_axis) | played, |bits| played.all(bits));
        let replies = legal_moves(all(board.opponent.0) & !changes, all(board.mover.0) | changes);
        survey.changes.as_chunks_mut::<LANES>().0[pass % (SURVEY_SIZE / LANES)] = cast(changes.0);
        survey.replies.as_chunks_mut::<LANES>().0[pass % (SURVEY_SIZE / LANES)] = cast(replies.0);

        let mut key = Four::new(kernel, [0, 1, 2, 3]) + all((pass * LANES) as u64);
        for (liked, price) in prices.0 {
            key = key + ((played & all(liked.0)).is_zero() & all(price.into()));
        }
        keys = keys << all(16) | played.is_zero() & all(0xffff) | (key + replies.price_as_replies());
        pass += 1;
    }
    cast(keys.0)
}

/// Four 64-bit numbers, with the kernel that proves that the processor can work on them.
#[derive(Clone, Copy)]
struct Four(__m256i, Avx2);

operators! {
    Four, [],
    Add: add = _mm256_add_epi64;
    Sub: sub = _mm256_sub_epi64;
    BitAnd: bitand = _mm256_and_si256;
    BitOr: bitor = _mm256_or_si256;
    BitXor: bitxor = _mm256_xor_si256;
    Shl: shl = _mm256_sllv_epi64;
    Shr: shr = _mm256_srlv_epi64;
}

impl Not for Four {
    type Output = Four;

    #[inline(always)]
    fn not(self) -> Four {
        self ^ self.all(u64::MAX)
    }
}

impl Lanes for Four {
    #[inline(always)]
    fn all(self, bits: u64) -> Four {
        // SAFETY: an `Avx2` exists only where AVX2 was detected.
        Four(unsafe { _mm256_set1_epi64x(bits as i64) }, self.1)
    }
}

impl Four {
    #[inline(always)]
    fn new(kernel: Avx2, lanes: [u64; LANES]) -> Four {
        Four(cast(lanes), kernel)
    }

    /// The first four squares of a set, one in each lane. Lanes that are left over are zero.
    #[inline(always)]
    fn first_squares(kernel: Avx2, set: u64) -> Four {
        let zero = Four::new(kernel, [0; LANES]);
        let mut rest = zero.all(set);
        for dropping in [[0, 1, 1, 1], [0, 0, 1, 1], [0, 0, 0, 1]] {
            rest = rest & (rest - Four::new(kernel, dropping));
        }
        rest & (zero - rest)
    }

    /// The union of each vector's lanes.
    #[inline(always)]
    fn unions(kernel: Avx2, [a, b, c, d]: [__m256i; LANES]) -> Four {
        // SAFETY: as for `all`.
        unsafe {
            let first = _mm256_or_si256(_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b));
            let second = _mm256_or_si256(_mm256_unpacklo_epi64(c, d), _mm256_unpackhi_epi64(c, d));
            let crossed = _mm256_permute2x128_si256::<0x21>(first, second);
            Four(_mm256_or_si256(crossed, _mm256_blend_epi32::<0xf0>(first, second)), kernel)
        }
    }

    /// All ones in the lanes that are zero.
    #[inline(always)]
    fn is_zero(self) -> Four {
        // SAFETY: as for `all`.
        Four(unsafe { _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()) }, self.1)
    }

    #[inline(always)]
    fn price_as_replies(self) -> Four {
        let in_nibble: __m256i = cast([BITS_IN_NIBBLE; 2]);
        let (nibbles, left_corners) = (self.all(0x0f0f_0f0f_0f0f_0f0f), self.all(1 << 56 | 1));
        let corners = (self & left_corners) + (self >> self.all(7) & left_corners);
        // SAFETY: as for `all`.
        let count = unsafe {
            let low = Four(_mm256_shuffle_epi8(in_nibble, (self & nibbles).0), self.1);
            let high = Four(_mm256_shuffle_epi8(in_nibble, (self >> self.all(4) & nibbles).0), self.1);
            Four(_mm256_sad_epu8((low + high + corners).0, _mm256_setzero_si256()), self.1)
        };
        count << self.all(REPLY.ilog2().into())
    }
}
