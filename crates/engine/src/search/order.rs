//! The order in which the tree tries its moves: the cheapest likely refutation first.

use outflank_rules::{Bitboard, Board};

use super::{
    Aborted, Draft, INFINITY, Searcher,
    child::{Child, Children, sort_by_cost},
    horizon::HORIZON_DEPTH,
    node::{Node, Role},
    survey::SearchKernel,
    tuning,
};
use crate::eval::patterns::Patterns;

impl<K: SearchKernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn generate(&self, children: &mut Children, board: Board, moves: Bitboard) {
        let uses_table = board.empties().count() > tuning::TREE_EMPTIES.into();
        for square in moves {
            let child = Child::of(self.kernel, board, square);
            if uses_table {
                self.shared.table.prefetch(child.board);
            }
            children.push(child);
        }
    }

    /// Sorts the moves by how good they look and by how little choice they leave.
    #[inline(always)]
    pub(super) fn rank(&mut self, node: &Node, children: &mut [Child]) -> Result<(), Aborted> {
        if children.len() < 2 {
            return Ok(());
        }
        let is_solving = node.draft.solves(node.board);
        if !is_solving || node.role != Role::All || node.draft.depth >= tuning::ALL_NODE_EVALUATION_EMPTIES {
            self.estimate_children(node, children, is_solving)?;
        }
        for child in children.iter_mut() {
            child.cost += if is_solving {
                child.cost_of_replies()
            } else {
                tuning::ESTIMATING_REPLY_COST * child.replies.count() as i32
            };
        }
        sort_by_cost(children);
        if is_solving && node.role == Role::Cut && node.draft.depth >= tuning::proof::EMPTIES {
            self.rank_by_proof(node.board, children);
        }
        Ok(())
    }

    /// Sets each move's cost to what the opponent can expect after it.
    #[inline(always)]
    fn estimate_children(
        &mut self,
        node: &Node,
        children: &mut [Child],
        is_solving: bool,
    ) -> Result<(), Aborted> {
        let (kernel, is_principal) = (self.kernel, node.role == Role::Principal);
        let parent = Patterns::of(kernel, node.board);
        let is_thrifty = is_solving && !is_principal && node.draft.depth < tuning::FULL_EVALUATION_EMPTIES;
        let fewest = children.iter().map(|child| child.replies.count()).min().unwrap_or(0);
        let mut best = -INFINITY;
        for child in children.iter_mut() {
            if is_thrifty && child.replies.count() > fewest + tuning::SPARE_REPLIES {
                child.cost = INFINITY;
                continue;
            }
            child.cost = self.estimate(child, &child.patterns(kernel, node.board, &parent));
            best = best.max(-child.cost);
        }

        // Where every move will fail anyway, their order hardly matters.
        let depth = tuning::ranking_depth(node.draft.depth, is_solving, is_principal);
        if depth == 0 || !is_principal && best <= node.alpha - tuning::HOPELESS {
            return Ok(());
        }
        let hopeless = (tuning::HOPELESS - node.alpha.min(best)).min(INFINITY);
        for child in children.iter_mut().filter(|child| child.cost < hopeless) {
            child.cost = if depth <= HORIZON_DEPTH {
                self.enter_horizon(child.board, child.replies, depth, (-INFINITY, hopeless))
            } else {
                self.search(Node::open(child.board, Draft::quick(depth), -INFINITY, hopeless))?
            };
        }
        Ok(())
    }
}
