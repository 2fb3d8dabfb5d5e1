//! What the organiser chooses.

use std::ops::RangeInclusive;

use outflank_words::phrase;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    limits::{MAX_ROUNDS, MAX_TITLE},
    name,
    refusal::{Problem, Refusal},
};

/// From this many rounds on, the opponents' points count in the tie-break.
const LONG_EVENT: u32 = 8;
const LONG_EVENT_BRIGHTWELL: u32 = 6;

/// How a tournament is run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = TournamentSettings)]
#[non_exhaustive]
pub struct Settings {
    /// Its title.
    pub name: String,
    /// How it is paired.
    pub system: System,
    /// How many rounds a Swiss has.
    pub rounds: u32,
    /// Whether a round robin has return games.
    pub double: bool,
    /// Where the games are played.
    pub venue: Venue,
    /// Each player's time.
    pub clock: Clock,
    /// Whether online games between accounts change their ratings.
    pub rated: bool,
    /// Where each game begins.
    pub start: Start,
    /// When players may join by themselves.
    pub admission: Admission,
    /// The constant of the tie-break; null for 6 from eight rounds on, and 0 in shorter events.
    #[schema(required)]
    pub brightwell: Option<u32>,
    /// The discs for a bye, or for a win by forfeit.
    pub bye_discs: u8,
    /// The discs of a player who loses on time or resigns.
    pub flag_discs: u8,
    /// How many seconds a player has for their first move online, before they forfeit.
    pub no_show: u32,
    /// How many seconds after the last result online the next round starts; 0 to start it by hand.
    pub pause: u32,
    /// Whether the organiser has ended it before its last round.
    pub stopped: bool,
}

/// How a tournament is paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentSystem)]
#[non_exhaustive]
pub enum System {
    /// Players meet others with the same score.
    Swiss,
    /// Everybody meets everybody.
    RoundRobin,
}

/// Where a tournament's games are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentVenue)]
pub enum Venue {
    /// On this site.
    Online,
    /// Over the board.
    Board,
}

/// Where a tournament's games begin. All the tables of a round have the same start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentStart)]
#[non_exhaustive]
pub enum Start {
    /// The usual four discs.
    Standard,
    /// One of the balanced starts.
    Balanced,
    /// One of the organiser's openings, or their set position.
    Own,
}

/// When players may join by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentAdmission)]
#[non_exhaustive]
pub enum Admission {
    /// Until the first round is paired.
    Early,
    /// Between rounds too.
    Always,
    /// Only the organiser enters players.
    Never,
}

/// A clock's settings, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = TournamentClock)]
pub struct Clock {
    /// For the whole game.
    #[schema(minimum = 1, maximum = 10_800)]
    pub initial: u32,
    /// Added after each move.
    #[serde(default)]
    #[schema(maximum = 180)]
    pub increment: u32,
}

/// The head of the federation's rating file, in ASCII. Empty text is not known yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct RatingHeader {
    /// The tournament's name.
    pub name: String,
    /// Where it was held.
    pub country: String,
    /// Its first day, as YYYY-MM-DD.
    pub date: String,
    /// Who sends the file.
    pub sender: String,
}

/// New values for some of a tournament's settings.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[schema(as = TournamentSettingsChange)]
pub struct SettingsChange {
    name: Option<String>,
    system: Option<System>,
    #[schema(minimum = 1, maximum = 63)]
    pub(super) rounds: Option<u32>,
    double: Option<bool>,
    venue: Option<Venue>,
    clock: Option<Clock>,
    rated: Option<bool>,
    start: Option<Start>,
    /// Your own openings, or one set position, in any format that games are read in. It implies the start `own`.
    pub(super) openings: Option<String>,
    admission: Option<Admission>,
    #[schema(maximum = 64)]
    brightwell: Option<u32>,
    #[schema(minimum = 33, maximum = 64)]
    bye_discs: Option<u32>,
    #[schema(maximum = 31)]
    flag_discs: Option<u32>,
    #[schema(minimum = 1, maximum = 3_600)]
    no_show: Option<u32>,
    #[schema(maximum = 3_600)]
    pause: Option<u32>,
    stopped: Option<bool>,
}

impl Settings {
    /// What a tournament has unless its organiser says otherwise.
    pub(super) fn usual(change: &SettingsChange) -> Result<Settings, Refusal> {
        let venue = change.venue.unwrap_or(Venue::Online);
        let clock = match venue {
            Venue::Online => Clock { initial: 300, increment: 3 },
            Venue::Board => Clock { initial: 1_200, increment: 0 },
        };
        Ok(Settings {
            name: name::required(change.name.as_deref().unwrap_or_default(), MAX_TITLE)?,
            system: System::Swiss,
            rounds: 5,
            double: false,
            venue,
            clock,
            rated: false,
            start: Start::Standard,
            admission: Admission::Early,
            brightwell: None,
            bye_discs: 40,
            flag_discs: 0,
            no_show: 120,
            pause: 0,
            stopped: false,
        })
    }

    pub(super) fn changed(&self, change: &SettingsChange) -> Result<Settings, Refusal> {
        let clock = change.clock.unwrap_or(self.clock);
        let own = change.openings.as_ref().map(|_| Start::Own);
        Ok(Settings {
            name: name::required(change.name.as_ref().unwrap_or(&self.name), MAX_TITLE)?,
            system: change.system.unwrap_or(self.system),
            rounds: within("rounds", change.rounds.unwrap_or(self.rounds), 1..=MAX_ROUNDS)?,
            double: change.double.unwrap_or(self.double),
            venue: change.venue.unwrap_or(self.venue),
            clock: Clock {
                initial: within("clock.initial", clock.initial, 1..=10_800)?,
                increment: within("clock.increment", clock.increment, 0..=180)?,
            },
            rated: change.rated.unwrap_or(self.rated),
            start: change.start.or(own).unwrap_or(self.start),
            admission: change.admission.unwrap_or(self.admission),
            brightwell: (change.brightwell.or(self.brightwell))
                .map(|constant| within("brightwell", constant, 0..=64))
                .transpose()?,
            bye_discs: within("bye_discs", change.bye_discs.unwrap_or(self.bye_discs.into()), 33..=64)? as u8,
            flag_discs: within("flag_discs", change.flag_discs.unwrap_or(self.flag_discs.into()), 0..=31)?
                as u8,
            no_show: within("no_show", change.no_show.unwrap_or(self.no_show), 1..=3_600)?,
            pause: within("pause", change.pause.unwrap_or(self.pause), 0..=3_600)?,
            stopped: change.stopped.unwrap_or(self.stopped),
        })
    }

    pub(super) fn brightwell_for(&self, rounds: u32) -> u32 {
        self.brightwell.unwrap_or(if rounds >= LONG_EVENT { LONG_EVENT_BRIGHTWELL } else { 0 })
    }

    /// Whether a field of this size plays everybody against everybody.
    pub(super) fn is_round_robin_for(&self, players: usize) -> bool {
        self.system == System::RoundRobin || players <= self.rounds.next_multiple_of(2) as usize
    }
}

fn within(field: &str, value: u32, range: RangeInclusive<u32>) -> Result<u32, Refusal> {
    Problem::Invalid.when(!range.contains(&value), || {
        phrase!("server-field-whole", field = field, least = range.start(), most = range.end())
    })?;
    Ok(value)
}
