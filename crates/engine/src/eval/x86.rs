//! The network with a row in two AVX2 vectors, or in one of AVX-512.

#![allow(unsafe_code, clippy::wildcard_imports)]

use std::{arch::x86_64::*, hint::black_box};

use bytemuck::cast;
use outflank_rules::kernel::{Avx2, Avx512, Avx512Base};

use super::{
    EvalKernel,
    network::{CLIP, HIDDEN_SHIFT, Head, Network, POOL_SHIFT, WIDTH},
    patterns::{Codes, Inputs, ROWS_PER_SIDE},
};

/// Written out, because the compiler's own vectorising of these loads each operand in three pieces.
macro_rules! lane_by_lane {
    ($method:ident, $intrinsic:ident) => {
        #[inline(always)]
        fn $method(self, first: Codes, second: Codes) -> Codes {
            type Vectors = [__m256i; size_of::<Codes>() / size_of::<__m256i>()];
            let (mut result, second): (Vectors, Vectors) = (cast(first), cast(second));
            for (lanes, second) in result.iter_mut().zip(second) {
                // SAFETY: these kernels exist only where AVX2 was detected.
                *lanes = unsafe { $intrinsic(*lanes, second) };
            }
            cast(result)
        }
    };
}

/// A rounding multiplication by this shifts right by `POOL_SHIFT`.
const POOL_FACTOR: i16 = 1 << (15 - POOL_SHIFT);

impl EvalKernel for Avx2 {
    lane_by_lane!(add, _mm256_add_epi16);
    lane_by_lane!(subtract, _mm256_sub_epi16);

    #[inline(always)]
    fn forward(self, network: &Network, inputs: &Inputs, head: &Head) -> i32 {
        let groups = pool_by_halves(self, network, inputs);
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

impl EvalKernel for Avx512Base {
    lane_by_lane!(add, _mm256_add_epi16);
    lane_by_lane!(subtract, _mm256_sub_epi16);

    #[inline(always)]
    fn forward(self, network: &Network, inputs: &Inputs, head: &Head) -> i32 {
        through_head(
            self,
            pool(self, network, inputs),
            head,
            #[inline(always)]
            // SAFETY: an `Avx512Base` exists only where AVX-512 F and BW were detected.
            |sum, group, weights| unsafe {
                _mm512_add_epi32(
                    sum,
                    _mm512_madd_epi16(_mm512_maddubs_epi16(group, weights), _mm512_set1_epi16(1)),
                )
            },
        )
    }
}

impl EvalKernel for Avx512 {
    lane_by_lane!(add, _mm256_add_epi16);
    lane_by_lane!(subtract, _mm256_sub_epi16);

    #[inline(always)]
    fn forward(self, network: &Network, inputs: &Inputs, head: &Head) -> i32 {
        through_head(
            self.base(),
            pool(self.base(), network, inputs),
            head,
            #[inline(always)]
            // SAFETY: an `Avx512` exists only where VNNI was detected.
            |sum, group, weights| unsafe { _mm512_dpbusd_epi32(sum, group, weights) },
        )
    }
}

/// The last layers. `add_products` adds four products of bytes to each lane of a sum.
#[inline(always)]
fn through_head(
    _proof: Avx512Base,
    groups: [i32; WIDTH / 4],
    head: &Head,
    add_products: impl Fn(__m512i, __m512i, __m512i) -> __m512i,
) -> i32 {
    // SAFETY: an `Avx512Base` exists only where AVX-512 F was detected.
    unsafe {
        let zero = _mm512_setzero_si512();
        // Four sums grow side by side, which shortens the chain of dependent steps.
        let mut sums: [[__m512i; 2]; 4] = [cast(head.hidden_bias), [zero; 2], [zero; 2], [zero; 2]];
        for (index, weights) in head.hidden.iter().enumerate() {
            let weights: [__m512i; 2] = cast(*weights);
            for (sum, weights) in sums[index % 4].iter_mut().zip(weights) {
                *sum = add_products(*sum, _mm512_set1_epi32(groups[index]), weights);
            }
        }
        let output: [__m512i; 2] = cast(head.output);
        let mut total = zero;
        for half in 0..2 {
            let first = _mm512_add_epi32(sums[0][half], sums[1][half]);
            let second = _mm512_add_epi32(sums[2][half], sums[3][half]);
            let units = _mm512_max_epi32(_mm512_add_epi32(first, second), zero);
            let active = _mm512_srai_epi32(units, HIDDEN_SHIFT as u32);
            total = _mm512_add_epi32(total, _mm512_mullo_epi32(active, output[half]));
        }
        _mm512_reduce_add_epi32(total)
    }
}

/// The pooled lanes, as groups of four bytes.
#[inline(always)]
fn pool(_proof: Avx512Base, network: &Network, inputs: &Inputs) -> [i32; WIDTH / 4] {
    // Keeps the codes, and then the groups, in memory: reading each from there is cheaper than extracting it.
    let inputs = black_box(inputs);
    // SAFETY: an `Avx512Base` exists only where AVX-512 F and BW were detected.
    unsafe {
        let zero = _mm512_setzero_si512();
        let mut sides = [zero; 4];
        for (side, sum) in sides.iter_mut().enumerate() {
            for slot in 0..ROWS_PER_SIDE {
                *sum = _mm512_adds_epi8(*sum, cast(network.rows[inputs.row(side, slot)]));
            }
        }
        for sum in &mut sides {
            *sum = _mm512_min_epi8(_mm512_max_epi8(*sum, zero), _mm512_set1_epi8(CLIP));
        }
        // With two sides interleaved, one multiplication squares both and adds them. Packing restores the order.
        let [mut low, mut high] = [zero; 2];
        for [first, second] in [[sides[0], sides[1]], [sides[2], sides[3]]] {
            let pairs = [_mm512_unpacklo_epi8(first, second), _mm512_unpackhi_epi8(first, second)];
            low = _mm512_add_epi16(low, _mm512_maddubs_epi16(pairs[0], pairs[0]));
            high = _mm512_add_epi16(high, _mm512_maddubs_epi16(pairs[1], pairs[1]));
        }
        let factor = _mm512_set1_epi16(POOL_FACTOR);
        black_box(cast(_mm512_packus_epi16(
            _mm512_mulhrs_epi16(low, factor),
            _mm512_mulhrs_epi16(high, factor),
        )))
    }
}

/// As [`pool`], half a row at a time.
#[inline(always)]
fn pool_by_halves(_proof: Avx2, network: &Network, inputs: &Inputs) -> [i32; WIDTH / 4] {
    let inputs = black_box(inputs);
    // SAFETY: an `Avx2` exists only where AVX2 was detected.
    unsafe {
        let zero = _mm256_setzero_si256();
        let mut sides = [[zero; 2]; 4];
        // One side at a time, the slots unroll and lose their bounds checks.
        for (side, sum) in sides.iter_mut().enumerate() {
            for slot in 0..ROWS_PER_SIDE {
                let row: [__m256i; 2] = cast(network.rows[inputs.row(side, slot)]);
                *sum = [_mm256_adds_epi8(sum[0], row[0]), _mm256_adds_epi8(sum[1], row[1])];
            }
        }
        for sum in sides.as_flattened_mut() {
            *sum = _mm256_min_epi8(_mm256_max_epi8(*sum, zero), _mm256_set1_epi8(CLIP));
        }
        let mut pooled = [zero; 2];
        for (half, pooled) in pooled.iter_mut().enumerate() {
            let [mut low, mut high] = [zero; 2];
            for [first, second] in [[sides[0][half], sides[1][half]], [sides[2][half], sides[3][half]]] {
                let pairs = [_mm256_unpacklo_epi8(first, second), _mm256_unpackhi_epi8(first, second)];
                low = _mm256_add_epi16(low, _mm256_maddubs_epi16(pairs[0], pairs[0]));
                high = _mm256_add_epi16(high, _mm256_maddubs_epi16(pairs[1], pairs[1]));
            }
            let factor = _mm256_set1_epi16(POOL_FACTOR);
            *pooled =
                _mm256_packus_epi16(_mm256_mulhrs_epi16(low, factor), _mm256_mulhrs_epi16(high, factor));
        }
        black_box(cast(pooled))
    }
}
