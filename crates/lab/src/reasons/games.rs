//! The bots' games whose reasons are checked and read.

use outflank_engine::{BotLimits, Engine, Level, Options};
use outflank_rules::Game;

/// A game between two of the levels 1 to 4.
pub(super) fn bot_game(seed: u64) -> Game {
    let levels: Vec<Level> =
        Level::all().filter(|level| level.number().is_some_and(|number| number <= 4)).collect();
    let sides = [seed as usize % levels.len(), seed as usize / levels.len() % levels.len()]
        .map(|index| levels[index]);
    let mut engine = Engine::new(Options::default().with_hash_mb(1));
    let mut game = Game::new();
    while let Some(color) = game.to_move() {
        let seed = seed * 64 + game.turns().len() as u64;
        let square = engine.bot_move(sides[color.index()], game.position(), seed, &BotLimits::default());
        if square.is_none_or(|square| game.play(square).is_err()) {
            break;
        }
    }
    game
}
