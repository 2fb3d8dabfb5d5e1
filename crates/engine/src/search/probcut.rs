//! Multi-ProbCut: skip a deep search when a shallow one predicts its result with enough to spare.

use outflank_rules::Bitboard;

use super::{
    Aborted, Draft, Searcher, scoped,
    tree::{Node, Role},
    tuning,
};
use crate::{
    eval::{EvalKernel, patterns::Patterns},
    score::{DISC, MAX_SCORE},
};

/// How sure a prediction must be; higher is more careful.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Selectivity(pub(super) u8);

/// For each selective level, the margin in tenths of a standard deviation, and the confidence that it gives.
const LEVELS: [(i32, u8); 4] = [(11, 73), (16, 89), (22, 97), (30, 99)];

impl Selectivity {
    pub(super) const BOLDEST: Selectivity = Selectivity(0);
    /// Nothing is skipped.
    pub(super) const NONE: Selectivity = Selectivity(LEVELS.len() as u8);

    pub(super) fn confidence(self) -> u8 {
        LEVELS.get(usize::from(self.0)).map_or(100, |&(_, percent)| percent)
    }
}

/// How many terms the error model has.
pub const SPREAD_TERMS: usize = 5;

/// The standard deviation of a deep result around a shallow one, in score units: a weight for each of the
/// [`spread_terms`]. `outflank-lab probcut` fits both lines; refit them whenever the weights change.
const ESTIMATE_SPREAD: [i32; SPREAD_TERMS] = [753, -5, -8, -36, 25];
const SOLVE_SPREAD: [i32; SPREAD_TERMS] = [900, 0, 0, -60, 0];

/// What the error of predicting a deep search from a shallow one depends on.
#[inline(always)]
pub fn spread_terms(empties: i32, shallow: i32, deep: i32) -> [i32; SPREAD_TERMS] {
    // Each term stops where the measurements do, so that the line is never stretched beyond them.
    let (empties, gap) =
        if deep == empties { (empties.min(22), 0) } else { (empties, (deep - shallow).min(10)) };
    [1, empties, empties * empties / 64, shallow.min(8), gap]
}

#[inline(always)]
fn spread(empties: i32, shallow: i32, deep: i32) -> i32 {
    let model = if deep == empties { SOLVE_SPREAD } else { ESTIMATE_SPREAD };
    model
        .iter()
        .zip(spread_terms(empties, shallow, deep))
        .map(|(weight, term)| weight * term)
        .sum::<i32>()
        .max(DISC)
}

impl<K: EvalKernel> Searcher<'_, K> {
    /// The bound to return for a null-window node, if a shallow search makes its result likely enough.
    pub(super) fn probcut(&mut self, node: &Node, moves: Bitboard) -> Result<Option<i32>, Aborted> {
        scoped!(self, {
            let Node { board, draft, alpha, beta, .. } = *node;
            let (empties, deep) = (board.empties().count() as i32, i32::from(draft.depth));
            // A solve ends on an even number of discs, so the question is which side of an odd one it falls.
            let (low, high, shallow) = if draft.solves(board) {
                if empties < tuning::PROBCUT_EMPTIES() {
                    return Ok(None);
                }
                let low = alpha - alpha.rem_euclid(2 * DISC);
                (low, low + 2 * DISC, (deep - 8) / tuning::SOLVE_PROBE_DIV() * 2)
            } else {
                (alpha, beta, deep / 5 * 2)
            };
            let threshold = i32::midpoint(low, high);
            let tenths = LEVELS[usize::from(draft.selectivity.0)].0;
            let margin = |shallow: i32| spread(empties, shallow, deep) * tenths / 10;

            let estimate =
                self.search_horizon(board, &Patterns::of(self.kernel, board), moves, 0, (alpha, beta));
            let lead = estimate - threshold;
            let verdict = Some(if lead > 0 { high } else { low }).filter(|bound| bound.abs() < MAX_SCORE);
            if shallow == 0 || lead.abs() >= 2 * margin(0) {
                return Ok(verdict.filter(|_| lead.abs() >= margin(0)));
            }
            // Probe only on the side where the static estimate makes a cut plausible.
            if lead.abs() < margin(shallow) / 3 {
                return Ok(None);
            }
            let probe = Draft::quick(shallow as u8);
            let is_confirmed = if lead > 0 {
                let bound = threshold + margin(shallow);
                bound < MAX_SCORE && self.search(Node::test(board, probe, bound, Role::Cut))? > bound
            } else {
                let bound = threshold - margin(shallow);
                bound > -MAX_SCORE && self.search(Node::test(board, probe, bound, Role::All))? <= bound
            };
            Ok(verdict.filter(|_| is_confirmed))
        })
    }
}
