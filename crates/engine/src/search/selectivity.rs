//! How much a search may skip.

/// How sure a prediction must be; higher is more careful.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Selectivity(pub(super) u8);

/// For each selective level, the margin in tenths of a standard deviation, and the confidence that it gives.
const LEVELS: [(i32, u8); 5] = [(9, 63), (12, 77), (16, 89), (22, 97), (30, 99)];

impl Selectivity {
    /// For estimates. At equal nodes it beats the next level by a third of a disc a game, and a bolder one gains no more.
    pub(super) const BOLDEST: Selectivity = Selectivity(0);
    /// Nothing is skipped.
    pub(super) const NONE: Selectivity = Selectivity(LEVELS.len() as u8);

    /// The levels of the solves before an exact one. The boldest would leave it worse moves to start from.
    pub(super) fn for_solving() -> impl Iterator<Item = Selectivity> {
        (Selectivity::BOLDEST.0 + 1..Selectivity::NONE.0).map(Selectivity)
    }

    /// In tenths of a standard deviation. [`NONE`](Selectivity::NONE) has no margin.
    #[inline(always)]
    pub(super) fn margin(self) -> i32 {
        LEVELS[usize::from(self.0)].0
    }

    pub(super) fn confidence(self) -> u8 {
        LEVELS.get(usize::from(self.0)).map_or(100, |&(_, percent)| percent)
    }
}
