//! Makes training positions. Each shard follows from its seed alone, so a run can be stopped and resumed.

use std::{fs, path::PathBuf};

use indicatif::ProgressIterator;
use outflank_engine::{Engine, Limits, Options, Weights};
use outflank_rules::{Board, Move, Position, Square, Symmetry, kernel::InstructionSet, with_kernel};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::{
    lookahead::Lookahead,
    samples::{self, Sample},
};

/// For so many moves a game often leaves the best line for a plausible one.
const OPENING_MOVES: u32 = 14;
/// By how many discs, at most, a plausible move is misjudged.
const MISJUDGEMENT: f32 = 6.0;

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
    #[arg(long, default_value_t = 10_000)]
    games: u32,
    /// The weights to play with; without them every position looks level
    #[arg(long)]
    weights: Option<PathBuf>,
    /// The search depth. Half of the searches stop one ply sooner
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    depth: u32,
    /// A move is not searched if its static estimate falls this many discs short, and one more for each ply beyond two
    #[arg(long, default_value_t = 2)]
    margin: u8,
    /// The most empty squares from which labels are exact. A game is solved up to three squares later
    #[arg(long)]
    exact_from: u32,
    /// How much of a label comes from the next position's label, against the position's own search.
    /// At 1 the label is the game's result, slips and all, which suits weights that know nothing yet
    #[arg(long, default_value_t = 0.7)]
    hindsight: f32,
    /// By what share a lead grows with each move that it is carried back. The leader has more choices to get
    /// wrong than the other side, so a shallow search keeps less of a lead than perfect play would
    #[arg(long, default_value_t = 0.0)]
    gain: f32,
    /// The most empty squares at which a lead still grows
    #[arg(long, default_value_t = 60)]
    gain_until: u32,
    /// By what share a lead shrinks with each move before that, when the other side still has time to recover
    #[arg(long, default_value_t = 0.0)]
    fade: f32,
    /// How many discs the chosen move is taken to lose against the best, in an ending. Without this, every label
    /// undervalues having the move
    #[arg(long, default_value_t = 0.0)]
    regret: f32,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let weights = args.weights.as_deref().map_or_else(|| Ok(Weights::build(|_| {})), super::read_weights)?;
    let instructions = InstructionSet::detect();
    let mut solver = Engine::new(
        Options::default().with_hash_mb(1).with_instructions(instructions).with_weights(weights.clone()),
    );
    let (network, margin) = (weights.network(), args.margin.into());
    let search = |board: Board, depth: u32| {
        with_kernel!(instructions, |kernel| Lookahead { kernel, network, margin }.best(board, depth))
    };
    fs::create_dir_all(&args.folder)?;
    for seed in (args.seed..args.seed + args.shards).progress_count(args.shards) {
        let path = args.folder.join(format!("{seed:08}.{}", samples::EXTENSION));
        if !path.exists() {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            solver.clear();
            let mut shard = Vec::new();
            for _ in 0..args.games {
                let (steps, ending) = play(search, &weights, args, &mut rng);
                let labelled = label(steps, ending, args, &mut solver);
                shard.extend(labelled.filter(|sample| is_wanted(*sample, &mut rng)));
            }
            samples::write(&path, &shard)?;
        }
    }
    Ok(())
}

struct Step {
    position: Position,
    searched: f32,
    /// How much of its label comes from the next position's.
    hindsight: f32,
}

/// Plays until the rest can be solved, and returns the positions searched and the one reached.
fn play(
    search: impl Fn(Board, u32) -> (Square, f32),
    weights: &Weights,
    args: &Args,
    rng: &mut Xoshiro256PlusPlus,
) -> (Vec<Step>, Position) {
    let random_opening = match rng.random_range(0..10) {
        0 => rng.random_range(9..=24),
        1..=4 => rng.random_range(5..=8),
        _ => rng.random_range(2..=4),
    };
    // A search meets many positions that no good player would reach, so the games need slips. They must not depend
    // on who leads: games that are steered towards a draw teach the network to doubt every advantage.
    let slip_rate = rng.random_range(0.02..0.2);

    let (mut steps, mut position) = (Vec::new(), Position::START);
    // Perfect play picks other positions than a search does. Starting it at one fixed square would favour a colour.
    let exact_from = args.exact_from.saturating_sub(rng.random_range(0..4));
    for played in 0..60u32.saturating_sub(exact_from) {
        let Some(mut chosen) = position.legal_moves().iter().choose(rng) else { break };
        if played + 2 >= random_opening {
            // The network errs differently in a mirror, so a label that draws on both views errs less.
            let view = if rng.random() { Symmetry::MirrorRows } else { Symmetry::Identity };
            // A search flatters the side that makes its last move, so both sides get their share of that.
            let depth = (args.depth - rng.random_range(0..2)).max(1);
            let (best, searched) = search(position.board().transformed(view), depth);
            let best = view.square(best);
            if played >= random_opening {
                // Without this, the sound openings would be the same few games over and over.
                let is_exploring = played < OPENING_MOVES && rng.random_bool(0.3);
                if !is_exploring && !rng.random_bool(slip_rate) {
                    chosen = best;
                } else if is_exploring || rng.random_bool(0.7) {
                    chosen = plausible_move(position, weights, rng).unwrap_or(chosen);
                }
            }
            // After a slip, the next position says nothing about this one.
            let hindsight = if chosen == best || args.hindsight >= 1.0 { args.hindsight } else { 0.0 };
            steps.push(Step { position, searched, hindsight });
        }
        position = position.play(chosen).expect("the move is legal").after_forced_pass();
    }
    (steps, position)
}

/// A move that a person might play: the one that looks best when each is misjudged by a few discs.
fn plausible_move(position: Position, weights: &Weights, rng: &mut Xoshiro256PlusPlus) -> Option<Square> {
    let judged = position.legal_moves().iter().map(|square| {
        let reply = weights.evaluate(position.board().play_unchecked(square)).discs();
        (square, reply + rng.random_range(-MISJUDGEMENT..MISJUDGEMENT))
    });
    judged.min_by(|first, second| first.1.total_cmp(&second.1)).map(|(square, _)| square)
}

/// Solves the ending, and carries its score back through the game.
fn label(
    mut steps: Vec<Step>,
    ending: Position,
    &Args { gain, gain_until, fade, regret, .. }: &Args,
    solver: &mut Engine,
) -> impl Iterator<Item = Sample> + use<> {
    let solution = solver.search(ending, &Limits::exact());
    let mut position = ending;
    for &action in solution.best().map_or(&[][..], |best| &best.line) {
        if action != Move::Pass {
            steps.push(Step { position, searched: 0.0, hindsight: 1.0 });
        }
        position = position.play(action).expect("the solver's line is legal");
    }
    let (mut next_side, mut next_label) = (ending.side(), solution.score.discs());
    steps.into_iter().rev().map(move |Step { position, searched, hindsight }| {
        let later = if position.side() == next_side { next_label } else { -next_label };
        let empties = position.empties().count();
        (next_side, next_label) = (position.side(), later);
        if empties > ending.empties().count() {
            let regret = regret * share_of_regret(empties);
            let later = widened(later, if empties <= gain_until { gain } else { -fade }) + regret;
            // A search overlooks good moves for both sides in turn, which leaves half as much.
            let searched = searched + regret / 2.0;
            next_label = searched + hindsight * (later - searched);
        }
        Sample::new(position.board(), next_label)
    })
}

/// Early moves lose less. The side without the last move loses more, and the labels drift against it unless that counts.
fn share_of_regret(empties: u32) -> f32 {
    (20.0 / empties as f32).min(1.0) * if empties.is_multiple_of(2) { 1.12 } else { 0.88 }
}

/// A lead grown by `gain`, and by less as it nears the whole board.
fn widened(discs: f32, gain: f32) -> f32 {
    discs * (1.0 + gain * (1.0 - (discs / 64.0).powi(2)))
}

/// The first moves repeat and the last are seldom estimated, so a few of each are enough.
fn is_wanted(sample: Sample, rng: &mut Xoshiro256PlusPlus) -> bool {
    (8..=53).contains(&sample.board().empties().count()) || rng.random_bool(0.2)
}
