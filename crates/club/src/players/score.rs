//! What one game was worth to one player.

use outflank_rules::Color;

/// How a game came out for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// No point.
    Loss,
    /// Half a point.
    Draw,
    /// A point.
    Win,
}

impl Score {
    /// This side's, in a game that has a result.
    pub fn of(side: Color, winner: Option<Color>) -> Score {
        match winner {
            Some(winner) if winner == side => Score::Win,
            Some(_) => Score::Loss,
            None => Score::Draw,
        }
    }

    pub(super) fn points(self) -> f64 {
        match self {
            Score::Loss => 0.0,
            Score::Draw => 0.5,
            Score::Win => 1.0,
        }
    }
}
