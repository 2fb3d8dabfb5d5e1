//! The last four empty squares, unrolled: no move list and no table. Scores are whole discs.

use std::hint::select_unpredictable;

use outflank_rules::{Bitboard, Board, Square};

use super::{
    Searcher,
    endgame::{NO_SCORE, OddQuadrants, stability_bound},
    scoped,
};
use crate::eval::EvalKernel;

/// The empty squares, those in odd quadrants first.
#[inline(always)]
fn by_parity<const N: usize>(mut empties: Bitboard, odd: OddQuadrants) -> [Square; N] {
    std::array::from_fn(|_| {
        let choice = select_unpredictable(empties.intersects(odd.0), empties & odd.0, empties);
        let square = Square::wrapping(choice.0.trailing_zeros());
        empties ^= square.bitboard();
        square
    })
}

/// Tries each square in turn, with `$next` scoring the board that it leads to. Passes once if none is legal.
macro_rules! test_squares {
    ($searcher:ident, $board:ident, $alpha:ident, $($square:ident => |$child:ident| $next:expr),+) => {{
        let (mut $board, mut $alpha, mut sign) = ($board, $alpha, 1);
        loop {
            $searcher.nodes += 1;
            let mut best = NO_SCORE;
            let reachable = $board.opponent.neighbors();
            $(if reachable.contains($square) {
                let flips = $searcher.kernel.flips($board, $square);
                if !flips.is_empty() {
                    let $child = $board.after($square, flips);
                    best = best.max(-$next);
                    if best > $alpha {
                        break sign * best;
                    }
                }
            })+
            if best != NO_SCORE {
                break sign * best;
            }
            if sign < 0 {
                break -$board.final_score();
            }
            ($board, $alpha, sign) = ($board.pass(), !$alpha, -1);
        }
    }};
}

impl<K: EvalKernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn test_last_four(&mut self, board: Board, alpha: i32, odd: OddQuadrants) -> i32 {
        if let Some(upper) = stability_bound(board, alpha) {
            return upper;
        }
        let [a, b, c, d] = by_parity(board.empties(), odd);
        test_squares!(self, board, alpha,
            a => |child| self.test_last_three(child, !alpha, odd.after(a)),
            b => |child| self.test_last_three(child, !alpha, odd.after(b)),
            c => |child| self.test_last_three(child, !alpha, odd.after(c)),
            d => |child| self.test_last_three(child, !alpha, odd.after(d)))
    }

    fn test_last_three(&mut self, board: Board, alpha: i32, odd: OddQuadrants) -> i32 {
        scoped!(self, {
            let [a, b, c] = by_parity(board.empties(), odd);
            test_squares!(self, board, alpha,
                a => |child| self.solve_last_two(child, b, c),
                b => |child| self.solve_last_two(child, a, c),
                c => |child| self.solve_last_two(child, a, b))
        })
    }

    /// Tries both orders without a branch, which is quicker than guessing wrongly whether one will do.
    #[inline(always)]
    fn solve_last_two(&mut self, board: Board, a: Square, b: Square) -> i32 {
        self.nodes += 2;
        let best = self.solve_starting_at(board, a, b).max(self.solve_starting_at(board, b, a));
        if best != NO_SCORE {
            return best;
        }
        let board = board.pass();
        let best = self.solve_starting_at(board, a, b).max(self.solve_starting_at(board, b, a));
        -select_unpredictable(best == NO_SCORE, board.final_score(), best)
    }

    #[inline(always)]
    fn solve_starting_at(&self, board: Board, first: Square, last: Square) -> i32 {
        let flips = self.kernel.flips(board, first);
        select_unpredictable(flips.is_empty(), NO_SCORE, -self.solve_last(board.opponent ^ flips, last))
    }

    /// Counts what the last move would turn, without making it.
    #[inline(always)]
    fn solve_last(&self, mover: Bitboard, square: Square) -> i32 {
        let margin = 2 * mover.count() as i32 - 63;
        let (own, other) = self.kernel.last_flip_counts(mover, square);
        let takes_square = select_unpredictable(own + other == 0, margin > 0, own > 0);
        margin + select_unpredictable(takes_square, 2 * own as i32 + 1, -2 * other as i32 - 1)
    }
}
