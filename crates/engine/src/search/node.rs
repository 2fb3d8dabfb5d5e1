//! The question that the tree asks about a position, and its answer so far.

use outflank_rules::{Board, Square};

use super::Draft;

/// What a node is expected to do, which decides how much care it gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// It lies on the best line: its window is open, and it is never cut short by a guess or by the table.
    Principal,
    /// One of its moves will probably refute the line.
    Cut,
    /// All its moves will probably fail.
    All,
}

impl Role {
    /// The role of a child that is tested with a null window.
    pub(super) fn of_tested_child(self) -> Role {
        if self == Role::Cut { Role::All } else { Role::Cut }
    }
}

/// A position and the question asked about it. Scores are fail-soft.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) board: Board,
    pub(super) draft: Draft,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    pub(super) role: Role,
}

impl Node {
    /// Asks for the score, if it lies strictly between `alpha` and `beta`.
    pub(super) fn open(board: Board, draft: Draft, alpha: i32, beta: i32) -> Node {
        Node { board, draft, alpha, beta, role: Role::Principal }
    }

    /// Asks only whether the score is above `alpha`.
    pub(super) fn test(board: Board, draft: Draft, alpha: i32, role: Role) -> Node {
        Node { board, draft, alpha, beta: alpha + 1, role }
    }
}

/// The best of the moves searched so far at a node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Best {
    pub(super) score: i32,
    /// `None` until a move beats alpha.
    pub(super) square: Option<Square>,
}

impl Best {
    /// Takes a move's score into account, and says whether it became the move to play.
    #[inline(always)]
    pub(super) fn offer(&mut self, node: &Node, square: Square, score: i32) -> bool {
        let is_new_best = score > self.score.max(node.alpha);
        self.score = self.score.max(score);
        if is_new_best {
            self.square = Some(square);
        }
        is_new_best
    }
}
