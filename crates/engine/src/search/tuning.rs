//! The thresholds of the search, apart from the selective levels.
//!
//! The solver's were tuned on the time to solve endings of our own games at 17, 20 and 23 empty squares,
//! and the estimator's on what its moves lose against a far longer search. Each sits in a flat optimum.

use crate::score::DISC;

/// Nodes between looks at the clock and the cancel flag: about 0.2 ms.
pub(super) const POLL_NODES: u64 = 4096;

/// An iteration costs about as much as all before it, and a ranking of several moves is lost unless it is finished.
/// So none starts after this share of the budget, in percent.
pub(super) const LAST_START: u32 = 60;

/// From this many empty squares a solve uses the tree: the shared table, the evaluation and ProbCut.
/// One fewer saves 2% of the nodes but takes longer.
pub(super) const TREE_EMPTIES: u8 = 13;

/// The leaf table has two to this power entries for each number of empty squares: 256 KB in all.
pub(super) const LEAF_TABLE_BITS: u32 = 11;

/// Below this many empty squares, a node where every move should fail sorts by replies alone.
pub(super) const ALL_NODE_EVALUATION_EMPTIES: u8 = 15;

/// Below this many empty squares, a solve does not evaluate the moves that leave many more replies than the fewest.
pub(super) const FULL_EVALUATION_EMPTIES: u8 = 16;
/// How many more replies are still worth an evaluation there.
pub(super) const SPARE_REPLIES: u32 = 2;

/// The least depth for a step, when solving and when estimating.
pub(super) struct MinimumDepth {
    pub(super) solving: u8,
    pub(super) estimating: u8,
}

/// Looking every child up in the table before searching any.
pub(super) const TRANSPOSITION_CUT_DEPTH: MinimumDepth = MinimumDepth { solving: 14, estimating: 6 };

/// The same in the leaf table, from so many empty squares.
pub(super) const LEAF_TRANSPOSITION_EMPTIES: u32 = 8;

/// Offering moves to other threads. Such a subtree takes some 100 µs, and the offer well under one.
pub(super) const SPLIT_DEPTH: MinimumDepth = MinimumDepth { solving: 14, estimating: 7 };

/// How many moves must fail at a node that was expected to cut before it is shared. A later move often cuts
/// after all, and wastes the helper's work: two threads visit 5% more nodes than one with 1, and under 1% with 3.
pub(super) const FAILURES_BEFORE_SPLITTING_A_CUT: usize = 3;

/// Counting the opponent's stable discs pays only if all its discs would hold the mover this far below alpha.
pub(super) const fn unstable_allowance(empties: u32) -> i32 {
    8 + 2 * empties as i32
}

/// From this alpha, in discs, it always pays: a few stable discs decide, and from 64 none are needed.
pub(super) const NEAR_WIPE_OUT: i32 = 56;

/// What the tree charges a move, in score units, when solving: the cheapest refutation is wanted, not the best.
pub(super) mod solving_cost {
    use super::DISC;

    pub(in crate::search) const REPLY: i32 = 5 * DISC / 2;
    /// On top of that, for a reply that takes a corner.
    pub(in crate::search) const CORNER_REPLY: i32 = 3 * DISC / 4;
    /// For each empty square next to the discs of the side that moved.
    pub(in crate::search) const EXPOSED_SQUARE: i32 = DISC / 2;
}

/// Foreseeing the size of a proof. Costs are in score units. A look five plies ahead gained nothing more.
pub(super) mod proof {
    use super::DISC;

    /// From this many empty squares it saves more than it takes.
    pub(in crate::search) const EMPTIES: u8 = 17;
    /// The cost that stands for twice the work.
    pub(in crate::search) const DOUBLING: i32 = 7 * DISC;
    /// How much dearer than the cheapest a move may look, and still be looked into.
    pub(in crate::search) const MOVE_SPREAD: i32 = 8 * DISC;
    /// The same for an answer to a reply, before it is evaluated.
    pub(in crate::search) const ANSWER_SPREAD: i32 = 8 * DISC;
}

/// What the tree charges a move for each reply when estimating, in score units.
pub(super) const ESTIMATING_REPLY_COST: i32 = DISC / 4;

/// What the endgame charges a move, in eighths of a reply. Flip counts, exposed squares, X-squares and C-squares were no help.
pub(super) mod endgame_cost {
    /// A corner counts twice.
    pub(in crate::search) const REPLY: u16 = 8;
    pub(in crate::search) const EVEN_QUADRANT: u16 = 2;
    pub(in crate::search) const NO_CORNER: u16 = 5;
    /// For a square with an empty neighbour.
    pub(in crate::search) const NO_HOLE: u16 = 3;
}

/// A move that looks this far below alpha, in score units, is not worth a search to rank it.
pub(super) const HOPELESS: i32 = 10 * DISC;

/// How deep each move is searched just to rank it.
pub(super) fn ranking_depth(depth: u8, is_solving: bool, is_principal: bool) -> u8 {
    let start = match (is_solving, is_principal) {
        (true, true) => 12,
        (true, false) => return 0,
        (false, _) => 9,
    };
    (depth.saturating_sub(start) / 4).min(8)
}

/// The depth of the search that ProbCut predicts a deeper one from.
pub(super) fn probe_depth(depth: u8, is_solving: bool) -> u8 {
    depth.saturating_sub(if is_solving { 4 } else { 2 }) / 4 * 2
}

/// An estimate makes no probe if the evaluation alone misses the window by this many tenths of a standard deviation.
pub(super) const UNPROBED_MARGIN: i32 = 12;

/// The last two plies are skipped if the evaluation misses the window by this much, in score units.
pub(super) const HORIZON_MARGIN: i32 = 3 * DISC;

/// Estimates deepen until they stop this many discs short of the end; then selective solves are cheaper.
/// Without a budget they only supply a first guess.
pub(super) fn last_estimate_gap(has_budget: bool) -> u8 {
    if has_budget { 10 } else { 12 }
}

/// Before a solve, estimates stop at this depth if they foresee a near wipe-out.
pub(super) const ROUT_DEPTH: u8 = 10;

/// How many selective solves come before the exact one. With a budget, any of them may be the last iteration.
pub(super) fn selective_solves(empties: u8, has_budget: bool) -> u8 {
    if has_budget { empties.saturating_sub(14) / 2 } else { empties.saturating_sub(11) / 6 }
}
