//! What an exercise asks for.

use std::str::FromStr;

use outflank_engine::classic_scores;
use outflank_rules::{Bitboard, Position, Square};
use outflank_words::{Phrase, phrase};

use super::features::successors;

/// The `goal:` of an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// A move that beats the rejected ones by the exercise's margin.
    Best,
    /// A move that wins with perfect play.
    Win,
    /// Something that the rules alone can judge.
    Task(Task),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    AnyMove,
    Play(Square),
    TurnDisc(Square),
    TurnMost,
    ForcePass,
    EndGame,
    Classic,
}

impl FromStr for Goal {
    type Err = String;

    fn from_str(text: &str) -> Result<Goal, String> {
        let square = |word: &str| word.parse::<Square>().map_err(|error| error.to_string());
        Ok(Goal::Task(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["best"] => return Ok(Goal::Best),
            ["win"] => return Ok(Goal::Win),
            ["any", "move"] => Task::AnyMove,
            ["play", at] => Task::Play(square(at)?),
            ["turn", "the", "most"] => Task::TurnMost,
            ["turn", at] => Task::TurnDisc(square(at)?),
            ["force", "a", "pass"] => Task::ForcePass,
            ["end", "the", "game"] => Task::EndGame,
            ["classic"] => Task::Classic,
            _ => return Err(format!("`{text}` is not a goal; docs/lessons.md lists them")),
        }))
    }
}

impl Goal {
    /// How a legal move falls short of it, by the rules alone.
    pub(super) fn missed(self, position: Position, square: Square) -> Phrase {
        let next = position.board().play_unchecked(square);
        let (turned, replies) = (position.flips(square).count(), next.moves().count());
        let message = match self {
            Goal::Task(Task::Play(wanted)) => phrase!("task-other-square", wanted = wanted),
            Goal::Task(Task::TurnDisc(wanted)) => {
                phrase!("task-other-discs", count = turned, wanted = wanted)
            }
            Goal::Task(Task::TurnMost) => phrase!("task-turns-fewer", count = turned),
            Goal::Task(Task::ForcePass | Task::EndGame) if replies > 0 => {
                phrase!("task-leaves-moves", count = replies)
            }
            Goal::Task(Task::ForcePass) => phrase!("task-ends-game"),
            Goal::Task(Task::EndGame) => phrase!("task-goes-on"),
            Goal::Task(Task::Classic) => {
                let score = classic_scores(position)
                    .into_iter()
                    .find(|(at, _)| *at == square)
                    .map_or(0, |(_, score)| score);
                phrase!("task-scores-less", count = replies, score = score.to_string().replace('-', "−"))
            }
            Goal::Task(Task::AnyMove) | Goal::Best | Goal::Win => phrase!("task-better-move"),
        };
        message.with("played", &square)
    }
}

impl Task {
    /// The moves that do it.
    pub(super) fn solutions(self, position: Position) -> Bitboard {
        let those = |wanted: &dyn Fn(Square, Position) -> bool| {
            successors(position)
                .filter(|&(square, next)| wanted(square, next))
                .map(|(square, _)| square)
                .collect()
        };
        match self {
            Task::AnyMove => position.legal_moves(),
            Task::Play(square) => position.legal_moves() & square.bitboard(),
            Task::TurnDisc(disc) => those(&|square, _| position.flips(square).contains(disc)),
            Task::TurnMost => biggest_captures(position),
            Task::ForcePass => those(&|_, next| next.must_pass()),
            Task::EndGame => those(&|_, next| next.is_over()),
            Task::Classic => classic_choices(position),
        }
    }
}

pub(super) fn biggest_captures(position: Position) -> Bitboard {
    let turned = |square| (square, position.flips(square).count() as i32);
    highest(&position.legal_moves().iter().map(turned).collect::<Vec<_>>())
}

pub(super) fn classic_choices(position: Position) -> Bitboard {
    highest(&classic_scores(position))
}

fn highest(scores: &[(Square, i32)]) -> Bitboard {
    let top = scores.iter().map(|(_, score)| score).max();
    scores.iter().filter(|(_, score)| Some(score) == top).map(|(square, _)| *square).collect()
}
