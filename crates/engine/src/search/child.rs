//! A legal move and where it leads.

use arrayvec::ArrayVec;
use outflank_rules::{Bitboard, Board, Square};

use super::tuning::solving_cost;
use crate::eval::{EvalKernel, patterns::Patterns};

#[derive(Clone, Copy, Debug)]
pub(super) struct Child {
    pub(super) board: Board,
    pub(super) replies: Bitboard,
    pub(super) square: Square,
    /// Lower goes first.
    pub(super) cost: i32,
}

/// A set-up position can offer a move on nearly every empty square.
pub(super) type Children = ArrayVec<Child, 64>;

impl Child {
    #[inline(always)]
    pub(super) fn of(kernel: impl EvalKernel, parent: Board, square: Square) -> Child {
        let board = kernel.play(parent, square);
        Child { board, replies: kernel.moves(board), square, cost: 0 }
    }

    #[inline(always)]
    pub(super) fn patterns(&self, kernel: impl EvalKernel, parent: Board, parents: &Patterns) -> Patterns {
        parents.after(kernel, self.square, parent.opponent ^ self.board.mover)
    }

    /// What a solve charges for the choice that the move leaves the opponent, now and later.
    #[inline(always)]
    pub(super) fn cost_of_replies(&self) -> i32 {
        let exposed = self.board.opponent.neighbors() & self.board.empties();
        solving_cost::REPLY * self.replies.count() as i32
            + solving_cost::CORNER_REPLY * (self.replies & Bitboard::CORNERS).count() as i32
            + solving_cost::EXPOSED_SQUARE * exposed.count() as i32
    }
}

/// An insertion sort: the lists are short, and it is inlined into the kernel's scope.
#[inline(always)]
pub(super) fn sort_by_cost(children: &mut [Child]) {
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
