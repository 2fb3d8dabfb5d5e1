//! A tournament's state, and how each event changes it.

use std::{collections::BTreeMap, sync::Arc};

use outflank_room::{Millis, TokenHash};
use outflank_words::phrase;

use super::{
    entrant::{Attendance, Entrant, EntrantId},
    event::{Change, Event, Score},
    opening::Line,
    refusal::{Problem, Refusal},
    round::{Round, Table},
    schedule::Schedule,
    settings::{RatingHeader, Settings, Venue},
};

/// One tournament, with its players and rounds.
#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub(super) organiser_tokens: Vec<TokenHash>,
    pub(super) founder: Option<i64>,
    pub(super) settings: Settings,
    pub(super) openings: Arc<[Line]>,
    pub(super) entrants: BTreeMap<EntrantId, Entrant>,
    /// No number is given twice, even after a player is removed.
    pub(super) last_id: EntrantId,
    pub(super) rounds: Vec<Round>,
    pub(super) header: RatingHeader,
    pub(super) version: u32,
    /// When it was made, and then when its first round was paired.
    pub(super) began_at: Millis,
    /// When the last round became complete, unless a later one has been taken back.
    completed_at: Option<Millis>,
    is_stalled: bool,
}

/// A log that no tournament could have written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Corrupt {
    /// An event does not follow from those before it.
    #[error("an event is missing or out of place")]
    Order,
    /// An event cannot be read.
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

impl Tournament {
    /// The tournament that a log's first event makes.
    pub fn new(at: Millis, first: Event) -> Result<Tournament, Corrupt> {
        let Change::Created { organiser, founder, settings, openings } = first.0 else {
            return Err(Corrupt::Order);
        };
        Ok(Tournament {
            organiser_tokens: vec![organiser],
            founder,
            settings,
            openings: openings.into(),
            entrants: BTreeMap::new(),
            last_id: 0,
            rounds: Vec::new(),
            header: RatingHeader::default(),
            version: 1,
            began_at: at,
            completed_at: None,
            is_stalled: false,
        })
    }

    /// The tournament after an event that is stored as `json`, with this number. Before the first there is none.
    pub fn replay(known: Option<Tournament>, number: u32, at: Millis, json: &str) -> Result<Self, Corrupt> {
        let event = serde_json::from_str(json)?;
        let tournament = match known {
            None => Tournament::new(at, event)?,
            Some(mut known) => known.apply(at, event).map(|()| known)?,
        };
        if tournament.version == number { Ok(tournament) } else { Err(Corrupt::Order) }
    }

    /// Takes in the next event of the log.
    pub fn apply(&mut self, at: Millis, event: Event) -> Result<(), Corrupt> {
        let before = (self.rounds.len(), self.is_between_rounds());
        self.version += 1;
        self.is_stalled = event.0 == Change::Stalled;
        self.change(at, event.0).ok_or(Corrupt::Order)?;
        if !self.is_between_rounds() || self.rounds.len() < before.0 {
            self.completed_at = None;
        } else if before != (self.rounds.len(), true) {
            self.completed_at = Some(at);
        }
        Ok(())
    }

    fn change(&mut self, at: Millis, change: Change) -> Option<()> {
        match change {
            Change::Created { .. } => return None,
            Change::Entrusted { token } => self.organiser_tokens.push(token),
            Change::Configured { settings, openings } => self.configure_as(settings, openings),
            Change::Entered { entrants } => {
                for entrant in entrants {
                    self.last_id = self.last_id.max(entrant.id);
                    self.entrants.insert(entrant.id, entrant);
                }
            }
            Change::Removed { entrant } => drop(self.entrants.remove(&entrant)?),
            Change::Paired { number, round } => {
                self.rounds.truncate((number as usize).checked_sub(1)?);
                round.players().all(|id| self.entrants.contains_key(&id)).then_some(())?;
                self.rounds.push(round);
                if number == 1 {
                    self.began_at = at;
                }
            }
            Change::Seated { table } => {
                [table.black, table.white].iter().all(|id| self.entrants.contains_key(id)).then_some(())?;
                let round = self.rounds.last_mut()?;
                round.bye.take()?;
                round.tables.push(table);
            }
            Change::Unpaired => drop(self.rounds.pop()?),
            Change::Started { games } => {
                let round = self.rounds.last_mut()?;
                (round.started, round.clock) = (true, self.settings.clock);
                for (table, game) in
                    round.tables.iter_mut().filter(|table| table.outcome.is_none()).zip(games)
                {
                    table.game = Some(game);
                }
            }
            Change::Scored { round, tables, away } => {
                let round = self.rounds.get_mut((round as usize).checked_sub(1)?)?;
                for Score { table, outcome, transcript } in tables {
                    let table = round.tables.get_mut((table as usize).checked_sub(1)?)?;
                    (table.outcome, table.transcript) = (outcome, transcript);
                }
                for id in away {
                    self.entrants.get_mut(&id)?.attendance = Attendance::Away;
                }
            }
            Change::Stalled => {}
            Change::Listed { header, listings } => {
                self.header = header;
                for (id, listing) in listings {
                    self.entrants.get_mut(&id)?.listing = listing;
                }
            }
        }
        Some(())
    }

    fn configure_as(&mut self, settings: Settings, openings: Option<Vec<Line>>) {
        // Over the board nobody needs a token, and online nobody plays without one.
        if settings.venue != self.settings.venue {
            for entrant in self.entrants.values_mut().filter(|entrant| entrant.token.is_none()) {
                let is_online = settings.venue == Venue::Online;
                entrant.attendance = if is_online { Attendance::Expected } else { Attendance::Present };
            }
        }
        self.settings = settings;
        if let Some(openings) = openings {
            self.openings = openings.into();
        }
    }

    /// How many events it has had.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// How it is run.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The organiser's own openings.
    pub fn openings(&self) -> &[Line] {
        &self.openings
    }

    /// Its players, in the order of entry.
    pub fn entrants(&self) -> impl Iterator<Item = &Entrant> + Clone {
        self.entrants.values()
    }

    /// The rounds that are paired, from the first.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The player with this number.
    pub fn entrant(&self, id: EntrantId) -> Result<&Entrant, Refusal> {
        self.entrants
            .get(&id)
            .ok_or_else(|| Problem::NotFound.because(phrase!("tournament-no-player", id = id)))
    }

    /// The round with this number, from 1.
    pub fn round(&self, number: u32) -> Result<&Round, Refusal> {
        let round = number.checked_sub(1).and_then(|index| self.rounds.get(index as usize));
        round.ok_or_else(|| Problem::NotFound.because(phrase!("tournament-no-round", round = number)))
    }

    /// One table of a round.
    pub fn table(&self, round: u32, number: u32) -> Result<&Table, Refusal> {
        let table = self.round(round)?.numbered().find(|&(own, _)| own == number);
        let missing = || phrase!("tournament-no-table", round = round, table = number);
        Ok(table.ok_or_else(|| Problem::NotFound.because(missing()))?.1)
    }

    pub(super) fn name_of(&self, id: EntrantId) -> String {
        self.entrants.get(&id).map(|entrant| entrant.name.clone()).unwrap_or_default()
    }

    pub(super) fn present(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants().filter(|entrant| entrant.is_present())
    }

    pub(super) fn was_paired(&self, id: EntrantId) -> bool {
        self.rounds.iter().flat_map(Round::players).any(|paired| paired == id)
    }

    fn is_between_rounds(&self) -> bool {
        self.rounds.last().is_some_and(Round::is_complete)
    }

    /// How many play everybody against everybody, if that is how it goes on. Before round 1 this is a forecast.
    pub(super) fn round_robin_size(&self) -> Option<usize> {
        let size = match (self.rounds.first(), self.rounds.last()) {
            (Some(first), Some(last)) => Some(first.players().count()).filter(|_| last.scheduled)?,
            _ => Some(self.present().count()).filter(|&size| size >= 2)?,
        };
        let has_no_room = |schedule: Schedule| schedule.seating(self.present().map(|one| one.id)).is_none();
        (self.settings.is_round_robin_for(size) && !Schedule::of(&self.rounds).is_some_and(has_no_room))
            .then_some(size)
    }

    /// Whether it is paired as a round robin, which a Swiss with few players is too.
    pub fn is_round_robin(&self) -> bool {
        self.round_robin_size().is_some()
    }

    /// How many rounds it will have.
    pub fn planned_rounds(&self) -> u32 {
        let cycles = 1 + u32::from(self.settings.double);
        let scheduled = self.round_robin_size().map(|size| (size.next_multiple_of(2) as u32 - 1) * cycles);
        scheduled.unwrap_or(self.settings.rounds).max(self.rounds.len() as u32)
    }

    /// The constant of the tie-break.
    pub fn brightwell(&self) -> u32 {
        self.settings.brightwell_for(self.planned_rounds())
    }

    /// Whether its last round is complete, or the organiser has ended it.
    pub fn is_finished(&self) -> bool {
        self.settings.stopped
            || (self.is_between_rounds() && self.rounds.len() as u32 == self.planned_rounds())
    }

    /// Whether the next round should have started by itself, but cannot be paired.
    pub fn is_stalled(&self) -> bool {
        self.is_stalled
    }

    /// When the next round starts by itself.
    pub fn next_round_at(&self) -> Option<Millis> {
        let Settings { venue, pause, .. } = self.settings;
        let is_automatic = venue == Venue::Online && pause > 0 && !self.is_stalled && !self.is_finished();
        Some(self.completed_at.filter(|_| is_automatic)? + Millis::from(pause) * 1_000)
    }

    /// When some server must look at it, even if nobody is connected: at once while games are on.
    pub fn due(&self) -> Option<Millis> {
        let has_games = |round: &Round| round.open_tables().any(|(_, table)| table.game.is_some());
        if self.rounds.last().is_some_and(has_games) { Some(self.began_at) } else { self.next_round_at() }
    }
}
