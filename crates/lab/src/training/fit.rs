//! Fits the evaluation to labelled positions.

use std::{path::PathBuf, time::Instant};

use outflank_engine::training::{EvalKernel, Inputs, Patterns, head_index};
use outflank_rules::{Symmetry, kernel::InstructionSet, with_kernel};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{
    model::Model,
    samples::{self, Sample},
};

const BATCH: usize = 8192;
/// The share of the run over which the learning rates rise, before they fall to zero at its end.
const WARM_UP: f32 = 0.02;
/// So many batches follow the run, in which the rounded network settles, at first at this rate.
const SETTLING: (usize, f32) = (400, 0.002);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Folders of shards to learn from
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    /// Where to write the weights
    #[arg(long)]
    output: PathBuf,
    /// Weights to go on from, instead of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    /// How many times to go through the positions
    #[arg(long, default_value_t = 4)]
    epochs: usize,
    /// The peak learning rate of the patterns
    #[arg(long, default_value_t = 0.1)]
    row_rate: f32,
    /// The peak learning rate of the last layers
    #[arg(long, default_value_t = 0.002)]
    head_rate: f32,
    /// Decides the first weights and the order of the positions
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let mut samples = samples::read(&args.folders)?;
    let mut model = match &args.from {
        Some(path) => Model::from_weights(&super::read_weights(path)?),
        None => Model::random(&mut rng),
    };
    let (started, batches) = (Instant::now(), samples.len().div_ceil(BATCH));
    eprintln!("{} positions", samples.len());
    for epoch in 0..args.epochs {
        samples.shuffle(&mut rng);
        let mut total_error = 0.0;
        for (index, batch) in samples.chunks(BATCH).enumerate() {
            let progress = (epoch * batches + index + 1) as f32 / (args.epochs * batches) as f32;
            let pace = (progress / WARM_UP).min(1.0 - progress);
            let rates = (pace * args.row_rate, pace * args.head_rate);
            total_error += with_kernel!(InstructionSet::detect(), |kernel| learn(
                kernel, &mut model, batch, rates, &mut rng
            ));
        }
        let error = total_error / samples.len() as f64;
        eprintln!("epoch {}: mean error {error:.3} discs after {:.0?}", epoch + 1, started.elapsed());
    }
    model.round();
    let (batches, rate) = (SETTLING.0.min(batches), SETTLING.1);
    for (index, batch) in samples.chunks(BATCH).take(batches).enumerate() {
        let rates = (0.0, rate * (1.0 - index as f32 / batches as f32));
        with_kernel!(InstructionSet::detect(), |kernel| learn(kernel, &mut model, batch, rates, &mut rng));
    }
    super::write_whole(&args.output, model.quantized().to_bytes())
}

/// Learns from one batch, and returns the sum of its errors in discs.
#[inline(always)]
fn learn(
    kernel: impl EvalKernel,
    model: &mut Model,
    batch: &[Sample],
    (row_rate, head_rate): (f32, f32),
    rng: &mut Xoshiro256PlusPlus,
) -> f64 {
    // Taking the positions head by head keeps each head in the nearest cache.
    let mut batch = batch.to_vec();
    batch.sort_by_cached_key(|sample| head_index(sample.board().empties().count() as usize) as u8);
    let mut inputs = Vec::with_capacity(batch.len());
    for sample in &batch {
        // The network is the same under a quarter turn by design, but must learn the mirror image.
        let board =
            sample.board().transformed(if rng.random() { Symmetry::MirrorRows } else { Symmetry::Identity });
        inputs.push(Inputs::new(
            kernel,
            board,
            &Patterns::of(kernel, board),
            kernel.moves(board),
            kernel.moves(board.pass()),
        ));
    }
    let mut total_error = 0.0;
    for (index, sample) in batch.iter().enumerate() {
        if let Some(upcoming) = inputs.get(index + 1) {
            model.prefetch(upcoming);
        }
        total_error += f64::from(model.learn(&inputs[index], sample.discs(), row_rate).abs());
    }
    model.finish_batch(head_rate);
    total_error
}
