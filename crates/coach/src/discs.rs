use std::{fmt, ops::Neg};

use outflank_engine::Score;
use serde::{Serialize, Serializer};

/// A final disc difference, to a tenth of a disc: as fine as an estimate is worth showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Discs {
    tenths: i32,
}

impl Discs {
    /// So many whole discs.
    pub const fn whole(discs: i32) -> Discs {
        Discs { tenths: discs * 10 }
    }

    pub(crate) fn nearest(discs: f32) -> Discs {
        Discs { tenths: (discs * 10.0).round() as i32 }
    }

    /// The value in discs.
    pub fn value(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    /// By how many whole discs this falls short of `best`.
    pub const fn short_of(self, best: Discs) -> u32 {
        if self.tenths < best.tenths { (best.tenths.abs_diff(self.tenths) + 5) / 10 } else { 0 }
    }
}

impl From<Score> for Discs {
    fn from(score: Score) -> Discs {
        Discs::nearest(score.discs())
    }
}

impl Neg for Discs {
    type Output = Discs;

    fn neg(self) -> Discs {
        Discs { tenths: -self.tenths }
    }
}

/// `+4`, `-1.5` or `0`.
impl fmt::Display for Discs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.tenths == 0 { f.pad("0") } else { f.pad(&format!("{:+}", self.value())) }
    }
}

impl Serialize for Discs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.tenths % 10 == 0 {
            serializer.serialize_i32(self.tenths / 10)
        } else {
            serializer.serialize_f64(self.value())
        }
    }
}
