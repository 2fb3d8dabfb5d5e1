//! The engine's answer to every move of every exercise, found ahead of time so that serving a lesson takes no search.

use std::collections::BTreeMap;

use outflank_rules::{Bitboard, Game, Position, Square};
use serde::{Deserialize, Serialize};

use super::{Exercise, Guide, Page, block, exercise::Choice, goal::Goal, referee::Referee, scene};

/// With at most so many empty squares, a wrong move is played out to the end of the game.
pub(super) const PLAYED_OUT_EMPTIES: u32 = 8;
/// Otherwise so many moves are kept.
const LINE_LENGTH: usize = 6;

/// For each position of the exercises, a line and a value for every legal move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Punishments(BTreeMap<String, BTreeMap<String, i32>>);

/// A move with the best play that follows it.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub game: Game,
    /// The final margin in discs for the side that begins the line.
    pub score: i32,
}

impl Punishments {
    /// `None` if the file is out of date.
    pub(super) fn line(&self, position: Position, square: Square) -> Option<Line> {
        let name = square.to_string();
        let (moves, &score) =
            self.0.get(&position.to_string())?.iter().find(|(moves, _)| moves.starts_with(&name))?;
        Some(Line { game: scene::play(position, &block::squares(moves).ok()?).ok()?, score })
    }
}

impl Guide {
    /// Searches every exercise, and gives the content of `generated/punishments.json`.
    pub fn find_punishments(&self) -> Punishments {
        let mut referee = Referee::new();
        let mut found = BTreeMap::new();
        for exercise in
            self.pages.iter().flat_map(Page::exercises).filter(|exercise| exercise.needs_punishments())
        {
            for choice in &exercise.choices {
                found.insert(choice.position.to_string(), lines(choice, &mut referee));
            }
        }
        Punishments(found)
    }
}

impl Exercise {
    pub(super) fn needs_punishments(&self) -> bool {
        !matches!(self.goal, Goal::Task(_))
    }
}

fn lines(choice: &Choice, referee: &mut Referee) -> BTreeMap<String, i32> {
    let position = choice.position;
    let to_the_end = position.empties().count() <= PLAYED_OUT_EMPTIES;
    let analysis = referee.analyze(position);
    let best = analysis.score.discs();
    let mut lines = BTreeMap::new();
    for value in &analysis.moves {
        let mut game = Game::from_position(position);
        let mut next = value.action.square();
        let loss = best - value.score.discs();
        while let Some(square) = next {
            let Ok(turn) = game.play(square) else { break };
            if !to_the_end && game.turns().len() == LINE_LENGTH {
                break;
            }
            let values = referee.values(turn.after);
            next = values.0.first().map(|(square, _)| *square);
            // An engine often leaves a corner for later. A learner needs to see it taken, if that punishes nearly as well.
            if !to_the_end && turn.after.side() != position.side() {
                let enough = values.best_where(|_| true) - loss / 2.0;
                let corner = values
                    .0
                    .iter()
                    .find(|&&(square, worth)| Bitboard::CORNERS.contains(square) && worth >= enough);
                next = corner.map(|(square, _)| *square).or(next);
            }
        }
        lines.insert(
            game.squares().map(|square| square.to_string()).collect::<Vec<_>>().join(" "),
            value.score.rounded(),
        );
    }
    lines
}
