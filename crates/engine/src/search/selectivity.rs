//! How much a search may skip.

/// How sure a prediction must be; higher is more careful.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Selectivity(pub(super) u8);

/// For each selective level, the margin in tenths of a standard deviation, and the confidence that it gives.
const LEVELS: [(i32, u8); 4] = [(12, 77), (16, 89), (22, 97), (30, 99)];

impl Selectivity {
    pub(super) const BOLDEST: Selectivity = Selectivity(0);
    /// Nothing is skipped.
    pub(super) const NONE: Selectivity = Selectivity(LEVELS.len() as u8);

    /// In tenths of a standard deviation. [`NONE`](Selectivity::NONE) has no margin.
    #[inline(always)]
    pub(super) fn margin(self) -> i32 {
        LEVELS[usize::from(self.0)].0
    }

    pub(super) fn confidence(self) -> u8 {
        LEVELS.get(usize::from(self.0)).map_or(100, |&(_, percent)| percent)
    }
}
