//! The search behind every claim and punishment.

use outflank_engine::{Analysis, Engine, Limits, Options};
use outflank_rules::{Position, Square};

/// Positions with at most so many empty squares are solved.
pub(super) const EXACT_EMPTIES: u32 = 16;
/// The depth in plies for all others. With it the whole guide is checked in a few seconds.
const DEPTH: u32 = 10;

pub(super) struct Referee(Engine);

/// What each legal move is worth in discs, best first.
pub(super) struct Values(pub Vec<(Square, f32)>);

impl Referee {
    pub(super) fn new() -> Referee {
        Referee(Engine::new(Options::default().with_hash_mb(4)))
    }

    /// Starts from an empty table, so that the verdict on one block never depends on the blocks before it.
    pub(super) fn analyze(&mut self, position: Position) -> Analysis {
        self.0.clear();
        let exact = position.empties().count() <= EXACT_EMPTIES;
        self.0.analyze(position, &if exact { Limits::exact() } else { Limits::depth(DEPTH) })
    }

    pub(super) fn values(&mut self, position: Position) -> Values {
        let moves = self.analyze(position).moves;
        Values(moves.iter().filter_map(|value| Some((value.action.square()?, value.score.discs()))).collect())
    }
}

impl Values {
    pub(super) fn of(&self, square: Square) -> Result<f32, String> {
        let found = self.0.iter().find(|(legal, _)| *legal == square);
        found.map(|(_, value)| *value).ok_or_else(|| format!("{square} is not a legal move"))
    }

    /// The best value among some of the moves; minus infinity if there are none.
    pub(super) fn best_where(&self, wanted: impl Fn(Square) -> bool) -> f32 {
        self.0.iter().find(|(square, _)| wanted(*square)).map_or(f32::NEG_INFINITY, |(_, value)| *value)
    }
}

impl std::fmt::Display for Values {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let values: Vec<_> = self.0.iter().map(|(square, value)| format!("{square} {value:+.1}")).collect();
        write!(formatter, "the engine gives {}", values.join(", "))
    }
}
