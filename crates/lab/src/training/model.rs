//! The engine's network in floating point, with its gradients.
//!
//! Rows are sparse and learn after every position, by Adagrad. Heads are dense and learn after every batch, by Adam.

use std::array;

use bytemuck::{Pod, Zeroable};
use outflank_engine::{
    Weights,
    training::{
        CLIP, FIRST_ROWS, HEADS, HIDDEN_SCALE, HIDDEN_SHIFT, HugeSlice, Inputs, OUTPUT_PER_DISC, PHASE_ROWS,
        ROW_SCALE, ROWS, ROWS_PER_SIDE, WIDTH, head_index, prefetch,
    },
};
use rand::{Rng, RngExt};

/// The output counts in this many discs, which keeps every number near 1.
const DISCS_PER_UNIT: f32 = 16.0;
/// Larger errors count no more than this many discs: some positions hold tactics that no pattern shows.
const ERROR_CAP: f32 = 10.0;
/// Damps a row's first steps, so that a rare pattern does not learn its few positions by heart.
const ADAGRAD_PRIOR: f32 = 0.5;

const TOP: f32 = CLIP as f32 / ROW_SCALE as f32;
const UNIT_SCALE: f32 = (ROW_SCALE * HIDDEN_SCALE) as f32;
const OUTPUT_SCALE: f32 = DISCS_PER_UNIT * (OUTPUT_PER_DISC << HIDDEN_SHIFT) as f32 / UNIT_SCALE;

/// Stops the compiler from vectorising a loop across its iterations, with slow gathers, instead of along the lanes.
#[inline(always)]
fn keep_lanes_together() {
    std::hint::black_box(());
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Lanes([f32; WIDTH]);

impl Lanes {
    const ZERO: Lanes = Lanes([0.0; WIDTH]);

    #[inline(always)]
    fn from_fn(mut value: impl FnMut(usize) -> f32) -> Lanes {
        let mut lanes = Lanes::ZERO;
        for lane in 0..WIDTH {
            lanes.0[lane] = value(lane);
        }
        lanes
    }

    #[inline(always)]
    fn add_scaled(&mut self, factor: f32, other: &Lanes) {
        *self = Lanes::from_fn(|lane| factor.mul_add(other.0[lane], self.0[lane]));
    }

    /// Adds up in a fixed tree, which vectorises and gives the same result on every instruction set.
    #[inline(always)]
    fn dot(&self, other: &Lanes) -> f32 {
        let mut terms = Lanes::from_fn(|lane| self.0[lane] * other.0[lane]).0;
        for half in [16, 8, 4, 2, 1] {
            for lane in 0..half {
                terms[lane] += terms[lane + half];
            }
        }
        terms[0]
    }

    /// The sum of the matrix's rows, each scaled by one of these lanes.
    #[inline(always)]
    fn times(&self, matrix: &[Lanes; WIDTH]) -> Lanes {
        let [mut even, mut odd] = [Lanes::ZERO; 2];
        for pair in 0..WIDTH / 2 {
            keep_lanes_together();
            even.add_scaled(self.0[2 * pair], &matrix[2 * pair]);
            odd.add_scaled(self.0[2 * pair + 1], &matrix[2 * pair + 1]);
        }
        even.add_scaled(1.0, &odd);
        even
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Layers {
    /// By pooled lane, then by unit.
    hidden: [Lanes; WIDTH],
    hidden_bias: Lanes,
    output: Lanes,
}

impl Layers {
    fn numbers(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }
}

#[derive(Clone, Copy, Zeroable)]
struct Head {
    weights: Layers,
    /// The hidden weights by unit, for the backward pass.
    transposed: [Lanes; WIDTH],
    gradient: Layers,
    mean: Layers,
    variance: Layers,
}

const SHAPES: usize = FIRST_ROWS.len() - 1;
/// The states of six squares.
const PART_ROWS: usize = 729;
const ALL_ROWS: usize = ROWS + 2 * SHAPES * PART_ROWS;

/// The rows that a pattern shares with all others that agree on its first six squares, and on its last six.
///
/// They exist only in training, and let a rare pattern borrow from its common relatives.
#[inline(always)]
fn parts(shape: usize, row: usize) -> [usize; 2] {
    let (code, states) =
        ((row - FIRST_ROWS[shape]) as u32, (FIRST_ROWS[shape + 1] - FIRST_ROWS[shape]) as u32);
    let first = ROWS + 2 * shape * PART_ROWS;
    [
        first + (code % PART_ROWS as u32) as usize,
        first + PART_ROWS + (code / (states / PART_ROWS as u32)) as usize,
    ]
}

/// For each side of the board, the rows that the engine adds up and then those of their parts.
#[inline(always)]
fn chosen_rows(inputs: &Inputs) -> [[usize; ROWS_PER_SIDE + 2 * SHAPES]; 4] {
    let mut chosen = [[0; ROWS_PER_SIDE + 2 * SHAPES]; 4];
    for (side, rows) in chosen.iter_mut().enumerate() {
        let (whole, shared) = rows.split_at_mut(ROWS_PER_SIDE);
        for (slot, row) in whole.iter_mut().enumerate() {
            *row = inputs.row(side, slot);
        }
        for (shape, pair) in shared.chunks_exact_mut(2).enumerate() {
            pair.copy_from_slice(&parts(shape, whole[ROWS_PER_SIDE - SHAPES + shape]));
        }
    }
    chosen
}

pub(super) struct Model {
    rows: HugeSlice<Lanes>,
    squared_gradients: Vec<f32>,
    heads: Vec<Head>,
    batches: i32,
}

impl Model {
    /// Patterns start at zero, so that one which is never seen says nothing. All heads start alike.
    pub(super) fn random(rng: &mut impl Rng) -> Model {
        let mut random = |spread: f32| Lanes::from_fn(|_| rng.random_range(-spread..spread));
        let layers =
            Layers { hidden: array::from_fn(|_| random(0.2)), hidden_bias: Lanes::ZERO, output: random(0.4) };
        let mut model = Model::with_heads(|_| layers);
        model.rows[..PHASE_ROWS].fill(Lanes([0.2; WIDTH]));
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
        for (row, stored) in model.rows[..ROWS].iter_mut().zip(&network.rows) {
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
            rows: HugeSlice::zeroed(ALL_ROWS).expect("a few megabytes are available"),
            squared_gradients: vec![ADAGRAD_PRIOR; ALL_ROWS],
            heads: (0..HEADS).map(head).collect(),
            batches: 0,
        }
    }

    /// The engine's rows: each pattern's own row plus those of its parts.
    fn folded_rows(&self) -> Vec<Lanes> {
        let mut rows = self.rows[..ROWS].to_vec();
        for shape in 0..SHAPES {
            for row in FIRST_ROWS[shape]..FIRST_ROWS[shape + 1] {
                for part in parts(shape, row) {
                    rows[row].add_scaled(1.0, &self.rows[part]);
                }
            }
        }
        rows
    }

    pub(super) fn quantized(&self) -> Weights {
        Weights::build(|network| {
            for (stored, row) in network.rows.iter_mut().zip(self.folded_rows()) {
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
            for slot in 2..ROWS_PER_SIDE {
                let row = inputs.row(side, slot);
                prefetch(&self.rows[row].0[0]);
                prefetch(&self.rows[row].0[WIDTH / 2]);
                prefetch(&self.squared_gradients[row]);
            }
        }
    }

    /// Learns from one position, and returns by how many discs it was wrong beforehand.
    #[inline(always)]
    pub(super) fn learn(&mut self, inputs: &Inputs, discs: f32, row_rate: f32) -> f32 {
        let chosen = chosen_rows(inputs);
        let mut sides = [Lanes::ZERO; 4];
        let mut pooled = Lanes::ZERO;
        for (side, sum) in sides.iter_mut().enumerate() {
            keep_lanes_together();
            let mut total = Lanes::ZERO;
            for &row in &chosen[side] {
                total.add_scaled(1.0, &self.rows[row]);
            }
            *sum = total;
            pooled = Lanes::from_fn(|lane| pooled.0[lane] + sum.0[lane].clamp(0.0, TOP));
        }
        let Head { weights, transposed, gradient, .. } = &mut self.heads[head_index(inputs.empties())];
        let sums = pooled.times(&weights.hidden);
        let units = Lanes::from_fn(|unit| (sums.0[unit] + weights.hidden_bias.0[unit]).max(0.0));
        let error = units.dot(&weights.output) * DISCS_PER_UNIT - discs;

        let slope = error.clamp(-ERROR_CAP, ERROR_CAP) / DISCS_PER_UNIT;
        let by_unit =
            Lanes::from_fn(|unit| if units.0[unit] > 0.0 { slope * weights.output.0[unit] } else { 0.0 });
        gradient.output.add_scaled(slope, &units);
        gradient.hidden_bias.add_scaled(1.0, &by_unit);
        for (row, input) in gradient.hidden.iter_mut().zip(pooled.0) {
            keep_lanes_together();
            row.add_scaled(input, &by_unit);
        }
        let by_pooled = by_unit.times(transposed);
        for (side, sum) in sides.iter().enumerate() {
            keep_lanes_together();
            let by_row = Lanes::from_fn(|lane| {
                if (sum.0[lane] > 0.0) & (sum.0[lane] < TOP) { by_pooled.0[lane] } else { 0.0 }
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

fn transpose(matrix: &[Lanes; WIDTH]) -> [Lanes; WIDTH] {
    array::from_fn(|column| Lanes::from_fn(|row| matrix[row].0[column]))
}
