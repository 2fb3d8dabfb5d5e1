//! The order in which the tree tries its moves: the cheapest likely refutation first.

use arrayvec::ArrayVec;
use outflank_rules::{Bitboard, Board, Square};

use super::{
    Aborted, Draft, INFINITY, Searcher,
    tree::{Node, Role},
    tuning,
};
use crate::{
    eval::{EvalKernel, evaluate, patterns::Patterns},
    score::DISC,
};

/// A legal move and where it leads.
#[derive(Clone, Copy, Debug)]
pub(super) struct Child {
    pub(super) board: Board,
    pub(super) replies: Bitboard,
    pub(super) square: Square,
    /// Lower goes first.
    cost: i32,
}

impl Child {
    #[inline(always)]
    fn patterns(&self, kernel: impl EvalKernel, parent: Board, parents: &Patterns) -> Patterns {
        parents.after(kernel, self.square, parent.opponent ^ self.board.mover)
    }
}

/// A set-up position can offer a move on nearly every empty square.
pub(super) type Children = ArrayVec<Child, 64>;

/// The opponent's replies, a corner counting twice.
#[inline(always)]
pub(super) fn weighted_replies(replies: Bitboard) -> i32 {
    (replies.count() + (replies & Bitboard::CORNERS).count()) as i32
}

/// The empty squares next to the discs of the side that has just moved: the replies to come.
#[inline(always)]
pub(super) fn exposure(after: Board) -> i32 {
    (after.opponent.neighbors() & after.empties()).count() as i32
}

impl<K: EvalKernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn generate(&self, children: &mut Children, board: Board, moves: Bitboard) {
        let uses_table = board.empties().count() as i32 > tuning::TREE_EMPTIES();
        for square in moves {
            let board = self.kernel.play(board, square);
            if uses_table {
                self.shared.table.prefetch(board);
            }
            children.push(Child { board, replies: self.kernel.moves(board), square, cost: 0 });
        }
    }

    /// Sorts the moves by a shallow search and, when solving, by how little choice they leave.
    #[inline(always)]
    pub(super) fn rank(&mut self, node: &Node, children: &mut [Child]) -> Result<(), Aborted> {
        if children.len() < 2 {
            return Ok(());
        }
        let is_solving = node.draft.solves(node.board);
        let patterns = Patterns::of(self.kernel, node.board);

        let mut least = INFINITY;
        for child in children.iter_mut() {
            child.cost = evaluate(
                self.kernel,
                self.shared.network,
                child.board,
                &child.patterns(self.kernel, node.board, &patterns),
                child.replies,
            );
            least = least.min(child.cost);
        }
        self.nodes += children.len() as u64;

        // Where every move will fail anyway, their order hardly matters.
        let depth = ranking_depth(node, is_solving);
        if depth > 0 && (node.role == Role::Principal || -least > node.alpha - tuning::HOPELESS() * DISC) {
            // Far below alpha, it does not matter by how much.
            let window = (-INFINITY, (tuning::HOPELESS() * DISC - node.alpha.min(-least)).min(INFINITY));
            for child in children.iter_mut().filter(|child| child.cost < window.1) {
                child.cost = if depth <= 2 {
                    self.search_horizon(
                        child.board,
                        &child.patterns(self.kernel, node.board, &patterns),
                        child.replies,
                        depth,
                        window,
                    )
                } else {
                    self.search(Node::open(child.board, Draft::quick(depth), window.0, window.1))?
                };
            }
        }

        for child in children.iter_mut() {
            let replies = weighted_replies(child.replies);
            child.cost = if is_solving {
                let replies = 2 * replies - (replies - tuning::REPLY_KNEE()).max(0);
                child.cost.max(-node.beta - tuning::VALUE_CAP() * DISC)
                    + replies * tuning::REPLY_COST() / 2
                    + exposure(child.board) * tuning::FRONTIER_COST()
            } else {
                child.cost + replies * DISC / 4
            };
        }
        sort_by_cost(children);
        Ok(())
    }
}

/// How deep each move is searched just to rank it.
#[inline(always)]
fn ranking_depth(node: &Node, is_solving: bool) -> u8 {
    let depth = i32::from(node.draft.depth);
    let plies = if is_solving {
        let bonus = if node.role == Role::Principal { tuning::PV_ORDER() } else { 0 };
        (depth + bonus - tuning::ORDER_FROM()).div_euclid(tuning::ORDER_STEP()) + 1
    } else {
        (depth - 5) / 4
    };
    plies.clamp(0, 8) as u8
}

/// An insertion sort: the lists are short, and it is inlined into the kernel's scope.
#[inline(always)]
fn sort_by_cost(children: &mut [Child]) {
    for next in 1..children.len() {
        let child = children[next];
        let mut place = next;
        while place > 0 && children[place - 1].cost > child.cost {
            children[place] = children[place - 1];
            place -= 1;
        }
        children[place] = child;
    }
}
