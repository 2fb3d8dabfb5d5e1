//! Pairing, starting and taking back rounds.

use std::collections::HashSet;

use outflank_engine::balanced_starts;
use outflank_room::{Code, Millis};
use outflank_rules::ByColor;
use outflank_words::phrase;
use rand::{CryptoRng, Rng, seq::IndexedRandom};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::tournament::{
    entrant::{Attendance, Entrant, EntrantId},
    event::{Change, Event},
    limits::MAX_ROUND_ROBIN,
    opening::Line,
    outcome::{Loser, Outcome, Stop},
    pairing::{Forced, swiss, table_for},
    refusal::{Problem, Refusal, some_of},
    round::{Round, Table},
    schedule::Schedule,
    settings::{Start, System, Venue},
    state::Tournament,
};

/// A request to pair a round.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[schema(as = TournamentPairing)]
pub struct PairingRequest {
    /// The round that you mean. If it is paired already, it is left as it is.
    pub round: Option<u32>,
    /// Pairs that must be in it.
    pub force: Option<Vec<ForcedPair>>,
    /// Who must have the bye.
    #[schema(value_type = Option<u32>)]
    pub bye: Option<EntrantId>,
    /// False to show an online round without starting its games.
    pub start: Option<bool>,
}

/// Two players who must meet, with these colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ToSchema)]
#[schema(as = TournamentPair)]
pub struct ForcedPair {
    /// Black's number.
    #[schema(value_type = u32)]
    pub black: EntrantId,
    /// White's number.
    #[schema(value_type = u32)]
    pub white: EntrantId,
}

impl Tournament {
    /// Pairs the next round.
    pub fn pair(&self, request: &PairingRequest, rng: &mut impl CryptoRng) -> Result<Option<Event>, Refusal> {
        let next = self.rounds.len() as u32 + 1;
        if let Some(number) = request.round.filter(|&number| number != next) {
            return self.round(number).map(|_| None);
        }
        self.check_complete()?;
        Problem::NotNow.when(self.is_finished(), || {
            phrase!("tournament-over", stopped = self.settings.stopped, all = self.is_round_robin())
        })?;
        self.pair_after(&self.rounds, request, rng).map(Some)
    }

    /// Pairs the last round again, with the players who are present now.
    pub fn pair_again(
        &self,
        number: u32,
        request: &PairingRequest,
        rng: &mut impl CryptoRng,
    ) -> Result<Event, Refusal> {
        self.check_undoable(number)?;
        self.pair_after(&self.rounds[..number as usize - 1], request, rng)
    }

    /// Gives a player who came after the pairing a game against the bye's holder. The other tables stay as they are.
    /// `seen` is who the organiser believes to hold it. A player who has a table already keeps it.
    pub fn pair_late(
        &self,
        number: u32,
        id: EntrantId,
        seen: Option<EntrantId>,
        rng: &mut impl CryptoRng,
    ) -> Result<Option<Event>, Refusal> {
        let (round, late) = (self.round(number)?, self.entrant(id)?);
        if round.tables.iter().any(|table| [table.black, table.white].contains(&id)) {
            return Ok(None);
        }
        let is_fixed = round.is_complete() || round.tables.iter().any(|table| table.game.is_some());
        Problem::NotNow.when(is_fixed, || phrase!("tournament-round-begun", round = number))?;
        Problem::Invalid
            .when(!late.is_present(), || phrase!("tournament-forced-absent", name = late.name))?;
        Problem::NotNow.when(seen.is_some() && seen != round.bye, || phrase!("tournament-bye-changed"))?;
        let holder = round.bye.filter(|&bye| bye != id && self.entrant(bye).is_ok_and(Entrant::is_present));
        let refusal = || Problem::NoPairing.because(phrase!("tournament-no-late-game", name = late.name));
        let (holder, earlier) = (holder.ok_or_else(refusal)?, &self.rounds[..number as usize - 1]);
        // A schedule has their colours already, and swaps them in the return game.
        let schedule = Schedule::of(earlier).filter(|_| round.scheduled);
        let schedule = schedule.and_then(|schedule| schedule.seating([id].into_iter()));
        let tables = schedule.map(|schedule| schedule.round_after(earlier.len()).0).unwrap_or_default();
        let is_theirs = |table: &Table| [[id, holder], [holder, id]].contains(&[table.black, table.white]);
        let scheduled = tables.into_iter().find(is_theirs);
        let have_met = earlier.iter().flat_map(|round| &round.tables).any(is_theirs);
        Problem::NoPairing
            .when(have_met && scheduled.is_none(), || phrase!("tournament-late-rematch", name = late.name))?;
        let table = scheduled.or_else(|| table_for([id, holder], earlier, rng));
        Ok(Some(Event(Change::Seated { table: table.ok_or_else(refusal)? })))
    }

    /// Takes back the last round.
    pub fn unpair(&self, number: u32) -> Result<Event, Refusal> {
        self.check_undoable(number).map(|()| Event(Change::Unpaired))
    }

    /// Makes the games of an online round that was only on show.
    pub fn start_round(&self, number: u32, rng: &mut impl CryptoRng) -> Result<Option<Event>, Refusal> {
        let round = self.round(number)?;
        let games = round.open_tables().map(|_| Code::random(rng)).collect();
        Ok((!round.started).then_some(Event(Change::Started { games })))
    }

    /// What time alone has brought by `now`: the next round, or the finding that it cannot be paired.
    pub fn timed_event(&self, now: Millis, rng: &mut impl CryptoRng) -> Option<Event> {
        self.next_round_at().filter(|&at| at <= now)?;
        self.pair(&PairingRequest::default(), rng).unwrap_or(Some(Event(Change::Stalled)))
    }

    pub(super) fn check_complete(&self) -> Result<(), Refusal> {
        let Some(last) = self.rounds.last() else { return Ok(()) };
        Problem::ResultsMissing
            .when(!last.started, || phrase!("tournament-not-started", round = self.rounds.len()))?;
        Problem::ResultsMissing.when(!last.is_complete(), || {
            let tables = some_of(last.open_tables().map(|(number, _)| number.to_string()));
            let count = last.open_tables().count();
            phrase!("tournament-results-missing", round = self.rounds.len(), count = count, tables = tables)
        })
    }

    fn check_undoable(&self, number: u32) -> Result<(), Refusal> {
        let has_begun = self.round(number)?.has_begun() || (number as usize) < self.rounds.len();
        Problem::NotNow.when(has_begun, || phrase!("tournament-round-begun", round = number))
    }

    fn pair_after(
        &self,
        earlier: &[Round],
        request: &PairingRequest,
        rng: &mut impl CryptoRng,
    ) -> Result<Event, Refusal> {
        let present = self.present().count();
        Problem::NoPairing.when(present < 2, || {
            let is_awaited =
                |entrant: &Entrant| matches!(entrant.attendance, Attendance::Expected | Attendance::Away);
            phrase!("tournament-too-few", awaited = self.entrants().any(is_awaited))
        })?;
        let pairs = request.force.iter().flatten().map(|pair| [pair.black, pair.white]).collect();
        let forced = Forced { pairs, bye: request.bye };
        let schedule = self.schedule_after(earlier, &forced)?;
        let (mut tables, bye) = match &schedule {
            Some(schedule) => self.without_absentees(schedule.round_after(earlier.len())),
            None => swiss(self, earlier, &forced, rng)?,
        };
        let is_online = self.settings.venue == Venue::Online;
        let started = !is_online || request.start != Some(false);
        for table in tables.iter_mut().filter(|table| is_online && started && table.outcome.is_none()) {
            table.game = Some(Code::random(rng));
        }
        let scheduled =
            schedule.is_some() || (earlier.is_empty() && self.settings.is_round_robin_for(present));
        let (opening, clock) = (self.draw_opening(earlier, rng), self.settings.clock);
        let round = Round { tables, bye, opening, clock, scheduled, started };
        Ok(Event(Change::Paired { number: earlier.len() as u32 + 1, round }))
    }

    /// The schedule that the next round follows. A small Swiss leaves it for a forced pair or one player too many.
    fn schedule_after(&self, earlier: &[Round], forced: &Forced) -> Result<Option<Schedule>, Refusal> {
        let is_promised = self.settings.system == System::RoundRobin;
        let Some(last) = earlier.last() else {
            let too_many = is_promised && self.present().count() > MAX_ROUND_ROBIN;
            Problem::Full
                .when(too_many, || phrase!("tournament-large-round-robin", most = MAX_ROUND_ROBIN))?;
            return Ok(None);
        };
        let holds = last.scheduled && self.settings.is_round_robin_for(earlier[0].players().count());
        let schedule = Schedule::of(earlier).filter(|_| holds && forced.is_empty());
        let schedule =
            schedule.and_then(|schedule| schedule.seating(self.present().map(|entrant| entrant.id)));
        Problem::NoPairing
            .when(is_promised && schedule.is_none(), || phrase!("tournament-schedule-fixed"))?;
        Ok(schedule)
    }

    /// A schedule keeps the places of those who have left: they lose by forfeit, and get no bye.
    fn without_absentees(
        &self,
        (mut tables, bye): (Vec<Table>, Option<EntrantId>),
    ) -> (Vec<Table>, Option<EntrantId>) {
        let is_present = |id| self.entrant(id).is_ok_and(Entrant::is_present);
        for table in &mut tables {
            let absent = Loser::of(ByColor::from_fn(|color| !is_present(table.player(color))));
            table.outcome = absent.map(|absent| Outcome::Stopped(Stop::Forfeit, absent));
        }
        (tables, bye.filter(|&id| is_present(id)))
    }

    /// No opening comes twice until all have been played.
    fn draw_opening(&self, earlier: &[Round], rng: &mut impl Rng) -> Option<Line> {
        let all: Vec<Line> = match self.settings.start {
            Start::Standard => return None,
            Start::Balanced => balanced_starts().iter().map(Line::of).collect(),
            Start::Own => self.openings.to_vec(),
        };
        let used: HashSet<&Line> = earlier.iter().filter_map(|round| round.opening.as_ref()).collect();
        let fresh: Vec<&Line> = all.iter().filter(|line| !used.contains(line)).collect();
        fresh.choose(rng).copied().or_else(|| all.choose(rng)).cloned()
    }
}
