//! Measures the static evaluation against the labels of games that it was not trained on.

use std::path::PathBuf;

use outflank_engine::Weights;

use super::samples;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Folders of shards whose seeds no training used. Their labels are exact up to their --exact-from
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    /// The weights to measure, instead of the built-in ones
    #[arg(long)]
    weights: Option<PathBuf>,
    /// The numbers of empty squares to report on
    #[arg(long, value_delimiter = ',', default_value = "10,14,18,20")]
    empties: Vec<u32>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let weights = args.weights.as_deref().map_or_else(|| Ok(Weights::default()), super::read_weights)?;
    let samples = samples::read(&args.folders)?;
    println!("empties  positions  mean error  root mean square");
    for &empties in &args.empties {
        let chosen = samples.iter().filter(|sample| sample.board().empties().count() == empties);
        let errors: Vec<f64> =
            chosen.map(|sample| (weights.evaluate(sample.board()).discs() - sample.discs()).into()).collect();
        let mean = |of: fn(f64) -> f64| errors.iter().copied().map(of).sum::<f64>() / errors.len() as f64;
        println!(
            "{empties:7}  {:9}  {:10.2}  {:16.2}",
            errors.len(),
            mean(f64::abs),
            mean(|error| error * error).sqrt()
        );
    }
    Ok(())
}
