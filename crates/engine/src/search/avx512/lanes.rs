//! An AVX-512 vector of bitboards, with the operators of a number.

#![allow(unsafe_code, clippy::wildcard_imports)]

use std::{
    arch::x86_64::*,
    ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub},
};

use bytemuck::cast;
use outflank_rules::{Bitboard, kernel::Avx512};

pub(super) const LANES: usize = 8;

/// Eight 64-bit numbers, with the kernel that proves that the processor can work on them.
#[derive(Clone, Copy)]
pub(super) struct Lanes(__m512i, Avx512);

/// Defines methods that are one intrinsic each.
macro_rules! lane_by_lane {
    ($($visibility:vis fn $method:ident($($other:ident)?) = $intrinsic:ident;)+) => {$(
        #[inline(always)]
        $visibility fn $method(self $(, $other: Lanes)?) -> Lanes {
            // SAFETY: `Lanes` hold an `Avx512`, which exists only where its instructions were detected.
            Lanes(unsafe { $intrinsic(self.0 $(, $other.0)?) }, self.1)
        }
    )+};
}

macro_rules! operators {
    ($($operator:ident: $method:ident = $intrinsic:ident;)+) => {$(
        impl $operator for Lanes {
            type Output = Lanes;
            lane_by_lane!(fn $method(other) = $intrinsic;);
        }
    )+};
}

operators! {
    Add: add = _mm512_add_epi64;
    Sub: sub = _mm512_sub_epi64;
    BitAnd: bitand = _mm512_and_si512;
    BitOr: bitor = _mm512_or_si512;
    BitXor: bitxor = _mm512_xor_si512;
    Shl: shl = _mm512_sllv_epi64;
    Shr: shr = _mm512_srlv_epi64;
}

impl Not for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn not(self) -> Lanes {
        self ^ Lanes::splat(self.1, u64::MAX)
    }
}

impl Lanes {
    lane_by_lane! {
        pub(super) fn count() = _mm512_popcnt_epi64;
        pub(super) fn leading_zeros() = _mm512_lzcnt_epi64;
        pub(super) fn max(other) = _mm512_max_epi64;
        pub(super) fn min(other) = _mm512_min_epi64;
        pub(super) fn times(other) = _mm512_mul_epu32;
    }

    #[inline(always)]
    pub(super) fn new(kernel: Avx512, lanes: [u64; LANES]) -> Lanes {
        Lanes(cast(lanes), kernel)
    }

    #[inline(always)]
    pub(super) fn kernel(self) -> Avx512 {
        self.1
    }

    #[inline(always)]
    pub(super) fn to_array(self) -> [u64; LANES] {
        cast(self.0)
    }

    #[inline(always)]
    pub(super) fn splat(kernel: Avx512, bits: u64) -> Lanes {
        // SAFETY: an `Avx512` exists only where AVX-512 F was detected.
        Lanes(unsafe { _mm512_set1_epi64(bits as i64) }, kernel)
    }

    /// The indices of the first eight squares of a set, and of the next eight.
    #[inline(always)]
    pub(super) fn squares(kernel: Avx512, set: Bitboard) -> [Lanes; 2] {
        let indices: [u8; 64] = std::array::from_fn(|index| index as u8);
        // SAFETY: an `Avx512` exists only where AVX-512 F and VBMI2 were detected.
        unsafe {
            let packed = _mm512_castsi512_si128(_mm512_maskz_compress_epi8(set.0, cast(indices)));
            let later = _mm_unpackhi_epi64(packed, packed);
            [Lanes(_mm512_cvtepu8_epi64(packed), kernel), Lanes(_mm512_cvtepu8_epi64(later), kernel)]
        }
    }

    #[inline(always)]
    pub(super) fn pick(self, lanes: [u64; LANES]) -> Lanes {
        // SAFETY: as for `splat`.
        Lanes(unsafe { _mm512_permutexvar_epi64(cast(lanes), self.0) }, self.1)
    }

    #[inline(always)]
    pub(super) fn swap_neighbors(self) -> Lanes {
        // SAFETY: as for `splat`.
        Lanes(unsafe { _mm512_shuffle_epi32::<0b0100_1110>(self.0) }, self.1)
    }

    /// A bit for each lane that is not zero.
    #[inline(always)]
    pub(super) fn nonzero(self) -> u8 {
        // SAFETY: as for `splat`.
        unsafe { _mm512_test_epi64_mask(self.0, self.0) }
    }

    /// A bit for each lane that is greater, taken as a signed number.
    #[inline(always)]
    pub(super) fn above(self, other: Lanes) -> u8 {
        // SAFETY: as for `splat`.
        unsafe { _mm512_cmpgt_epi64_mask(self.0, other.0) }
    }

    /// These lanes where their bit is set, and the other's elsewhere.
    #[inline(always)]
    pub(super) fn if_else(self, bits: u8, other: Lanes) -> Lanes {
        // SAFETY: as for `splat`.
        Lanes(unsafe { _mm512_mask_blend_epi64(bits, other.0, self.0) }, self.1)
    }

    /// The low 16 bits of the lanes whose bit is set, and `u16::MAX` elsewhere.
    #[inline(always)]
    pub(super) fn narrow(self, bits: u8) -> [u16; LANES] {
        // SAFETY: as for `splat`.
        cast(unsafe { _mm512_mask_cvtepi64_epi16(_mm_set1_epi16(-1), bits, self.0) })
    }
}
