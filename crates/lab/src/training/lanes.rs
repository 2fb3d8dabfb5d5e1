//! Short vectors of floats, written so that the compiler turns each operation into a few SIMD instructions.

use bytemuck::{Pod, Zeroable};

/// Stops the compiler from vectorising a loop across its iterations, with slow gathers, instead of along the lanes.
#[inline(always)]
pub(super) fn keep_lanes_together() {
    std::hint::black_box(());
}

/// `N` is a power of two.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Lanes<const N: usize>(pub(super) [f32; N]);

impl<const N: usize> Lanes<N> {
    pub(super) const ZERO: Self = Lanes([0.0; N]);

    #[inline(always)]
    pub(super) fn from_fn(mut value: impl FnMut(usize) -> f32) -> Self {
        let mut lanes = Self::ZERO;
        for lane in 0..N {
            lanes.0[lane] = value(lane);
        }
        lanes
    }

    #[inline(always)]
    pub(super) fn add_scaled(&mut self, factor: f32, other: &Self) {
        *self = Self::from_fn(|lane| factor.mul_add(other.0[lane], self.0[lane]));
    }

    /// Adds up in a fixed tree, which vectorises and gives the same result on every instruction set.
    #[inline(always)]
    pub(super) fn dot(&self, other: &Self) -> f32 {
        let mut terms = Self::from_fn(|lane| self.0[lane] * other.0[lane]).0;
        for step in 1..=N.ilog2() {
            let half = N >> step;
            for lane in 0..half {
                terms[lane] += terms[lane + half];
            }
        }
        terms[0]
    }

    /// The sum of the matrix's rows, each scaled by one of these lanes.
    #[inline(always)]
    pub(super) fn times<const M: usize>(&self, matrix: &[Lanes<M>; N]) -> Lanes<M> {
        let [mut even, mut odd] = [Lanes::ZERO; 2];
        for pair in 0..N / 2 {
            keep_lanes_together();
            even.add_scaled(self.0[2 * pair], &matrix[2 * pair]);
            odd.add_scaled(self.0[2 * pair + 1], &matrix[2 * pair + 1]);
        }
        even.add_scaled(1.0, &odd);
        even
    }
}

pub(super) fn transpose<const N: usize, const M: usize>(matrix: &[Lanes<M>; N]) -> [Lanes<N>; M] {
    std::array::from_fn(|column| Lanes::from_fn(|row| matrix[row].0[column]))
}
