//! The engine's network in floating point, with its gradients.
//!
//! Rows are sparse and learn after every position, by Adagrad. Heads are dense and learn after every batch, by Adam.

use std::array;

use bytemuck::{Pod, Zeroable};
use outflank_engine::{
    Weights,
    training::{
        CLIP, HEADS, HIDDEN_SCALE, HIDDEN_SHIFT, HugeSlice, Inputs, OUTPUT_PER_DISC, PHASE_ROWS, POOL_SHIFT,
        ROW_SCALE, ROWS, ROWS_PER_SIDE, UNITS, WIDTH, head_index, prefetch,
    },
};
use rand::{Rng, RngExt};

use super::lanes::{Lanes, keep_lanes_together, transpose};

/// The output counts in this many discs, which keeps every number near 1.
const DISCS_PER_UNIT: f32 = 16.0;
/// Larger errors count no more than this many discs: some positions hold tactics that no pattern shows.
const ERROR_CAP: f32 = 10.0;
/// Damps a row's first steps, so that a rare pattern does not learn its few positions by heart.
const ADAGRAD_PRIOR: f32 = 0.5;

const TOP: f32 = CLIP as f32 / ROW_SCALE as f32;
/// What the square of a side's sum counts for.
const POOL_FACTOR: f32 = ROW_SCALE as f32 / (1 << POOL_SHIFT) as f32;
const UNIT_SCALE: f32 = (ROW_SCALE * HIDDEN_SCALE) as f32;
const OUTPUT_SCALE: f32 = DISCS_PER_UNIT * (OUTPUT_PER_DISC << HIDDEN_SHIFT) as f32 / UNIT_SCALE;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Layers {
    /// By pooled lane, then by unit.
    hidden: [Lanes<UNITS>; WIDTH],
    hidden_bias: Lanes<UNITS>,
    output: Lanes<UNITS>,
}

impl Layers {
    fn numbers(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }
}

#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
struct Head {
    weights: Layers,
    /// The hidden weights by unit, for the backward pass.
    transposed: [Lanes<WIDTH>; UNITS],
    gradient: Layers,
    mean: Layers,
    variance: Layers,
}

fn rounded<const N: usize>(lanes: &Lanes<N>, scale: i32) -> Lanes<N> {
    Lanes::from_fn(|lane| (lanes.0[lane] * scale as f32).round() / scale as f32)
}

pub(super) struct Model {
    rows: HugeSlice<Lanes<WIDTH>>,
    squared_gradients: Vec<f32>,
    heads: Vec<Head>,
    batches: i32,
    /// Whether all but the biases stay as the engine will hold them.
    is_rounded: bool,
}

impl Model {
    /// Patterns start at zero, so that one which is never seen says nothing. All heads start alike.
    pub(super) fn random(rng: &mut impl Rng) -> Model {
        let mut random = |spread: f32| Lanes::from_fn(|_| rng.random_range(-spread..spread));
        let layers = Layers {
            hidden: array::from_fn(|_| random(0.14)),
            hidden_bias: Lanes::ZERO,
            output: random(0.4),
        };
        let mut model = Model::with_heads(|_| layers);
        model.rows[ROWS - PHASE_ROWS..].fill(Lanes([0.2; WIDTH]));
        model
    }

    pub(super) fn from_weights(weights: &Weights) -> Model {
        let network = weights.network();
        let mut model = Model::with_heads(|index| {
            let head = &network.heads[index];
            let hidden = |lane: usize, unit: usize| f32::from(head.hidden[lane / 4][unit][lane % 4]);
            Layers {
                hidden: array::from_fn(|lane| {
                    Lanes::from_fn(|unit| hidden(lane, unit) / HIDDEN_SCALE as f32)
                }),
                hidden_bias: Lanes(head.hidden_bias.map(|bias| bias as f32 / UNIT_SCALE)),
                output: Lanes(head.output.map(|weight| weight as f32 / OUTPUT_SCALE)),
            }
        });
        for (row, stored) in model.rows.iter_mut().zip(&network.rows) {
            *row = Lanes(stored.map(|lane| f32::from(lane) / ROW_SCALE as f32));
        }
        model
    }

    fn with_heads(layers: impl Fn(usize) -> Layers) -> Model {
        let head = |index| {
            let weights = layers(index);
            Head { weights, transposed: transpose(&weights.hidden), ..Head::zeroed() }
        };
        Model {
            rows: HugeSlice::zeroed(ROWS).expect("a few megabytes are available"),
            squared_gradients: vec![ADAGRAD_PRIOR; ROWS],
            heads: (0..HEADS).map(head).collect(),
            batches: 0,
            is_rounded: false,
        }
    }

    /// Rounding shifts each head's values by up to a disc. From here on only its biases learn, and make up for that.
    pub(super) fn round(&mut self) {
        for row in self.rows.iter_mut() {
            *row = rounded(row, ROW_SCALE);
        }
        // A unit's scale can move from its output weight, which is coarse, to its inputs.
        for Head { weights, mean, .. } in &mut self.heads {
            for unit in 0..UNITS {
                let exact = weights.output.0[unit] * OUTPUT_SCALE;
                let whole = exact.abs().round().max(1.0).copysign(exact);
                weights.output.0[unit] = whole / OUTPUT_SCALE;
                for row in weights.hidden.iter_mut().chain([&mut weights.hidden_bias]) {
                    row.0[unit] *= exact / whole;
                }
            }
            weights.hidden = weights.hidden.map(|row| rounded(&row, HIDDEN_SCALE));
            *mean = Layers::zeroed();
        }
        self.is_rounded = true;
    }

    pub(super) fn quantized(&self) -> Weights {
        Weights::build(|network| {
            for (stored, row) in network.rows.iter_mut().zip(self.rows.iter()) {
                *stored = row.0.map(|lane| (lane * ROW_SCALE as f32).round() as i8);
            }
            for (stored, Head { weights, .. }) in network.heads.iter_mut().zip(&self.heads) {
                let hidden = |lane: usize, unit: usize| {
                    (weights.hidden[lane].0[unit] * HIDDEN_SCALE as f32).round() as i8
                };
                stored.hidden = array::from_fn(|group| {
                    array::from_fn(|unit| array::from_fn(|lane| hidden(4 * group + lane, unit)))
                });
                stored.hidden_bias = weights.hidden_bias.0.map(|bias| (bias * UNIT_SCALE).round() as i32);
                stored.output = weights.output.0.map(|weight| (weight * OUTPUT_SCALE).round() as i32);
            }
        })
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, inputs: &Inputs) {
        for side in 0..4 {
            for slot in 0..ROWS_PER_SIDE - 1 {
                let row = inputs.row(side, slot);
                self.rows[row].0.iter().step_by(16).for_each(prefetch);
                prefetch(&self.squared_gradients[row]);
            }
        }
    }

    /// Learns from one position, and returns by how many discs it was wrong beforehand.
    #[inline(always)]
    pub(super) fn learn(&mut self, inputs: &Inputs, discs: f32, row_rate: f32) -> f32 {
        let mut chosen = [[0; ROWS_PER_SIDE]; 4];
        for (side, rows) in chosen.iter_mut().enumerate() {
            for (slot, row) in rows.iter_mut().enumerate() {
                *row = inputs.row(side, slot);
            }
        }
        let mut sides = [Lanes::ZERO; 4];
        let mut pooled = Lanes::<WIDTH>::ZERO;
        for (side, sum) in sides.iter_mut().enumerate() {
            keep_lanes_together();
            let mut total = Lanes::ZERO;
            for &row in &chosen[side] {
                keep_lanes_together();
                total.add_scaled(1.0, &self.rows[row]);
            }
            *sum = total;
            pooled.add_scaled(POOL_FACTOR, &Lanes::from_fn(|lane| total.0[lane].clamp(0.0, TOP).powi(2)));
        }
        let Head { weights, transposed, gradient, .. } = &mut self.heads[head_index(inputs.empties())];
        let sums = pooled.times(&weights.hidden);
        let units = Lanes::from_fn(|unit| (sums.0[unit] + weights.hidden_bias.0[unit]).max(0.0));
        let error = units.dot(&weights.output) * DISCS_PER_UNIT - discs;

        let slope = error.clamp(-ERROR_CAP, ERROR_CAP) / DISCS_PER_UNIT;
        let by_unit =
            Lanes::from_fn(|unit| if units.0[unit] > 0.0 { slope * weights.output.0[unit] } else { 0.0 });
        gradient.hidden_bias.add_scaled(1.0, &by_unit);
        if self.is_rounded {
            return error;
        }
        gradient.output.add_scaled(slope, &units);
        for (row, input) in gradient.hidden.iter_mut().zip(pooled.0) {
            keep_lanes_together();
            row.add_scaled(input, &by_unit);
        }
        let by_pooled = by_unit.times(transposed);
        for (side, sum) in sides.iter().enumerate() {
            keep_lanes_together();
            let by_row = Lanes::from_fn(|lane| {
                let unclipped = if sum.0[lane] < TOP { sum.0[lane].max(0.0) } else { 0.0 };
                2.0 * POOL_FACTOR * unclipped * by_pooled.0[lane]
            });
            let squared = by_row.dot(&by_row) / WIDTH as f32;
            for &row in &chosen[side] {
                keep_lanes_together();
                self.squared_gradients[row] += squared;
                let step = row_rate / self.squared_gradients[row].sqrt();
                self.rows[row].add_scaled(-step, &by_row);
            }
        }
        error
    }

    /// Applies what the heads have gathered since the last batch.
    #[inline(always)]
    pub(super) fn finish_batch(&mut self, rate: f32) {
        const MEAN_DECAY: f32 = 0.9;
        const VARIANCE_DECAY: f32 = 0.995;
        self.batches = self.batches.saturating_add(1);
        let rate =
            rate * (1.0 - VARIANCE_DECAY.powi(self.batches)).sqrt() / (1.0 - MEAN_DECAY.powi(self.batches));
        for Head { weights, transposed, gradient, mean, variance } in &mut self.heads {
            let moments = mean.numbers().iter_mut().zip(variance.numbers());
            for ((weight, gradient), (mean, variance)) in
                weights.numbers().iter_mut().zip(gradient.numbers()).zip(moments)
            {
                // The tiny terms keep an idle unit's moments from decaying into slow subnormal numbers.
                *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * *gradient + 1e-20;
                *variance =
                    VARIANCE_DECAY * *variance + (1.0 - VARIANCE_DECAY) * *gradient * *gradient + 1e-12;
                *weight -= rate * *mean / variance.sqrt();
                *gradient = 0.0;
            }
            for row in &mut weights.hidden {
                keep_lanes_together();
                *row = Lanes::from_fn(|unit| row.0[unit].clamp(-1.0, 1.0));
            }
            *transposed = transpose(&weights.hidden);
        }
    }
}
