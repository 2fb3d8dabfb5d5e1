//! Draws random eight-move openings and keeps those that leave the game level.

use std::{collections::HashSet, path::PathBuf};

use indicatif::ProgressBar;
use outflank_engine::{Engine, Limits, Options};
use outflank_rules::{Game, Position};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

const MOVES: usize = 8;

/// Each search depth, and how many discs from level it may find the game. Cheap searches weed out most.
const SIEVES: [(u32, f32); 3] = [(4, 3.0), (10, 2.0), (16, 2.0)];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where to write the list
    output: PathBuf,
    /// How many starts to find
    #[arg(long, default_value_t = 1200, value_parser = clap::value_parser!(u16).range(1..=5000))]
    count: u16,
    /// Decides which openings are drawn
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let mut engine = Engine::new(Options::default());
    let progress = ProgressBar::new(args.count.into());
    let (mut seen, mut lines) = (HashSet::new(), Vec::new());
    while lines.len() < args.count.into() {
        let mut game = Game::from_moves(Position::START, ["f5".parse()?])?;
        while game.turns().len() < MOVES
            && let Some(square) = game.position().legal_moves().iter().choose(&mut rng)
        {
            game.play(square)?;
        }
        let position = game.position();
        let is_level = |&(depth, discs): &(u32, f32)| {
            engine.search(position, &Limits::depth(depth)).score.discs().abs() <= discs
        };
        if seen.insert(position.board().canonical().0) && SIEVES.iter().all(is_level) {
            lines.push(game.transcript() + "\n");
            progress.inc(1);
        }
    }
    super::write_whole(&args.output, lines.concat())
}
