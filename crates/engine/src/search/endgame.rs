//! Null-window solving near the end of the game. Scores here are whole discs.
//!
//! Each routine answers whether the score is above `alpha`, with a fail-soft bound. After a move, the opponent
//! asks whether its own score is above `-alpha - 1`, which is written `!alpha`.

use std::hint::select_unpredictable;

use outflank_rules::{Bitboard, Board, Square};

use super::{
    Searcher,
    horizon::take_promising,
    kernel::{SURVEY_SIZE, SearchKernel, Survey},
    last_empties::NO_SCORE,
    parity::OddQuadrants,
    scoped,
    table::hash,
    tuning,
};

const LEAF_TABLE_BITS: u32 = 12;

const _: () = assert!(tuning::TREE_EMPTIES as usize <= SURVEY_SIZE);

#[derive(Clone, Copy, bytemuck::Zeroable)]
struct LeafEntry {
    mover: u64,
    opponent: u64,
    lower: i8,
    upper: i8,
}

/// One thread's results for small endgames. It stays in the cache, where the shared table would not.
pub(crate) struct LeafTable(Box<[LeafEntry; 1 << LEAF_TABLE_BITS]>);

impl LeafTable {
    pub(crate) fn new() -> LeafTable {
        LeafTable(bytemuck::zeroed_box())
    }
}

/// The most that the mover can score, if the opponent's stable discs hold it to `alpha` or less.
#[inline(always)]
pub(super) fn stability_bound(board: Board, alpha: i32) -> Option<i32> {
    let is_promising = alpha >= tuning::stability_alpha(board.empties().count())
        && 64 - 2 * board.opponent.count() as i32 <= alpha;
    if !is_promising {
        return None;
    }
    Some(64 - 2 * board.pass().stable_discs().count() as i32).filter(|&upper| upper <= alpha)
}

impl<K: SearchKernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn test_endgame(&mut self, board: Board, moves: Bitboard, alpha: i32) -> i32 {
        self.test_by_size(board, moves, alpha, OddQuadrants::of(board))
    }

    #[inline(always)]
    fn test_by_size(&mut self, board: Board, moves: Bitboard, alpha: i32, odd: OddQuadrants) -> i32 {
        if board.empties().count() >= tuning::SORTED_EMPTIES {
            self.test_fastest_first(board, moves, alpha, odd)
        } else if board.empties().count() == 4 {
            self.test_last_four(board, moves, alpha, odd)
        } else {
            self.test_by_parity(board, moves, alpha, odd)
        }
    }

    /// The score when the mover has no move.
    #[inline(always)]
    fn test_after_pass(&mut self, board: Board, alpha: i32, odd: OddQuadrants) -> i32 {
        let replies = self.kernel.moves(board.pass());
        if replies.is_empty() {
            board.final_score()
        } else {
            -self.test_by_size(board.pass(), replies, !alpha, odd)
        }
    }

    /// Tries first the moves that leave the fewest replies.
    fn test_fastest_first(&mut self, board: Board, moves: Bitboard, alpha: i32, odd: OddQuadrants) -> i32 {
        scoped!(self, {
            self.nodes += 1;
            if moves.is_empty() {
                return self.test_after_pass(board, alpha, odd);
            }
            let slot = (hash(board) >> (64 - LEAF_TABLE_BITS)) as usize;
            let known = self.leaf_table.0[slot];
            if (known.mover, known.opponent) == (board.mover.0, board.opponent.0) {
                if i32::from(known.lower) > alpha {
                    return known.lower.into();
                }
                if i32::from(known.upper) <= alpha {
                    return known.upper.into();
                }
            }
            if let Some(upper) = stability_bound(board, alpha) {
                return upper;
            }

            let mut survey = Survey::EMPTY;
            let keys = self.kernel.survey(&mut survey, board, moves, odd);
            let (mut best, mut floor) = (NO_SCORE, 0);
            for _ in 0..moves.count() {
                // The least key not yet used: those below the floor wrap round to the top.
                floor += keys.into_iter().map(|key| key.wrapping_sub(floor)).fold(u16::MAX, u16::min);
                let place = usize::from(floor) % SURVEY_SIZE;
                floor += 1;
                let (changed, replies) = (Bitboard(survey.changes[place]), Bitboard(survey.replies[place]));
                let square = Square::wrapping((changed & board.empties()).0.trailing_zeros());
                let child = board.after(square, changed & board.opponent);
                best = best.max(-self.test_by_size(child, replies, !alpha, odd.after(square)));
                if best > alpha {
                    break;
                }
            }
            let (lower, upper) = if best > alpha { (best as i8, 64) } else { (-64, best as i8) };
            self.leaf_table.0[slot] =
                LeafEntry { mover: board.mover.0, opponent: board.opponent.0, lower, upper };
            best
        })
    }

    /// Tries the moves in odd quadrants first, without looking at where they lead.
    fn test_by_parity(&mut self, board: Board, moves: Bitboard, alpha: i32, odd: OddQuadrants) -> i32 {
        scoped!(self, {
            self.nodes += 1;
            if moves.is_empty() {
                return self.test_after_pass(board, alpha, odd);
            }
            if let Some(upper) = stability_bound(board, alpha) {
                return upper;
            }
            let mut best = NO_SCORE;
            let mut untried = moves;
            while !untried.is_empty() {
                let mut choice = select_unpredictable(untried.intersects(odd.0), untried & odd.0, untried);
                let Some(square) = take_promising(&mut choice) else { break };
                untried ^= square.bitboard();
                let (child, odd) = (self.kernel.play(board, square), odd.after(square));
                best = best.max(-self.test_by_size(child, self.kernel.moves(child), !alpha, odd));
                if best > alpha {
                    break;
                }
            }
            best
        })
    }

    /// Of the last three squares only a yes or no is known, so the bound is the nearest even score to `alpha`.
    fn test_last_four(&mut self, board: Board, moves: Bitboard, alpha: i32, odd: OddQuadrants) -> i32 {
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
