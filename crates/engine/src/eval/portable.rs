//! The network on 128-bit vectors, which need no detecting: SSE2, NEON, or WebAssembly's simd128 if it is enabled.

use bytemuck::{cast, cast_ref};
use outflank_rules::kernel::Scalar;
use wide::{i8x16, i16x8, i32x4};

use super::{
    EvalKernel,
    network::{CLIP, HIDDEN_SHIFT, Head, Network, POOL_SHIFT, UNITS, WIDTH},
    patterns::{Codes, Inputs, ROWS_PER_SIDE},
};

const VECTORS_PER_ROW: usize = WIDTH / 16;

impl EvalKernel for Scalar {
    #[inline(always)]
    fn add(self, first: Codes, second: Codes) -> Codes {
        lane_by_lane(first, second, |first, second| first + second)
    }

    #[inline(always)]
    fn subtract(self, first: Codes, second: Codes) -> Codes {
        lane_by_lane(first, second, |first, second| first - second)
    }

    #[inline(always)]
    fn forward(self, network: &Network, inputs: &Inputs, head: &Head) -> i32 {
        // Only 16-bit numbers can be multiplied everywhere, so a weight counts as the high byte of one.
        let (low, high) = pool(network, inputs);
        let mut sums = [i32x4::ZERO; UNITS / 4];
        for (group, weights) in head.hidden.iter().enumerate() {
            let [low, high]: [i16x8; 2] = [cast(i32x4::splat(low[group])), cast(i32x4::splat(high[group]))];
            for (sum, weights) in sums.iter_mut().zip(cast_ref::<_, [i16x8; UNITS / 4]>(weights)) {
                *sum += (*weights << 8u32).dot(low) + (*weights & i16x8::splat(-256)).dot(high);
            }
        }
        let [bias, output]: [[i32x4; UNITS / 4]; 2] = [cast(head.hidden_bias), cast(head.output)];
        let mut total = i32x4::ZERO;
        for part in 0..UNITS / 4 {
            total += (((sums[part] >> 8u32) + bias[part]).max(i32x4::ZERO) >> HIDDEN_SHIFT) * output[part];
        }
        total.to_array().into_iter().fold(0, i32::wrapping_add)
    }
}

#[inline(always)]
fn lane_by_lane(first: Codes, second: Codes, combine: impl Fn(i16x8, i16x8) -> i16x8) -> Codes {
    let [first, second]: [[i16x8; size_of::<Codes>() / 16]; 2] = [cast(first), cast(second)];
    cast::<[i16x8; size_of::<Codes>() / 16], _>(std::array::from_fn(|part| {
        combine(first[part], second[part])
    }))
}

/// For each group of four pooled lanes, the two that were the low bytes of 16-bit numbers, and the two high ones.
#[inline(always)]
fn pool(network: &Network, inputs: &Inputs) -> ([i32; WIDTH / 4], [i32; WIDTH / 4]) {
    // Keeps the codes in memory: reading each from there is cheaper than extracting it.
    let inputs = std::hint::black_box(inputs);
    let [mut low, mut high] = [[i16x8::splat(1 << (POOL_SHIFT - 1)); VECTORS_PER_ROW]; 2];
    for side in 0..4 {
        let mut sums = [i8x16::ZERO; VECTORS_PER_ROW];
        for slot in 0..ROWS_PER_SIDE {
            let row: [i8x16; VECTORS_PER_ROW] = cast(network.rows[inputs.row(side, slot)]);
            sums = std::array::from_fn(|part| sums[part].saturating_add(row[part]));
        }
        for (part, sum) in sums.into_iter().enumerate() {
            let clipped: i16x8 = cast(sum.max(i8x16::ZERO).min(i8x16::splat(CLIP)));
            let bytes = [clipped & i16x8::splat(0xff), clipped >> 8u32];
            low[part] += bytes[0] * bytes[0];
            high[part] += bytes[1] * bytes[1];
        }
    }
    std::hint::black_box((cast(low.map(|sum| sum >> POOL_SHIFT)), cast(high.map(|sum| sum >> POOL_SHIFT))))
}
