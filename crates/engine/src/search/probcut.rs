//! Multi-ProbCut: skip a deep search when a shallow one predicts its result with enough to spare.

use outflank_rules::Bitboard;

use super::{
    Aborted, Draft, Searcher,
    node::{Node, Role},
    scoped,
    survey::SearchKernel,
    tuning,
};
use crate::score::{DISC, MAX_SCORE};

/// How many terms the error model has.
pub const SPREAD_TERMS: usize = 5;

/// The standard deviation of a deep result around a shallow one, in score units: a weight for each of the
/// [`spread_terms`]. `outflank-lab probcut` fits both lines; refit them whenever the weights change.
const ESTIMATE_SPREAD: [i32; SPREAD_TERMS] = [738, -4, -9, -58, 19];
const SOLVE_SPREAD: [i32; SPREAD_TERMS] = [173, 70, -134, -53, 0];

/// What the error of predicting a deep search from a shallow one depends on.
#[inline(always)]
pub fn spread_terms(empties: i32, shallow: i32, deep: i32) -> [i32; SPREAD_TERMS] {
    // Each term stops where the measurements do, so that the line is never stretched beyond them.
    let (empties, shallow, gap) = if deep == empties {
        (empties.min(22), shallow.min(8), 0)
    } else {
        (empties, shallow.min(4), (deep - shallow).min(10))
    };
    [1, empties, empties * empties / 64, shallow, gap]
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

impl<K: SearchKernel> Searcher<'_, K> {
    /// The same idea at the horizon: the bound to return, if the evaluation lies far outside the window.
    #[inline(always)]
    pub(super) fn horizon_cut(&mut self, node: &Node, moves: Bitboard) -> Option<i32> {
        let estimate = self.enter_horizon(node.board, moves, 0, (node.alpha, node.beta));
        let (lower, upper) = (estimate - tuning::HORIZON_MARGIN, estimate + tuning::HORIZON_MARGIN);
        (lower >= node.beta).then_some(lower).or((upper <= node.alpha).then_some(upper))
    }

    /// The bound to return for a null-window node, if a shallow search makes its result likely enough.
    pub(super) fn probcut(&mut self, node: &Node, moves: Bitboard) -> Result<Option<i32>, Aborted> {
        scoped!(self, {
            let Node { board, draft, alpha, beta, .. } = *node;
            let (empties, is_solving) = (board.empties().count() as i32, draft.solves(board));
            // A solve ends on an even number of discs, so the question is which side of an odd one it falls.
            let even = alpha - alpha.rem_euclid(2 * DISC);
            let (low, high) = if is_solving { (even, even + 2 * DISC) } else { (alpha, beta) };
            let threshold = i32::midpoint(low, high);
            let probe = Draft::quick(tuning::probe_depth(draft.depth, is_solving));
            let tenths = draft.selectivity.margin();
            let margin = spread(empties, probe.depth.into(), draft.depth.into()) * tenths / 10;

            let lead = self.enter_horizon(board, moves, 0, (alpha, beta)) - threshold;
            let verdict = Some(if lead > 0 { high } else { low }).filter(|bound| bound.abs() < MAX_SCORE);
            if probe.depth == 0 {
                return Ok(verdict.filter(|_| lead.abs() >= margin));
            }
            let unprobed = spread(empties, 0, draft.depth.into()) * tuning::UNPROBED_MARGIN / 10;
            if !is_solving && lead.abs() >= unprobed {
                return Ok(verdict);
            }
            // Probe only on the side where the static estimate makes a cut plausible.
            if lead.abs() < margin / 3 {
                return Ok(None);
            }
            let is_confirmed = if lead > 0 {
                let bound = threshold + margin;
                bound < MAX_SCORE && self.search(Node::test(board, probe, bound, Role::Cut))? > bound
            } else {
                let bound = threshold - margin;
                bound > -MAX_SCORE && self.search(Node::test(board, probe, bound, Role::All))? <= bound
            };
            Ok(verdict.filter(|_| is_confirmed))
        })
    }
}
