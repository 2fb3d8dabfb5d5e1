//! Games for everything that needs realistic positions: seeded ones of our own, and other people's.

use std::path::Path;

use anyhow::{Context, Result};
use outflank_engine::{Engine, Limits, Options};
use outflank_notation::Reader;
use outflank_rules::Game;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

/// A whole game between two decent players: a few random moves, then shallow searches with a rare slip.
pub(crate) fn self_play(seed: u64) -> Game {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut engine = Engine::new(Options::default().with_hash_mb(1));
    let random_moves = rng.random_range(4..=10);
    let mut game = Game::new();
    loop {
        let position = game.position();
        let square = if game.turns().len() < random_moves || rng.random_bool(0.04) {
            position.legal_moves().iter().choose(&mut rng)
        } else {
            let analysis = engine.search(position, &Limits::depth(3).with_exact_from(10));
            analysis.best().and_then(|best| best.action.square())
        };
        let Some(square) = square else { return game };
        game.play(square).expect("the move was chosen among the legal ones");
    }
}

/// Every game of a file, such as one of WTHOR's.
pub(crate) fn archive(path: &Path) -> Result<Vec<Game>> {
    let name = || path.display().to_string();
    let games = Reader::open(path).with_context(name)?.map(|record| record.map(|record| record.game));
    games.collect::<Result<_, _>>().with_context(name)
}
