//! The last four empty squares, unrolled: no move list and no table. Scores are whole discs.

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
        let choice = std::hint::select_unpredictable(empties.intersects(odd.0), empties & odd.0, empties);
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
                a => |child| self.test_last_two(child, !alpha, b, c),
                b => |child| self.test_last_two(child, !alpha, a, c),
                c => |child| self.test_last_two(child, !alpha, a, b))
        })
    }

    #[inline(always)]
    fn test_last_two(&mut self, board: Board, alpha: i32, a: Square, b: Square) -> i32 {
        test_squares!(self, board, alpha,
            a => |child| self.solve_last(child, b),
            b => |child| self.solve_last(child, a))
    }

    /// Counts what the last move would turn, without making it.
    #[inline(always)]
    fn solve_last(&mut self, board: Board, square: Square) -> i32 {
        self.nodes += 1;
        let margin = 2 * board.mover.count() as i32 - 63;
        let own = self.kernel.last_flip_count(board.mover, square) as i32;
        if own > 0 {
            return margin + 2 * own + 1;
        }
        let other = self.kernel.last_flip_count(board.opponent, square) as i32;
        if other > 0 { margin - 2 * other - 1 } else { margin + margin.signum() }
    }
}
