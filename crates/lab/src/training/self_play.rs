//! Makes training positions. Each shard follows from its seed alone, so a run can be stopped and resumed.

use std::{fs, path::PathBuf};

use indicatif::ProgressIterator;
use outflank_engine::{Engine, Kind, Limits, Options, Weights};
use outflank_rules::Position;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::samples::{self, Sample};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder for the shards; those already there are kept
    folder: PathBuf,
    /// The seed of the first shard. To use more cores, run one command on each with its own seeds
    #[arg(long)]
    seed: u64,
    /// How many shards to make
    #[arg(long)]
    shards: u64,
    /// The games in each shard
    #[arg(long, default_value_t = 2000)]
    games: u32,
    /// The weights to play with; without them every position looks level
    #[arg(long)]
    weights: Option<PathBuf>,
    /// The search depth
    #[arg(long)]
    depth: u32,
    /// The number of empty squares from which labels are exact
    #[arg(long)]
    exact_from: u32,
    /// How much of a label comes from the next position's label, against the position's own search.
    /// At 1 the label is the game's result, slips and all, which suits weights that know nothing yet
    #[arg(long, default_value_t = 0.8)]
    hindsight: f32,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let weights = args.weights.as_deref().map_or_else(|| Ok(Weights::build(|_| {})), super::read_weights)?;
    let mut engine = Engine::new(Options {
        threads: 1,
        hash_mb: 2,
        instructions: outflank_rules::kernel::InstructionSet::detect(),
        weights,
    });
    let limits = Limits::depth(args.depth).with_exact_from(args.exact_from);
    fs::create_dir_all(&args.folder)?;
    for seed in (args.seed..args.seed + args.shards).progress_count(args.shards) {
        let path = args.folder.join(format!("{seed:08}.{}", samples::EXTENSION));
        if !path.exists() {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            engine.clear();
            let shard: Vec<Sample> = (0..args.games)
                .flat_map(|_| labelled_game(&mut engine, &limits, args.hindsight, &mut rng))
                .collect();
            samples::write(&path, &shard)?;
        }
    }
    Ok(())
}

struct Step {
    position: Position,
    searched: f32,
    /// Whether the next position tells more about this one than its own search did.
    learns_from_next: bool,
}

fn labelled_game(
    engine: &mut Engine,
    limits: &Limits,
    hindsight: f32,
    rng: &mut Xoshiro256PlusPlus,
) -> Vec<Sample> {
    // A search meets many positions that no good player would reach, so the games need slips. But close
    // positions matter most, so in most games it is the side ahead that slips, and more often the further it leads.
    let random_opening =
        if rng.random_bool(0.9) { rng.random_range(2..=10) } else { rng.random_range(10..=24) };
    let stays_close = rng.random_bool(0.85);
    let slip_rate =
        |lead: f32| if stays_close { f64::from(0.03 + lead / 50.0).clamp(0.01, 0.5) } else { 0.1 };

    let mut steps: Vec<Step> = Vec::new();
    let mut position = Position::START;
    let mut played = 0;
    while let Some(random) = position.legal_moves().iter().choose(rng) {
        let mut chosen = random.into();
        if played + 2 >= random_opening {
            let analysis = engine.search(position, limits);
            let best = analysis.moves[0].action;
            if played >= random_opening && !rng.random_bool(slip_rate(analysis.score.discs())) {
                chosen = best;
            }
            let learns_from_next = (chosen == best || hindsight >= 1.0) && analysis.kind != Kind::Exact;
            steps.push(Step { position, searched: analysis.score.discs(), learns_from_next });
        }
        position = position.play(chosen).expect("the move is legal").after_forced_pass();
        played += 1;
    }

    let (mut next_side, mut next_label) = (position.side(), position.board().final_score() as f32);
    let labelled = steps.iter().rev().map(|step| {
        let later = if step.position.side() == next_side { next_label } else { -next_label };
        let hindsight = if step.learns_from_next { hindsight } else { 0.0 };
        (next_side, next_label) = (step.position.side(), step.searched + hindsight * (later - step.searched));
        Sample::new(step.position.board(), next_label)
    });
    // The first moves repeat and the last are never estimated, so a few of each are enough.
    labelled
        .filter(|sample| (8..=53).contains(&sample.board().empties().count()) || rng.random_bool(0.2))
        .collect()
}
