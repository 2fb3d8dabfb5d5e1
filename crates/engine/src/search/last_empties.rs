//! The last four empty squares: no move list and no table. Each square is simply tried.

use std::hint::{black_box, select_unpredictable};

use outflank_rules::{Board, Square, kernel::crowded};

use super::bar::Bar;

/// The squares come in the order to try them, with two that share a quadrant side by side.
#[inline(always)]
pub(super) fn clears_with_four(board: Board, mut squares: [Square; 4], bar: Bar, nodes: &mut u64) -> bool {
    *nodes += 1;
    passing_if_need_be(
        board,
        bar,
        #[inline(always)]
        |board, bar| {
            let mut clears = None;
            // A hidden count keeps the loop rolled. Unrolled, it spills its registers and is slower.
            for turn in 0..black_box(4) {
                let [a, b, c, d] = squares;
                if let Some(after) = play_if_flanked(board, a, &[b, c, d]) {
                    *nodes += 1;
                    if !clears_with_three(after, [b, c, d], bar.opposite()) {
                        return Some(true);
                    }
                    clears = Some(false);
                }
                // The square that a move leaves alone in its quadrant stays next in line.
                squares = if turn % 2 == 0 { [b, a, c, d] } else { [c, d, b, a] };
            }
            clears
        },
    )
}

#[inline(always)]
fn clears_with_three(board: Board, mut squares: [Square; 3], bar: Bar) -> bool {
    passing_if_need_be(
        board,
        bar,
        #[inline(always)]
        |board, bar| {
            let mut clears = None;
            for _ in 0..black_box(3) {
                let [a, b, c] = squares;
                if let Some(after) = play_if_flanked(board, a, &[b, c]) {
                    if !clears_with_two(after, [b, c], bar.opposite()) {
                        return Some(true);
                    }
                    clears = Some(false);
                }
                squares = [b, c, a];
            }
            clears
        },
    )
}

#[inline(always)]
fn clears_with_two(board: Board, [a, b]: [Square; 2], bar: Bar) -> bool {
    passing_if_need_be(
        board,
        bar,
        #[inline(always)]
        |board, bar| {
            let first = play(board, a, &[b]);
            if first.is_some_and(|after| !clears_with_one(after, b, bar.opposite())) {
                return Some(true);
            }
            match play(board, b, &[a]) {
                Some(after) => Some(!clears_with_one(after, a, bar.opposite())),
                None => first.map(|_| false),
            }
        },
    )
}

/// Counts what the last move would turn, without making it.
#[inline(always)]
fn clears_with_one(board: Board, square: Square, bar: Bar) -> bool {
    let (discs, (own, other)) = (board.mover.count(), crowded::last_flip_counts(board.mover, square));
    if ((discs + own) as i32) < bar.0 {
        return false;
    }
    // If nobody can play there, the square goes to whoever has 32 of the other 63.
    let after_pass = select_unpredictable(other == 0, discs + discs / 32, discs.wrapping_sub(other));
    own != 0 || after_pass as i32 > bar.0
}

/// `clears` gives `None` for a mover without a move.
#[inline(always)]
fn passing_if_need_be(
    mut board: Board,
    mut bar: Bar,
    mut clears: impl FnMut(Board, Bar) -> Option<bool>,
) -> bool {
    let mut has_passed = false;
    loop {
        if let Some(clears) = clears(board, bar) {
            return clears != has_passed;
        }
        if has_passed {
            return !bar.is_cleared_at_end(board);
        }
        (board, bar, has_passed) = (board.pass(), bar.opposite(), true);
    }
}

#[inline(always)]
fn play(board: Board, square: Square, others: &[Square]) -> Option<Board> {
    let flips = crowded::flips(board.mover, square, others);
    (!flips.is_empty()).then(|| board.after(square, flips))
}

/// A glance at the neighbours settles most illegal moves sooner, so a wrongly predicted branch costs less.
#[inline(always)]
fn play_if_flanked(board: Board, square: Square, others: &[Square]) -> Option<Board> {
    if board.opponent.intersects(crowded::flanks(square)) { play(board, square, others) } else { None }
}
