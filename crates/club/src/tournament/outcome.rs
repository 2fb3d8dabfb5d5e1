//! How a game came out, and what that is worth.

use std::cmp::Ordering;

use outflank_rules::{ByColor, Color};
use outflank_words::phrase;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    refusal::{Problem, Refusal},
    settings::Settings,
};

const SQUARES: i64 = 64;
/// The shortest game leaves this many. Fewer are points typed for discs, such as 1–0.
const FEWEST_DISCS: i64 = 13;

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Black scored so many discs, and White the rest of 64.
    Counted(u8),
    /// It was lost without a count.
    Stopped(Stop, Loser),
}

/// Why a game has no count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentStop)]
pub enum Stop {
    /// The loser's flag fell.
    Time,
    /// The loser gave up, or left the game.
    Resigned,
    /// The loser did not turn up, so it was not played.
    Forfeit,
}

/// Who lost a game that has no count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentLoser)]
pub enum Loser {
    /// Black did.
    Black,
    /// White did.
    White,
    /// Neither turned up.
    Both,
}

impl Loser {
    pub(super) fn of(lost: ByColor<bool>) -> Option<Loser> {
        match (lost.black, lost.white) {
            (true, true) => Some(Loser::Both),
            (true, false) => Some(Loser::Black),
            (false, true) => Some(Loser::White),
            (false, false) => None,
        }
    }

    fn includes(self, color: Color) -> bool {
        matches!(
            (self, color),
            (Loser::Both, _) | (Loser::Black, Color::Black) | (Loser::White, Color::White)
        )
    }
}

impl Outcome {
    /// From the discs on a final board. Empty squares go to the winner, and are shared in a draw.
    pub(super) fn counted(black: i64, white: i64) -> Result<Outcome, Refusal> {
        let are_counts = [black, white].iter().all(|count| (0..=SQUARES).contains(count));
        Problem::Invalid.when(!are_counts, || phrase!("tournament-count-range"))?;
        let sum = black + white;
        Problem::Invalid.when(sum > SQUARES, || {
            phrase!("tournament-count-over", black = black, white = white, sum = sum)
        })?;
        Problem::Invalid.when(sum < FEWEST_DISCS, || {
            phrase!("tournament-count-under", black = black, white = white, least = FEWEST_DISCS)
        })?;
        Ok(Outcome::Counted(match black.cmp(&white) {
            Ordering::Greater => SQUARES - white,
            Ordering::Less => black,
            Ordering::Equal => SQUARES / 2,
        } as u8))
    }

    /// Whether the two sat down to it.
    pub fn was_played(self) -> bool {
        !matches!(self, Outcome::Stopped(Stop::Forfeit, _))
    }

    /// Whether this side did not turn up.
    pub(super) fn missed(self, color: Color) -> bool {
        matches!(self, Outcome::Stopped(Stop::Forfeit, loser) if loser.includes(color))
    }

    /// Nobody in a draw, or if neither turned up.
    pub fn winner(self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.half_points(color) > self.half_points(!color))
    }

    /// 2 for a win, 1 for a draw.
    pub fn half_points(self, color: Color) -> u32 {
        match self {
            Outcome::Counted(black) => match share(black, color).cmp(&32) {
                Ordering::Greater => 2,
                Ordering::Equal => 1,
                Ordering::Less => 0,
            },
            Outcome::Stopped(_, loser) => 2 * u32::from(!loser.includes(color)),
        }
    }

    /// The discs that a side is given for it.
    pub fn discs(self, color: Color, settings: &Settings) -> u8 {
        match self {
            Outcome::Counted(black) => share(black, color),
            _ if self.missed(color) => 0,
            Outcome::Stopped(Stop::Forfeit, _) => settings.bye_discs,
            Outcome::Stopped(_, loser) if loser.includes(color) => settings.flag_discs,
            Outcome::Stopped(..) => 64 - settings.flag_discs,
        }
    }
}

fn share(black: u8, color: Color) -> u8 {
    if color == Color::Black { black } else { 64_u8.saturating_sub(black) }
}
