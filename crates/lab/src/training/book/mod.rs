//! Grows the opening book, always where a game between good players is likeliest to leave it.

mod lines;

use std::{fs, path::PathBuf};

use anyhow::Context;
use indicatif::ProgressBar;
use outflank_engine::{Engine, Limits, MoveValue, Options};
use outflank_rules::Game;

use self::lines::{Lines, Values};

/// Every move is searched this deep. Only those within `CLOSE` discs of the best are then searched in full.
const FIRST_DEPTH: u32 = 8;
const CLOSE: f32 = 4.0;
/// The book grows by this fraction of itself before its values are backed up and saved.
const BATCH_SHARE: usize = 40;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The book. If it exists it is grown further, so a run can be stopped and resumed
    file: PathBuf,
    /// How many positions it is to hold, each with all its moves
    #[arg(long)]
    positions: usize,
    /// The search depth for the new positions' better moves
    #[arg(long, default_value_t = 14)]
    depth: u32,
    /// A move that loses this many discs is taken to be e times as rare as the best
    #[arg(long, default_value_t = 1.1)]
    carelessness: f64,
    /// How much it matters to leave the book a move later. At 1, a few long main lines take most of the book
    #[arg(long, default_value_t = 0.72)]
    discount: f64,
    /// The weights to search with, instead of the built-in ones
    #[arg(long)]
    weights: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let weights = super::weights_or_built_in(args.weights.as_deref())?;
    let mut engine = Engine::new(Options::default().with_hash_mb(256).with_weights(weights));
    let mut book = Lines::default();
    if args.file.exists() {
        let context = || format!("cannot read the book in {}", args.file.display());
        book = fs::read_to_string(&args.file).with_context(context)?.parse().with_context(context)?;
    }
    let progress = ProgressBar::new(args.positions as u64).with_position(book.len() as u64);
    while book.len() < args.positions {
        let batch = (book.len() / BATCH_SHARE).clamp(1, args.positions - book.len());
        for game in book.likeliest_exits(batch, args.carelessness, args.discount) {
            let values = search(&mut engine, &game, args.depth);
            book.insert(game, values);
            progress.inc(1);
        }
        book.back_up();
        super::write_whole(&args.file, book.to_string())?;
    }
    Ok(())
}

fn search(engine: &mut Engine, game: &Game, depth: u32) -> Values {
    // Every line ends on a move by the same side, so that values at different depths can be compared.
    let limits = |depth: u32| Limits::depth(depth + game.turns().len() as u32 % 2);
    let first = engine.analyze(game.position(), &limits(FIRST_DEPTH.min(depth)));
    let close = first.moves.partition_point(|value| value.score.discs() >= first.score.discs() - CLOSE);
    let deep = engine.analyze_top(game.position(), close, &limits(depth), |_| {}).moves;

    // The full search has shown that the other moves are no better than the last that it kept.
    let tenths = |value: &MoveValue| (value.score.discs() * 10.0).round() as i32;
    let ceiling = deep.last().map_or(i32::MAX, tenths);
    let value = |shallow: &MoveValue| {
        let known = deep.iter().find(|value| value.action == shallow.action);
        Some((shallow.action.square()?, known.map_or(tenths(shallow).min(ceiling - 1), tenths)))
    };
    first.moves.iter().filter_map(value).collect()
}
