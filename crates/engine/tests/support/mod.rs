use outflank_engine::{Engine, Options};
use outflank_rules::{Game, Position};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

pub(crate) fn engine(threads: usize) -> Engine {
    Engine::new(Options::default().with_threads(threads).with_hash_mb(1))
}

pub(crate) fn position(transcript: &str) -> Position {
    Game::from_transcript(Position::START, transcript).unwrap().position()
}

/// Random moves down to so many empty squares, or to the end. The side may have to pass.
pub(crate) fn random_position(seed: u64, empties: u32) -> Position {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut position = Position::START;
    while position.empties().count() > empties && !position.is_over() {
        position = position.after_forced_pass();
        position = position.play(position.legal_moves().iter().choose(&mut rng).unwrap()).unwrap();
    }
    position
}
