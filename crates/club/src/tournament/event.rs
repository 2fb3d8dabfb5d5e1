//! What the log stores. Old tournaments must stay readable: add variants and defaulted fields, and rename nothing.

use std::collections::HashSet;

use outflank_room::{Code, TokenHash};
use serde::{Deserialize, Serialize};

use super::{
    entrant::{Entrant, EntrantId, Listing},
    opening::Line,
    outcome::Outcome,
    round::{Round, Table},
    settings::{RatingHeader, Settings},
};

/// One entry of a tournament's log. A host stores it as JSON, and need not look inside.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Event(pub(super) Change);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Change {
    Created {
        organiser: TokenHash,
        /// The site's number for whoever made it.
        founder: Option<i64>,
        settings: Settings,
        openings: Vec<Line>,
    },
    /// One more token of the organiser's.
    Entrusted {
        token: TokenHash,
    },
    /// Without `openings`, the organiser's list stays as it is.
    Configured {
        settings: Settings,
        openings: Option<Vec<Line>>,
    },
    /// New players, or new details of known ones.
    Entered {
        entrants: Vec<Entrant>,
    },
    Removed {
        entrant: EntrantId,
    },
    /// The next round, or the last one again.
    Paired {
        number: u32,
        round: Round,
    },
    /// The last round gets one more table in place of its bye.
    Seated {
        table: Table,
    },
    /// The last round is taken back.
    Unpaired,
    /// The last round gets its games online, one for each table without a result.
    Started {
        games: Vec<Code>,
    },
    /// These tables now stand so. Those who are `away` missed their game.
    Scored {
        round: u32,
        tables: Vec<Score>,
        away: Vec<EntrantId>,
    },
    /// The next round could not start by itself. It is tried again after the next change.
    Stalled,
    Listed {
        header: RatingHeader,
        listings: Vec<(EntrantId, Listing)>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Score {
    pub table: u32,
    pub outcome: Option<Outcome>,
    pub transcript: Option<Line>,
}

impl Event {
    /// The site's numbers for the founder or the players whom it enters. A host lists their tournaments by them.
    pub fn members(&self) -> Vec<i64> {
        match &self.0 {
            Change::Created { founder, .. } => Vec::from_iter(*founder),
            Change::Entered { entrants } => {
                entrants.iter().filter_map(|entrant| Some(entrant.member?.id)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Blanks the earlier details of each place that a member has ever had in this log. The last word on a place
    /// stays, so the tournament is the same afterwards: [`forget`](super::Tournament::forget) them first.
    pub fn erase(log: &mut [Event], member: i64) {
        let entered = log.iter().flat_map(|Event(change)| match change {
            Change::Entered { entrants } => &entrants[..],
            _ => &[],
        });
        let held = entered.filter(|entrant| entrant.member.is_some_and(|holder| holder.id == member));
        let places: HashSet<_> = held.map(|entrant| entrant.id).collect();
        let mut replaced = HashSet::new();
        for Event(change) in log.iter_mut().rev() {
            match change {
                Change::Removed { entrant } if places.contains(entrant) => replaced.extend([*entrant]),
                Change::Entered { entrants } => {
                    for entrant in entrants.iter_mut().filter(|entrant| places.contains(&entrant.id)) {
                        if !replaced.insert(entrant.id) {
                            *entrant = entrant.nameless();
                        }
                    }
                }
                Change::Listed { listings, .. } => listings.retain(|(id, _)| !replaced.contains(id)),
                _ => {}
            }
        }
    }

    /// Whether the last round has games from this event on. A host stores them in the same commit.
    pub fn makes_games(&self) -> bool {
        match &self.0 {
            Change::Started { .. } => true,
            Change::Paired { round, .. } => round.tables.iter().any(|table| table.game.is_some()),
            _ => false,
        }
    }
}
