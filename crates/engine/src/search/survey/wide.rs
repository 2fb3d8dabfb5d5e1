//! The two steps that later AVX-512 sets do in one instruction, and the first sets in several.

#![allow(unsafe_code, clippy::wildcard_imports)]

use std::arch::x86_64::*;

use bytemuck::cast;
use outflank_rules::{
    Bitboard,
    kernel::{Avx512, Avx512Base},
};

use super::lanes::BITS_IN_NIBBLE;

/// A kernel with eight lanes.
///
/// # Safety
/// Its values must exist only where AVX-512 F, VL, BW, CD and DQ were detected.
pub(crate) unsafe trait Wide: Copy {
    /// The bits that are set in each 64-bit lane.
    fn count(self, lanes: __m512i) -> __m512i;

    /// The indices of the first eight squares of a set and of the next eight, in the low bytes. The rest are zero.
    fn indices(self, set: Bitboard) -> [__m128i; 2];
}

// SAFETY: an `Avx512` is made only from an `Avx512Base`.
unsafe impl Wide for Avx512 {
    #[inline(always)]
    fn count(self, lanes: __m512i) -> __m512i {
        // SAFETY: an `Avx512` exists only where VPOPCNTDQ was detected.
        unsafe { _mm512_popcnt_epi64(lanes) }
    }

    #[inline(always)]
    fn indices(self, set: Bitboard) -> [__m128i; 2] {
        const INDICES: [u8; 64] = {
            let (mut indices, mut index) = ([0; 64], 0);
            while index < 64 {
                indices[index] = index as u8;
                index += 1;
            }
            indices
        };
        // SAFETY: an `Avx512` exists only where VBMI2 was detected.
        unsafe {
            let packed = _mm512_castsi512_si128(_mm512_maskz_compress_epi8(set.0, cast(INDICES)));
            [packed, _mm_unpackhi_epi64(packed, packed)]
        }
    }
}

// SAFETY: an `Avx512Base` is made only by detecting those sets.
unsafe impl Wide for Avx512Base {
    #[inline(always)]
    fn count(self, lanes: __m512i) -> __m512i {
        // SAFETY: an `Avx512Base` exists only where AVX-512 F and BW were detected.
        unsafe {
            let (table, nibble) = (cast([BITS_IN_NIBBLE; 4]), _mm512_set1_epi8(15));
            let low = _mm512_shuffle_epi8(table, _mm512_and_si512(lanes, nibble));
            let high = _mm512_shuffle_epi8(table, _mm512_and_si512(_mm512_srli_epi64(lanes, 4), nibble));
            _mm512_sad_epu8(_mm512_add_epi8(low, high), _mm512_setzero_si512())
        }
    }

    #[inline(always)]
    fn indices(self, set: Bitboard) -> [__m128i; 2] {
        /// For each bit of an index, the squares that have it.
        const PLANES: [u64; 6] = [
            0xaaaa_aaaa_aaaa_aaaa,
            0xcccc_cccc_cccc_cccc,
            0xf0f0_f0f0_f0f0_f0f0,
            0xff00_ff00_ff00_ff00,
            0xffff_0000_ffff_0000,
            0xffff_ffff_0000_0000,
        ];
        // SAFETY: an `Avx512Base` exists only where BMI2 and AVX-512 VL and BW were detected.
        unsafe {
            let mut packed = _mm_setzero_si128();
            for (bit, plane) in PLANES.into_iter().enumerate() {
                let having = _pext_u64(plane, set.0) as u16;
                packed = _mm_or_si128(packed, _mm_maskz_mov_epi8(having, _mm_set1_epi8(1 << bit)));
            }
            [packed, _mm_unpackhi_epi64(packed, packed)]
        }
    }
}
