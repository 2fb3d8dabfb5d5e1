//! Plays the moves that a parser finds, and checks what the source claims about them.

use std::time::Duration;

use outflank_rules::{Bitboard, Color, Game, IllegalMove, Move, Position, Square, Symmetry};

use super::parsed::Fault;
use crate::{Cause, Notice, ReadError, Record};

/// The start with the colours swapped, as players often set a real board up.
const MIRRORED_START: Position = Position::START.transformed(Symmetry::MirrorColumns);

#[derive(Clone)]
pub(super) struct Replay {
    /// The record so far. Its game is as the source has it, so that errors quote the source's squares.
    pub(super) record: Record,
    start_is_stated: bool,
    /// The last pass was forced and has been written; a second one would be wrong.
    has_passed: bool,
}

impl Replay {
    /// A game from the stated start; without one, from the standard start or its mirror image.
    pub(super) fn new(start: Option<Position>) -> Replay {
        let game = Game::from_position(start.unwrap_or(Position::START));
        Replay { record: game.into(), start_is_stated: start.is_some(), has_passed: false }
    }

    pub(super) fn moves(&self) -> usize {
        self.record.game.turns().len()
    }

    pub(super) fn is_over(&self) -> bool {
        self.record.game.position().is_over()
    }

    pub(super) fn is_mirrored(&self) -> bool {
        !self.start_is_stated && self.record.game.start() == MIRRORED_START
    }

    /// A fault in the move that comes next.
    pub(super) fn fault<'a>(&self, at: &'a str, error: impl Into<ReadError>) -> Fault<'a> {
        Fault::new(at, error.into().in_move(self.moves() + 1))
    }

    /// Plays the move written at `at`. Forced passes may be written or left out.
    pub(super) fn play<'a>(&mut self, action: impl Into<Move>, at: &'a str) -> Result<(), Fault<'a>> {
        let played = match action.into() {
            Move::Place(square) => self.place(square),
            Move::Pass => self.pass(),
        };
        played.map_err(|illegal| {
            let first = self.record.game.squares().next().filter(|_| self.is_mirrored());
            self.fault(
                at,
                first.map_or(Cause::from(illegal), |first| Cause::IllegalWhenMirrored { first, illegal }),
            )
        })
    }

    /// Plays a move that the source credits to one side.
    pub(super) fn play_as<'a>(&mut self, color: Color, action: Move, at: &'a str) -> Result<(), Fault<'a>> {
        match action {
            Move::Place(square) if self.record.game.to_move() == Some(!color) => {
                Err(self.fault(at, Cause::OutOfTurn(color, square)))
            }
            _ => self.play(action, at),
        }
    }

    /// Notes the time that was spent on the move just played.
    pub(super) fn spend(&mut self, color: Color, action: Move, time: Duration) {
        let used = &mut self.record.players[color.index()].time_used;
        *used = used.saturating_add(time);
        if action != Move::Pass {
            self.record.times.resize(self.moves() - 1, None);
            self.record.times.push(Some(time));
        }
    }

    pub(super) fn finish(self) -> Record {
        let is_mirrored = self.is_mirrored();
        let mut record = self.record;
        record.ends_with_pass = self.has_passed;
        if is_mirrored {
            record.transform(Symmetry::MirrorColumns);
            record.notices.push(Notice::MirroredStart);
        }
        record
            .notices
            .extend((record.game.start().empties() & Bitboard::CENTER).first().map(Notice::Unreachable));
        record.check_result();
        if !record.times.is_empty() {
            record.times.resize(record.game.turns().len(), None);
        }
        record.prescribed_opening = record.prescribed_opening.min(record.game.turns().len());
        record
    }

    fn place(&mut self, square: Square) -> Result<(), IllegalMove> {
        if self.moves() == 0 && !self.start_is_stated && MIRRORED_START.legal_moves().contains(square) {
            self.record.game = Game::from_position(MIRRORED_START);
        }
        self.record.game.play(square)?;
        self.has_passed = false;
        Ok(())
    }

    fn pass(&mut self) -> Result<(), IllegalMove> {
        let game = &self.record.game;
        let is_forced =
            game.turns().last().map_or(game.start().must_pass(), outflank_rules::Turn::forces_pass);
        // Some programs close a game with a pass or two.
        if let Some(color) = game.to_move().filter(|_| !is_forced || self.has_passed) {
            return Err(IllegalMove::NeedlessPass(color));
        }
        self.has_passed = true;
        Ok(())
    }
}
