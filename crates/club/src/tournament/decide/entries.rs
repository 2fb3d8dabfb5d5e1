//! Players come and go.

use std::collections::HashMap;

use outflank_engine::Level;
use outflank_room::TokenHash;
use outflank_words::{Worded, phrase};
use rand::{Rng, RngExt};
use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::access::Actor;
use crate::tournament::{
    entrant::{Attendance, Entrant, EntrantId, Listing, Member},
    event::{Change, Event},
    limits::{MAX_BOTS, MAX_ENTRANTS, MAX_NAME},
    name,
    refusal::{Problem, Refusal},
    roster::{self, Row},
    schedule::Schedule,
    settings::{Admission, System, Venue},
    state::Tournament,
};

/// A request to enter one player.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[schema(as = TournamentEntry)]
pub struct EntryRequest {
    /// A bot needs none.
    name: Option<String>,
    /// A club or country.
    club: Option<String>,
    /// Enters the bot of this level: 1 to 10, or "classic".
    #[schema(value_type = Option<Value>)]
    bot: Option<Value>,
}

/// New details of a player.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[schema(as = TournamentPlayerChange)]
pub struct EntrantChange {
    name: Option<String>,
    /// A blank one removes it.
    club: Option<String>,
    /// True to be paired from the next round on, and false to withdraw.
    playing: Option<bool>,
}

impl EntryRequest {
    /// Whether it enters a bot.
    pub fn is_bot(&self) -> bool {
        self.bot.is_some()
    }
}

impl Tournament {
    /// Enters a player, who is then known by `token`.
    pub fn enter(
        &self,
        actor: Actor,
        request: &EntryRequest,
        token: TokenHash,
        member: Option<Member>,
        rng: &mut impl Rng,
    ) -> Result<Option<Event>, Refusal> {
        if let Ok(holder) = self.actor(Some(token)) {
            Problem::Invalid.when(holder == Actor::Organiser, || phrase!("tournament-token-in-use"))?;
            return Ok(None);
        }
        let bot = request.bot.as_ref().map(|level| self.bot_for(actor, level)).transpose()?;
        if actor != Actor::Organiser {
            self.check_admission()?;
        }
        let name = request.name.as_deref().or(bot.map(Level::name)).unwrap_or_default();
        let key = name::key(name);
        let awaits = |old: &&Entrant| old.attendance == Attendance::Expected && name::key(&old.name) == key;
        if let Some(listed) = self.entrants().find(awaits).filter(|_| actor != Actor::Organiser) {
            return Err(Problem::NameTaken.because(phrase!("tournament-name-listed", name = listed.name)));
        }
        let entrant = Entrant {
            bot,
            token: Some(token),
            member: self.unless_entered(member).filter(|_| actor != Actor::Organiser),
            ..self.newcomer(0, name, request.club.as_deref().unwrap_or_default(), rng)?
        };
        self.admit(vec![entrant]).map(Some)
    }

    /// Enters all the players of a typed or pasted list, or none of them.
    pub fn enter_roster(&self, text: &str, rng: &mut impl Rng) -> Result<Event, Refusal> {
        let is_online = self.settings.venue == Venue::Online;
        let attendance = if is_online { Attendance::Expected } else { Attendance::Present };
        let mut entrants = Vec::new();
        for (earlier, Row { line, name, club, listing }) in (0..).zip(roster::read(text)?) {
            let entrant = self.newcomer(earlier, &name, &club, rng).map_err(|refusal| {
                refusal.problem().because(phrase!(
                    "tournament-at-line",
                    line = line,
                    cause = refusal.phrase()
                ))
            })?;
            entrants.push(Entrant { attendance, listing, ..entrant });
        }
        self.admit(entrants)
    }

    /// Gives a player's place to `token`. Anybody may take one that is expected, and the organiser may hand on any.
    pub fn hand_over(
        &self,
        actor: Actor,
        id: EntrantId,
        token: TokenHash,
        member: Option<Member>,
    ) -> Result<Option<Event>, Refusal> {
        let old = self.entrant(id)?;
        if old.token == Some(token) {
            return Ok(None);
        }
        Problem::Invalid.when(self.actor(Some(token)).is_ok(), || phrase!("tournament-token-in-use"))?;
        let is_expected = old.attendance == Attendance::Expected;
        Problem::Forbidden.when(!is_expected && actor != Actor::Organiser, || {
            phrase!("tournament-place-taken", name = old.name)
        })?;
        let entrant = Entrant {
            token: Some(token),
            // A place that is handed on must not stay with the old holder's cookie.
            member: self.unless_entered(member).filter(|_| actor != Actor::Organiser),
            attendance: if is_expected { Attendance::Present } else { old.attendance },
            ..old.clone()
        };
        self.admit(vec![entrant]).map(Some)
    }

    /// Renames, withdraws or brings back a player. One who withdraws before they were ever paired is removed.
    pub fn change_entrant(
        &self,
        actor: Actor,
        id: EntrantId,
        change: &EntrantChange,
    ) -> Result<Option<Event>, Refusal> {
        let old = self.entrant(id)?;
        let comes_back = change.playing == Some(true) && old.attendance == Attendance::Withdrawn;
        if actor != Actor::Entrant(id) || change.name.is_some() || change.club.is_some() || comes_back {
            actor.must_organise()?;
        }
        // Who has left counts for the tie-break, so a player must not move the final order.
        Problem::NotNow
            .when(actor != Actor::Organiser && self.is_finished(), || phrase!("tournament-finished"))?;
        let attendance = match (change.playing, old.attendance) {
            (Some(false), _) if !self.was_paired(id) => {
                return Ok(Some(Event(Change::Removed { entrant: id })));
            }
            (Some(false), _) => Attendance::Withdrawn,
            (None, attendance) | (_, attendance @ Attendance::Expected) => attendance,
            (Some(true), _) => Attendance::Present,
        };
        let entrant = Entrant {
            name: name::required(change.name.as_ref().unwrap_or(&old.name), MAX_NAME)?,
            club: change
                .club
                .as_ref()
                .map_or_else(|| Ok(old.club.clone()), |club| name::tidy(club, MAX_NAME))?,
            attendance,
            ..old.clone()
        };
        (entrant != *old).then(|| self.admit(vec![entrant])).transpose()
    }

    /// Withdraws a player whom the site is to forget, and leaves their results standing under a number.
    pub fn forget(&self, id: EntrantId) -> Result<Event, Refusal> {
        let old = self.entrant(id)?;
        if !self.was_paired(id) {
            return Ok(Event(Change::Removed { entrant: id }));
        }
        let is_free = |name: &String| self.entrants().all(|other| name::key(&other.name) != *name);
        let name = (1..=MAX_ENTRANTS + 1).map(|marks| format!("{}{id}", "#".repeat(marks))).find(is_free);
        let entrant =
            Entrant { name: name.unwrap_or_default(), attendance: Attendance::Withdrawn, ..old.nameless() };
        Ok(Event(Change::Entered { entrants: vec![entrant] }))
    }

    /// Of two players at one computer, only the first is whom its cookie names.
    fn unless_entered(&self, member: Option<Member>) -> Option<Member> {
        member.filter(|new| self.entrants().filter_map(|entrant| entrant.member).all(|old| old.id != new.id))
    }

    /// Whether a visitor may join now.
    pub fn is_open(&self) -> bool {
        self.check_admission().is_ok() && self.entrants.len() < MAX_ENTRANTS
    }

    fn check_admission(&self) -> Result<(), Refusal> {
        let is_open = match self.settings.admission {
            Admission::Early => self.rounds.is_empty(),
            Admission::Always => true,
            Admission::Never => false,
        };
        Problem::Forbidden.when(!is_open || self.is_finished(), || phrase!("tournament-closed"))
    }

    fn bot_for(&self, actor: Actor, level: &Value) -> Result<Level, Refusal> {
        actor.must_organise()?;
        Problem::Invalid.when(self.settings.venue == Venue::Board, || phrase!("tournament-bots-online"))?;
        Level::deserialize(level).map_err(|_| Problem::Invalid.because(phrase!("room-bad-level")))
    }

    /// A player who comes after `earlier` others of the same request.
    fn newcomer(&self, earlier: u32, name: &str, club: &str, rng: &mut impl Rng) -> Result<Entrant, Refusal> {
        Ok(Entrant {
            id: self.last_id + earlier + 1,
            name: name::required(name, MAX_NAME)?,
            club: name::tidy(club, MAX_NAME)?,
            attendance: Attendance::Present,
            bot: None,
            token: None,
            member: None,
            lot: rng.random(),
            listing: Listing::default(),
        })
    }

    /// The event that adds or replaces these players, if the field can hold them.
    fn admit(&self, entrants: Vec<Entrant>) -> Result<Event, Refusal> {
        self.check_room_for(&entrants).map(|()| Event(Change::Entered { entrants }))
    }

    fn check_room_for(&self, entrants: &[Entrant]) -> Result<(), Refusal> {
        let others = self.entrants().filter(|old| entrants.iter().all(|new| new.id != old.id));
        let field = others.chain(entrants);
        let bots = field.clone().filter(|entrant| entrant.bot.is_some()).count();
        Problem::Full.when(bots > MAX_BOTS, || phrase!("tournament-many-bots", most = MAX_BOTS))?;
        Problem::Full
            .when(field.clone().count() > MAX_ENTRANTS, || phrase!("tournament-full", most = MAX_ENTRANTS))?;
        let mut names = HashMap::new();
        for entrant in field.clone() {
            if let Some(first) = names.insert(name::key(&entrant.name), entrant) {
                let is_listed_twice = first.id > self.last_id;
                let message = phrase!("tournament-name-taken", name = first.name, twice = is_listed_twice);
                return Err(Problem::NameTaken.because(message));
            }
        }
        if let Some(schedule) =
            Schedule::of(&self.rounds).filter(|_| self.settings.system == System::RoundRobin)
        {
            let present = field.filter(|entrant| entrant.is_present()).map(|entrant| entrant.id);
            Problem::NotNow
                .when(schedule.seating(present).is_none(), || phrase!("tournament-schedule-fixed"))?;
        }
        Ok(())
    }
}
