//! `figures`: what each of the guide's maxims is worth over self-play games.

use std::io::{self, Write};

use indicatif::ProgressIterator;
use outflank_coach::guide::{Figures, Measure, Unit};
use outflank_engine::{Engine, Limits, Options, weights_version};

use super::maxims::{MAXIMS, Sample};
use crate::games::self_play;

/// From so many empty squares on, moves are valued exactly.
const EXACT_EMPTIES: u32 = 12;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many games to look at; their seeds count up from 0
    #[arg(long, default_value_t = 2000)]
    games: u32,
    /// How many plies deep each move is valued
    #[arg(long, default_value_t = 5)]
    depth: u32,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let mut engine = Engine::new(Options::default().with_hash_mb(4));
    let limits = Limits::depth(args.depth).with_exact_from(EXACT_EMPTIES);
    let mut totals = [(0.0, 0_u32); MAXIMS.len()];
    for seed in (0..args.games).progress() {
        let game = self_play(seed.into());
        for played in 0..game.turns().len() {
            let sample = Sample::new(game.position_after(played), &mut engine, &limits);
            for (maxim, (sum, count)) in MAXIMS.iter().zip(&mut totals) {
                if let Some(value) = (maxim.measure)(&sample) {
                    *sum += value;
                    *count += 1;
                }
            }
        }
    }

    let mut figures =
        Figures { games: args.games, depth: args.depth, weights: weights_version(), ..Figures::default() };
    for (maxim, (sum, samples)) in MAXIMS.iter().zip(totals) {
        anyhow::ensure!(samples > 0, "no position fits `{}`: look at more games", maxim.name);
        let mean = sum / samples as f32 * if maxim.unit == Unit::Percent { 100.0 } else { 1.0 };
        let measure = Measure { value: (mean * 10.0).round() / 10.0, unit: maxim.unit, samples };
        writeln!(io::stdout(), "{:<20} {:>9}  over {samples} positions", maxim.name, measure.to_string())?;
        figures.measures.insert(maxim.name.to_owned(), measure);
    }
    super::write_generated("figures.json", &figures)
}
