//! The judge's values, as claims are checked against them.

use std::collections::HashMap;

use outflank_rules::{Color, Position, Square};

use crate::{Assessment, Coach};

/// Asks the judge about each position once.
#[derive(Default)]
pub(super) struct Referee {
    coach: Coach,
    known: HashMap<Position, Option<Assessment>>,
}

/// What each legal move is worth in discs, best first.
pub(super) struct Values(pub Vec<(Square, f32)>);

impl Referee {
    /// `None` once the game is over.
    pub(super) fn assess(&mut self, position: Position) -> Option<&Assessment> {
        self.known.entry(position).or_insert_with(|| self.coach.assess(position).ok()).as_ref()
    }

    pub(super) fn values(&mut self, position: Position) -> Values {
        let choices = self.assess(position).map(Assessment::choices).unwrap_or_default();
        Values(choices.iter().map(|choice| (choice.square, choice.score.value() as f32)).collect())
    }

    /// By how many discs a side will win.
    pub(super) fn lead(&mut self, color: Color, position: Position) -> f32 {
        let (side, lead) = match self.assess(position) {
            Some(assessment) => (assessment.mover(), assessment.best().score.value() as f32),
            None => (position.side(), position.board().final_score() as f32),
        };
        if side == color { lead } else { -lead }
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
