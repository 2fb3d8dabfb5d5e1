//! The balanced starts, computed by `outflank-lab`: a transcript on each line.

use std::sync::LazyLock;

use outflank_rules::{Game, Position, Square};

static BALANCED_STARTS: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let games = include_str!("../data/balanced-starts.txt").lines().map(parse_game);
    games.collect::<Option<_>>().expect("the starts are checked by the tests")
});

fn parse_game(transcript: &str) -> Option<Game> {
    let squares =
        (0..transcript.len() / 2).map(|index| transcript.get(2 * index..2 * index + 2)?.parse().ok());
    Game::from_moves(Position::START, squares.collect::<Option<Vec<Square>>>()?).ok()
}

/// Distinct eight-move openings after which neither side is ahead, in no particular order.
pub fn balanced_starts() -> &'static [Game] {
    &BALANCED_STARTS
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use outflank_rules::Board;

    use super::*;

    #[test]
    fn there_are_a_thousand_distinct_balanced_starts() {
        let starts = balanced_starts();
        assert!(starts.iter().all(|game| game.turns().len() == 8));
        let boards: HashSet<Board> =
            starts.iter().map(|game| game.position().board().canonical().0).collect();
        assert!(boards.len() == starts.len() && boards.len() >= 1000);
    }
}
