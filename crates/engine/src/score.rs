use std::{fmt, ops::Neg};

/// The search counts in this fraction of a disc.
pub(crate) const DISC: i32 = 128;

/// A wipe-out: no score is higher.
pub(crate) const MAX_SCORE: i32 = 64 * DISC;

/// A final disc difference for the side to move, known or estimated, from -64 to 64.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

impl Score {
    /// A whole number of discs, held to the range of a game.
    pub fn from_discs(discs: i32) -> Score {
        Score(discs.clamp(-64, 64) * DISC)
    }

    /// The score in discs.
    pub fn discs(self) -> f32 {
        self.0 as f32 / DISC as f32
    }

    /// The nearest whole number of discs. An exact score loses nothing.
    pub fn rounded(self) -> i32 {
        self.discs().round() as i32
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(-self.0)
    }
}

/// Signed discs: `+4` when whole, otherwise `-1.25`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = if self.0 % DISC == 0 { 0 } else { 2 };
        f.pad(&format!("{:+.decimals$}", self.discs()))
    }
}
