//! The last two plies of an estimate, where sorting and the table cost more than they save.

use outflank_rules::{Bitboard, Board};

use super::{INFINITY, Searcher, child::Child, parity::safest, scoped, survey::SearchKernel};
use crate::{
    eval::{evaluate, patterns::Patterns},
    score::DISC,
};

/// The most depth that is searched here.
pub(super) const HORIZON_DEPTH: u8 = 2;

impl<K: SearchKernel> Searcher<'_, K> {
    /// The tree's way in. Inlined, it would put a copy of the network at each of its callers.
    pub(super) fn enter_horizon(
        &mut self,
        board: Board,
        moves: Bitboard,
        depth: u8,
        window: (i32, i32),
    ) -> i32 {
        scoped!(self, { self.search_horizon(board, &Patterns::of(self.kernel, board), moves, depth, window) })
    }

    /// Plain alpha-beta, with the patterns updated move by move.
    #[inline(always)]
    fn search_horizon(
        &mut self,
        board: Board,
        patterns: &Patterns,
        moves: Bitboard,
        depth: u8,
        window: (i32, i32),
    ) -> i32 {
        self.nodes += 1;
        if depth == 0 {
            evaluate(self.kernel, self.shared.network, board, patterns, moves)
        } else {
            self.expand_horizon(board, patterns, moves, depth, window)
        }
    }

    fn expand_horizon(
        &mut self,
        board: Board,
        patterns: &Patterns,
        mut moves: Bitboard,
        depth: u8,
        (alpha, beta): (i32, i32),
    ) -> i32 {
        scoped!(self, {
            if moves.is_empty() {
                let replies = self.kernel.moves(board.pass());
                if replies.is_empty() {
                    return board.final_score() * DISC;
                }
                return -self.expand_horizon(board.pass(), &patterns.pass(), replies, depth, (-beta, -alpha));
            }
            let mut best = -INFINITY;
            while let Some(square) = safest(moves).first() {
                moves ^= square.bitboard();
                let flips = self.kernel.flips(board, square);
                let child = board.after(square, flips);
                let (patterns, replies) =
                    (patterns.after(self.kernel, square, flips), self.kernel.moves(child));
                best = best.max(-self.search_horizon(
                    child,
                    &patterns,
                    replies,
                    depth - 1,
                    (-beta, -alpha.max(best)),
                ));
                if best >= beta {
                    break;
                }
            }
            best
        })
    }

    /// What the side to move after `child` can expect.
    pub(super) fn estimate(&mut self, child: &Child, patterns: &Patterns) -> i32 {
        scoped!(self, {
            self.nodes += 1;
            evaluate(self.kernel, self.shared.network, child.board, patterns, child.replies)
        })
    }
}
