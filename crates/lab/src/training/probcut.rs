//! Measures how far deep results lie from shallow ones, and fits the two lines that ProbCut prunes with.

use std::{collections::BTreeMap, ops::RangeInclusive};

use indicatif::ProgressIterator;
use outflank_engine::{
    Engine, Limits, Options,
    training::{SPREAD_TERMS, UNITS_PER_DISC, spread_terms},
};

use crate::games;

const SHALLOW_DEPTHS: [i32; 5] = [0, 2, 4, 6, 8];
const DEEP_DEPTHS: RangeInclusive<i32> = 3..=10;
const SOLVED_EMPTIES: [i32; 6] = [11, 13, 15, 17, 20, 22];
const ESTIMATED_EMPTIES: [i32; 6] = [18, 24, 31, 38, 45, 52];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many games to take positions from
    #[arg(long, default_value_t = 100)]
    games: u64,
    /// The seed of the first game
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// By (empties, shallow depth, deep depth), the differences between the two searches.
type Differences = BTreeMap<(i32, i32, i32), Vec<f64>>;

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    anyhow::ensure!(args.games >= 10, "a fit needs at least 10 games");
    let options = Options::default().with_hash_mb(4);
    let mut engine = Engine::new(options.clone());
    let (mut estimated, mut solved) = (Differences::new(), Differences::new());
    for seed in (args.seed..args.seed + args.games).progress_count(args.games) {
        for turn in games::self_play(seed).turns() {
            let (position, empties) = (turn.after, turn.after.empties().count() as i32);
            let (differences, deep_depths) = if SOLVED_EMPTIES.contains(&empties) {
                (&mut solved, empties..=empties)
            } else if ESTIMATED_EMPTIES.contains(&empties) {
                (&mut estimated, DEEP_DEPTHS)
            } else {
                continue;
            };
            // Shallow searches come first, so that none can copy a deeper one's answer from the table.
            engine.clear();
            let mut scores = BTreeMap::from([(0, options.weights.evaluate(position.board()))]);
            let mut depths: Vec<i32> =
                SHALLOW_DEPTHS[1..].iter().copied().chain(deep_depths.clone()).collect();
            depths.sort_unstable();
            for depth in depths {
                scores.insert(
                    depth,
                    engine.search(position, &Limits::depth(depth as u32).with_full_width()).score,
                );
            }
            for deep in deep_depths {
                for shallow in SHALLOW_DEPTHS.into_iter().filter(|shallow| 2 * shallow <= deep) {
                    let difference = scores[&deep].discs() - scores[&shallow].discs();
                    differences.entry((empties, shallow, deep)).or_default().push(difference.into());
                }
            }
        }
    }
    println!("const ESTIMATE_SPREAD: [i32; SPREAD_TERMS] = {:?};", fit(&estimated));
    println!("const SOLVE_SPREAD: [i32; SPREAD_TERMS] = {:?};", fit(&solved));
    Ok(())
}

/// Least squares of each group's standard deviation on its terms, by coordinate descent.
fn fit(differences: &Differences) -> [i32; SPREAD_TERMS] {
    let spread =
        |values: &[f64]| (values.iter().map(|value| value * value).sum::<f64>() / values.len() as f64).sqrt();
    let mut points: Vec<([f64; SPREAD_TERMS], f64)> = differences
        .iter()
        .map(|(&(empties, shallow, deep), values)| {
            (spread_terms(empties, shallow, deep).map(f64::from), spread(values) * f64::from(UNITS_PER_DISC))
        })
        .collect();
    let mut weights = [0.0; SPREAD_TERMS];
    for term in (0..SPREAD_TERMS).cycle().take(500_000) {
        let norm: f64 = points.iter().map(|(terms, _)| terms[term] * terms[term]).sum();
        let step = points.iter().map(|(terms, residual)| terms[term] * residual).sum::<f64>() / norm.max(1.0);
        weights[term] += step;
        for (terms, residual) in &mut points {
            *residual -= step * terms[term];
        }
    }
    weights.map(|weight| weight.round() as i32)
}
