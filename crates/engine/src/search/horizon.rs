//! The last two plies of an estimate, where sorting and the table cost more than they save.

use outflank_rules::{Bitboard, Board, Square};

use super::{INFINITY, Searcher, kernel::SearchKernel, scoped};
use crate::{
    eval::{evaluate, patterns::Patterns},
    score::DISC,
};

/// The most depth that is searched here.
pub(super) const HORIZON_DEPTH: u8 = 2;

/// Takes the most promising square out of a set: corners first, their neighbours last.
#[inline(always)]
pub(super) fn take_promising(squares: &mut Bitboard) -> Option<Square> {
    let or_else =
        |some: Bitboard, others: Bitboard| std::hint::select_unpredictable(some.is_empty(), others, some);
    let calm = *squares & !(Bitboard::X_SQUARES | Bitboard::C_SQUARES);
    let square = or_else(*squares & Bitboard::CORNERS, or_else(calm, *squares)).first()?;
    *squares ^= square.bitboard();
    Some(square)
}

impl<K: SearchKernel> Searcher<'_, K> {
    /// Plain alpha-beta, with the patterns updated move by move.
    #[inline(always)]
    pub(super) fn search_horizon(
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
            while let Some(square) = take_promising(&mut moves) {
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
}
