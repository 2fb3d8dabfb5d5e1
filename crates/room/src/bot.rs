//! What a host must know to make a bot's move.

use std::time::Duration;

use outflank_engine::{Level, classic_scores};
use outflank_rules::{Position, Square, Turn};

use crate::{Millis, room::Room};

const SHORTEST_THINKING: Duration = Duration::from_millis(2);

/// A bot's turn.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BotTask {
    /// Who.
    pub level: Level,
    /// Where.
    pub position: Position,
    /// The same throughout a game, so that taking a move back does not change the answer to it.
    pub seed: u64,
    /// How much longer to hold the move back, so that the player can follow.
    pub pause: Duration,
    /// What its clock allows for this move.
    affordable: Duration,
}

impl BotTask {
    /// The least time between a player's move and the bot's. After a pass it is three times this.
    pub const USUAL_PAUSE: Duration = Duration::from_millis(700);

    /// The most that any bot thinks.
    pub const LONGEST_THINKING: Duration = Duration::from_millis(1_500);

    /// The move to play while friends are playing this position. Classic's formula gives nothing away.
    #[doc(hidden)]
    pub fn guarded_move(&self) -> Option<Square> {
        classic_scores(self.position).into_iter().max_by_key(|&(_, score)| score).map(|(square, _)| square)
    }

    /// How long to think, if the host has so long to spare.
    pub fn thinking_time(&self, available: Duration) -> Duration {
        available.min(self.affordable).clamp(SHORTEST_THINKING, BotTask::LONGEST_THINKING)
    }
}

impl Room {
    /// The bot's turn as it stands at `now`, if a bot is to move.
    pub fn bot_task(&self, now: Millis, pause: Duration) -> Option<BotTask> {
        let (level, position) = (self.bot_to_move()?, self.game.position());
        let span = |millis: Millis| Duration::from_millis(millis.max(0) as u64);
        let affordable = self.running_clock().map_or(Duration::MAX, |color| {
            let moves_to_go = Millis::from(position.empties().count() / 2 + 3);
            span(self.time_left_at(color, now) / moves_to_go)
        });
        let after_pass = self.game.turns().last().is_some_and(Turn::forces_pass);
        let pause = (pause * if after_pass { 3 } else { 1 }).saturating_sub(span(now - self.turn_since));
        let seed = self.created_at.cast_unsigned();
        Some(BotTask { level, position, seed, pause: pause.min(affordable), affordable })
    }
}
