//! The last three empty squares, unrolled: no move list and no table. Scores are whole discs.

use std::hint::select_unpredictable;

use outflank_rules::{Bitboard, Board, Square, kernel::Kernel};

/// Below every score.
pub(super) const NO_SCORE: i32 = -65;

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
