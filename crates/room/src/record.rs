use std::time::Duration;

use chrono::{DateTime, Datelike};
use outflank_notation::{self as notation, GameResult, Record};

use crate::{event::Ending, state::GameState};

impl GameState {
    /// The game for writing to a file.
    pub fn record(&self) -> Record {
        let mut record = Record::from(self.room.game().clone());
        let seconds = |count: u32| Duration::from_secs(count.into());
        for (player, shown) in record.players.iter_mut().zip(self.players.values()) {
            player.name.clone_from(&shown.name);
            player.clock = self.clock.as_ref().map(|clock| notation::Clock {
                main: seconds(clock.initial),
                increment: seconds(clock.increment),
                grace: Duration::ZERO,
            });
        }
        record.site = Some("Outflank".to_owned());
        record.date = DateTime::from_timestamp_millis(self.created_at)
            .map(|at| format!("{}.{:02}.{:02}", at.year(), at.month(), at.day()));
        record.prescribed_opening = self.preset_moves;
        record.ending = self.ending.and_then(|ending| match ending {
            Ending::Resigned => Some(notation::Ending::Resigned),
            Ending::Time => Some(notation::Ending::Time),
            Ending::Agreed => Some(notation::Ending::Agreed),
            Ending::Abandoned => Some(notation::Ending::Forfeit),
            Ending::PlayedOut | Ending::Aborted | Ending::Expired => None,
        });
        record.result = record.ending.map(|_| GameResult::won_by(self.winner));
        record
    }
}
