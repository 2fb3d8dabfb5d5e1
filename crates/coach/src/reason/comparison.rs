//! Two lines from one position, and the questions that detectors ask of them.

use outflank_rules::{Bitboard, Color, Game, Position, Square, Turn};

use crate::{Choice, assessment::play_line};

/// The move played beside a best move.
pub(super) struct Comparison<'a> {
    pub(super) position: Position,
    pub(super) mover: Color,
    pub(super) played: Course<'a>,
    pub(super) best: Course<'a>,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(position: Position, played: &'a Choice, best: &'a Choice) -> Comparison<'a> {
        let course = |choice: &'a Choice| Course { choice, game: play_line(position, &choice.line) };
        Comparison { position, mover: position.side(), played: course(played), best: course(best) }
    }

    pub(super) fn empties(&self) -> u32 {
        self.position.empties().count()
    }

    /// Whether both lines reach the end of the game by perfect play.
    pub(super) fn is_solved(&self) -> bool {
        self.played.choice.is_exact() && self.best.choice.is_exact()
    }

    /// Whether both lines have so many moves without a pass, so that their positions can be compared.
    pub(super) fn is_parallel(&self, moves: usize) -> bool {
        [&self.played, &self.best].iter().all(|course| {
            let turns = course.game.turns();
            turns.len() >= moves && turns[..moves].windows(2).all(|pair| pair[0].color != pair[1].color)
        })
    }
}

/// A move and the engine's line after it.
pub(super) struct Course<'a> {
    pub(super) choice: &'a Choice,
    pub(super) game: Game,
}

impl Course<'_> {
    pub(super) fn square(&self) -> Square {
        self.choice.square
    }

    /// The discs that the move itself turns.
    pub(super) fn flips(&self) -> Bitboard {
        self.game.start().flips(self.square())
    }

    pub(super) fn after(&self, moves: usize) -> Position {
        self.game.position_after(moves)
    }

    /// The position in which the line ends.
    pub(super) fn end(&self) -> Position {
        self.game.position()
    }

    /// The squares that `color` could play after so many moves.
    pub(super) fn options(&self, moves: usize, color: Color) -> Bitboard {
        self.after(moves).with_side(color).legal_moves()
    }

    /// The squares that the `length`th move makes legal for `color`.
    pub(super) fn opened(&self, length: usize, color: Color) -> Bitboard {
        self.options(length, color) & !self.options(length - 1, color)
    }

    /// The opponent's answer to the move, unless it has none.
    pub(super) fn reply(&self) -> Option<Turn> {
        self.game.turns().get(1).copied().filter(|turn| turn.color != self.game.start().side())
    }

    /// The squares that `color` plays, each with the length of the line up to and including it.
    pub(super) fn moves_of(&self, color: Color) -> impl Iterator<Item = (usize, Square)> {
        (1..)
            .zip(self.game.turns())
            .filter(move |(_, turn)| turn.color == color)
            .map(|(length, turn)| (length, turn.square))
    }

    /// The squares that `color` plays in the whole line.
    pub(super) fn taken_by(&self, color: Color) -> Bitboard {
        self.moves_of(color).map(|(_, square)| square).collect()
    }

    /// How far `color` is ahead of the other side in some count.
    pub(super) fn lead(color: Color, count: impl Fn(Color) -> Bitboard) -> i32 {
        count(color).count() as i32 - count(!color).count() as i32
    }
}
