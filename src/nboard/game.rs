//! The game as the interface has told it, in which a pass is a move like any other.

use std::time::Duration;

use anyhow::Context;
use outflank_rules::{Color, Move, Position};

use super::wire;
use crate::search::clock::Clock;

pub(super) struct SharedGame {
    /// The positions before each move and pass so far.
    earlier: Vec<Position>,
    /// Its side may have to pass, and is then asked for that pass.
    position: Position,
    clocks: [Option<Clock>; 2],
}

impl Default for SharedGame {
    fn default() -> SharedGame {
        SharedGame { earlier: Vec::new(), position: Position::START, clocks: [None; 2] }
    }
}

impl SharedGame {
    pub(super) fn from_ggf(ggf: &str) -> anyhow::Result<SharedGame> {
        let record = outflank_notation::read_one(ggf)?;
        let mut game = SharedGame { position: record.game.start(), ..SharedGame::default() };
        for square in record.game.squares() {
            game.make(square.into(), Duration::ZERO)?;
        }
        if game.position.must_pass() && record.ends_with_pass {
            game.make(Move::Pass, Duration::ZERO)?;
        }
        game.clocks = Color::ALL.map(|color| {
            // `TI[0]` is a game without a clock.
            let control = record.players[color.index()].clock.filter(|control| !control.main.is_zero())?;
            Some(Clock::new(record.time_left(color)?, control.increment))
        });
        Ok(game)
    }

    pub(super) fn position(&self) -> Position {
        self.position
    }

    /// Every position of the game, from the start.
    pub(super) fn positions(&self) -> Vec<Position> {
        [&self.earlier[..], &[self.position]].concat()
    }

    /// The clock of the side to move.
    pub(super) fn clock(&self) -> Option<&Clock> {
        self.clocks[self.position.side().index()].as_ref()
    }

    /// Plays `F5[/eval[/seconds]]`. A refused move changes nothing.
    pub(super) fn play(&mut self, text: &str) -> anyhow::Result<()> {
        let (action, time) = wire::parse_move(text).with_context(|| format!("\"{text}\" is not a move"))?;
        self.make(action, time.unwrap_or_default())
    }

    fn make(&mut self, action: Move, time: Duration) -> anyhow::Result<()> {
        // A forced pass that was left out is made first.
        let before = if action == Move::Pass { self.position } else { self.position.after_forced_pass() };
        let after = before.play(action)?;
        if before != self.position {
            self.earlier.push(self.position);
        }
        self.earlier.push(before);
        self.position = after;
        if let Some(clock) = &mut self.clocks[before.side().index()] {
            clock.spend(time);
        }
        Ok(())
    }
}
