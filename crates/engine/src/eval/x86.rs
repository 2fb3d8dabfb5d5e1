//! The network with a row in one vector.

#![allow(unsafe_code, clippy::wildcard_imports)]

use std::arch::x86_64::*;

use bytemuck::cast;
use outflank_rules::kernel::{Avx2, Avx512};

use super::{
    EvalKernel,
    network::{CLIP, HIDDEN_SHIFT, Head, Network},
    patterns::{Codes, Inputs, ROWS_PER_SIDE},
};

/// Written out, because the compiler's own vectorising of these loads each operand in three pieces.
macro_rules! lane_by_lane {
    ($method:ident, $vector:ty, $intrinsic:ident) => {
        #[inline(always)]
        fn $method(self, first: Codes, second: Codes) -> Codes {
            type Vectors = [$vector; size_of::<Codes>() / size_of::<$vector>()];
            let (mut result, second): (Vectors, Vectors) = (cast(first), cast(second));
            for (lanes, second) in result.iter_mut().zip(second) {
                // SAFETY: the kernel exists only where its instruction set was detected.
                *lanes = unsafe { $intrinsic(*lanes, second) };
            }
            cast(result)
        }
    };
}

impl EvalKernel for Avx2 {
    lane_by_lane!(add, __m256i, _mm256_add_epi16);
    lane_by_lane!(subtract, __m256i, _mm256_sub_epi16);

    #[inline(always)]
    fn forward(self, network: &Network, inputs: &Inputs, head: &Head) -> i32 {
        let groups = pooled(self, network, inputs);
        // SAFETY: an `Avx2` exists only where AVX2 was detected.
        unsafe {
            let mut units: [__m256i; 4] = cast(head.hidden_bias);
            for (group, weights) in groups.into_iter().zip(&head.hidden) {
                let weights: [__m256i; 4] = cast(*weights);
                for part in 0..4 {
                    let pairs = _mm256_maddubs_epi16(_mm256_set1_epi32(group), weights[part]);
                    units[part] =
                        _mm256_add_epi32(units[part], _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
                }
            }
            let output: [__m256i; 4] = cast(head.output);
            let mut total = _mm256_setzero_si256();
            for part in 0..4 {
                let active =
                    _mm256_srai_epi32(_mm256_max_epi32(units[part], _mm256_setzero_si256()), HIDDEN_SHIFT);
                total = _mm256_add_epi32(total, _mm256_mullo_epi32(active, output[part]));
            }
            cast::<_, [i32; 8]>(total).into_iter().fold(0, i32::wrapping_add)
        }
    }
}

impl EvalKernel for Avx512 {
    lane_by_lane!(add, __m512i, _mm512_add_epi16);
    lane_by_lane!(subtract, __m512i, _mm512_sub_epi16);

    #[inline(always)]
    fn forward(self, network: &Network, inputs: &Inputs, head: &Head) -> i32 {
        let groups = pooled(self.avx2(), network, inputs);
        // SAFETY: an `Avx512` exists only where AVX-512 F and VNNI were detected.
        unsafe {
            let zero = _mm512_setzero_si512();
            // Even and odd groups add up apart, which halves the chain of dependent steps.
            let mut sums: [[__m512i; 2]; 2] = [cast(head.hidden_bias), [zero; 2]];
            for (index, weights) in head.hidden.iter().enumerate() {
                let weights: [__m512i; 2] = cast(*weights);
                for (sum, weights) in sums[index % 2].iter_mut().zip(weights) {
                    *sum = _mm512_dpbusd_epi32(*sum, _mm512_set1_epi32(groups[index]), weights);
                }
            }
            let output: [__m512i; 2] = cast(head.output);
            let mut total = zero;
            for half in 0..2 {
                let units = _mm512_max_epi32(_mm512_add_epi32(sums[0][half], sums[1][half]), zero);
                let active = _mm512_srai_epi32(units, HIDDEN_SHIFT as u32);
                total = _mm512_add_epi32(total, _mm512_mullo_epi32(active, output[half]));
            }
            _mm512_reduce_add_epi32(total)
        }
    }
}

/// The four sides' clipped sums added together, as groups of four bytes.
#[inline(always)]
fn pooled(_proof: Avx2, network: &Network, inputs: &Inputs) -> [i32; 8] {
    // Keeps the codes in memory: reading each from there is cheaper than extracting it from a vector.
    let inputs = std::hint::black_box(inputs);
    // SAFETY: an `Avx2` exists only where AVX2 was detected.
    unsafe {
        let mut pooled = _mm256_setzero_si256();
        for side in 0..4 {
            let mut sum: __m256i = cast(network.rows[inputs.row(side, 0)]);
            for slot in 1..ROWS_PER_SIDE {
                sum = _mm256_adds_epi8(sum, cast(network.rows[inputs.row(side, slot)]));
            }
            let clipped =
                _mm256_min_epi8(_mm256_max_epi8(sum, _mm256_setzero_si256()), _mm256_set1_epi8(CLIP));
            pooled = _mm256_add_epi8(pooled, clipped);
        }
        cast(pooled)
    }
}
