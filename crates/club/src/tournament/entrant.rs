//! Who takes part.

use outflank_engine::Level;
use outflank_room::TokenHash;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A player's number in one tournament, from 1.
pub type EntrantId = u32;

/// A player in one tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entrant {
    /// Their number.
    pub id: EntrantId,
    /// Unique in the tournament.
    pub name: String,
    /// Their club or country. Pairing keeps those who share it apart, other things being equal.
    pub club: Option<String>,
    /// Whether they are paired.
    pub attendance: Attendance,
    /// The level, for a bot.
    pub bot: Option<Level>,
    /// What holds their place, and their seat in each game online.
    pub token: Option<TokenHash>,
    /// Whom the site knows them as, so that their games are listed and rated.
    pub member: Option<Member>,
    /// Drawn on entry, to order those who are level in all else.
    pub lot: u32,
    /// How the federation knows them.
    #[serde(default)]
    pub listing: Listing,
}

/// A guest or an account of the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// The site's number for them.
    pub id: i64,
    /// Whether they were signed in when they joined.
    pub has_account: bool,
}

/// Whether a player is paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentAttendance)]
pub enum Attendance {
    /// Listed by the organiser of an online event, and not paired until they pick their name.
    Expected,
    /// Paired in each round.
    Present,
    /// Missed a game online, and not paired until they say that they are back.
    Away,
    /// Has left.
    Withdrawn,
}

/// A player as the federation's rating list has them. Empty text is not known yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
#[schema(as = FederationListing)]
pub struct Listing {
    /// Their number on the list; none if they are new to it.
    pub number: Option<u32>,
    /// In ASCII.
    pub surname: String,
    /// In ASCII.
    pub first_name: String,
    /// Three letters, such as FRA.
    pub country: String,
    /// On the federation's scale.
    pub rating: Option<u32>,
}

impl Entrant {
    /// Their place, without anything that tells who they are.
    pub(super) fn nameless(&self) -> Entrant {
        Entrant {
            name: String::new(),
            club: None,
            token: None,
            member: None,
            listing: Listing::default(),
            ..*self
        }
    }

    pub(super) fn is_present(&self) -> bool {
        self.attendance == Attendance::Present
    }
}
