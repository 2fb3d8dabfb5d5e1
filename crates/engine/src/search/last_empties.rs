//! The last four empty squares, unrolled: no move list and no table. Scores are whole discs.

use std::hint::select_unpredictable;

use outflank_rules::{Bitboard, Board, Square, kernel::Kernel};

use super::{
    Searcher,
    endgame::{NO_SCORE, OddQuadrants, stability_bound},
    kernel::SearchKernel,
    scoped,
};

/// The empty squares, those in odd quadrants first.
#[inline(always)]
pub(super) fn by_parity(mut empties: Bitboard, odd: OddQuadrants) -> [Square; 3] {
    std::array::from_fn(|_| {
        let choice = select_unpredictable(empties.intersects(odd.0), empties & odd.0, empties);
        let square = Square::wrapping(choice.0.trailing_zeros());
        empties ^= square.bitboard();
        square
    })
}

impl<K: SearchKernel> Searcher<'_, K> {
    /// Of the last three squares only a yes or no is known, so the bound is the nearest even score to `alpha`.
    pub(super) fn test_last_four(
        &mut self,
        board: Board,
        moves: Bitboard,
        alpha: i32,
        odd: OddQuadrants,
    ) -> i32 {
        scoped!(self, {
            self.nodes += 1;
            if moves.is_empty() {
                return self.test_after_pass(board, alpha, odd);
            }
            if let Some(upper) = stability_bound(board, alpha) {
                return upper;
            }
            let mut untried = moves;
            while !untried.is_empty() {
                let choice = select_unpredictable(untried.intersects(odd.0), untried & odd.0, untried);
                let square = Square::wrapping(choice.0.trailing_zeros());
                untried ^= square.bitboard();
                let (child, empties) = (self.kernel.play(board, square), board.empties() ^ square.bitboard());
                if !self.exceeds_last_three(child, empties, !alpha, odd.after(square)) {
                    return (alpha + 2) & !1;
                }
            }
            alpha & !1
        })
    }

    #[inline(always)]
    fn exceeds_last_three(
        &mut self,
        mut board: Board,
        empties: Bitboard,
        mut alpha: i32,
        odd: OddQuadrants,
    ) -> bool {
        self.nodes += 1;
        for has_passed in [false, true] {
            if let Some(exceeds) = self.kernel.exceeds_with_three(board, empties, alpha, odd) {
                return exceeds != has_passed;
            }
            (board, alpha) = (board.pass(), !alpha);
        }
        board.final_score() > alpha
    }
}

#[inline(always)]
pub(super) fn exceeds_with_three(
    kernel: impl Kernel,
    board: Board,
    [a, b, c]: [Square; 3],
    alpha: i32,
) -> Option<bool> {
    let mut exceeds = None;
    for [first, second, third] in [[a, b, c], [b, a, c], [c, a, b]] {
        let flips = kernel.flips(board, first);
        if !flips.is_empty() {
            if -solve_last_two(kernel, board.after(first, flips), second, third) > alpha {
                return Some(true);
            }
            exceeds = Some(false);
        }
    }
    exceeds
}

/// Tries both orders without a branch, which is quicker than guessing wrongly whether one will do.
#[inline(always)]
fn solve_last_two(kernel: impl Kernel, board: Board, a: Square, b: Square) -> i32 {
    let best = solve_starting_at(kernel, board, a, b).max(solve_starting_at(kernel, board, b, a));
    if best != NO_SCORE {
        return best;
    }
    let board = board.pass();
    let best = solve_starting_at(kernel, board, a, b).max(solve_starting_at(kernel, board, b, a));
    -select_unpredictable(best == NO_SCORE, board.final_score(), best)
}

#[inline(always)]
fn solve_starting_at(kernel: impl Kernel, board: Board, first: Square, last: Square) -> i32 {
    let flips = kernel.flips(board, first);
    select_unpredictable(flips.is_empty(), NO_SCORE, -solve_last(kernel, board.opponent ^ flips, last))
}

/// Counts what the last move would turn, without making it.
#[inline(always)]
fn solve_last(kernel: impl Kernel, mover: Bitboard, square: Square) -> i32 {
    let margin = 2 * mover.count() as i32 - 63;
    let (own, other) = kernel.last_flip_counts(mover, square);
    let takes_square = select_unpredictable(own + other == 0, margin > 0, own > 0);
    margin + select_unpredictable(takes_square, 2 * own as i32 + 1, -2 * other as i32 - 1)
}
