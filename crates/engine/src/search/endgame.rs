//! Solving near the end of the game, where each routine only answers whether the mover clears a [`Bar`].

use outflank_rules::{Bitboard, Board, Square};

use super::{
    Searcher,
    bar::Bar,
    last_empties::clears_with_four,
    leaf_table::Key,
    parity::{OddQuadrants, holes},
    scoped,
    survey::{Prices, SURVEY_SIZE, SearchKernel},
    tuning,
};

const _: () = assert!(tuning::TREE_EMPTIES as usize <= SURVEY_SIZE);

/// The most that the mover can score, if the opponent's stable discs hold it to `alpha` or less.
#[inline(always)]
pub(super) fn stability_bound(board: Board, empties: u32, alpha: i32) -> Option<i32> {
    let is_promising = alpha >= tuning::NEAR_WIPE_OUT
        || 64 - 2 * board.opponent.count() as i32 + tuning::unstable_allowance(empties) <= alpha;
    if !is_promising {
        return None;
    }
    Some(64 - 2 * board.pass().stable_discs().count() as i32).filter(|&upper| upper <= alpha)
}

impl<K: SearchKernel> Searcher<'_, K> {
    /// The nearest even score to `alpha` that is known to bound the true one, from above or from below.
    #[inline(always)]
    pub(super) fn test_endgame(&mut self, board: Board, moves: Bitboard, alpha: i32) -> i32 {
        let bar = Bar::above(alpha);
        let clears = self.clears(board, board.empties().count(), moves, bar, OddQuadrants::of(board));
        bar.score() + 2 * i32::from(clears)
    }

    /// Whether the leaf table knows that the move which led to `child` clears the bar.
    #[inline(always)]
    pub(super) fn is_known_to_refute(&self, child: Board, empties: u32, bar: Bar) -> bool {
        !child.mover.is_empty()
            && self.leaf_table.probe(Key::of(child, empties), bar.opposite()) == Some(false)
    }

    #[inline(always)]
    fn clears(&mut self, board: Board, empties: u32, moves: Bitboard, bar: Bar, odd: OddQuadrants) -> bool {
        if empties == 5 {
            self.clears_with_five(board, moves, bar, odd)
        } else {
            self.clears_fastest_first(board, moves, bar, odd)
        }
    }

    #[inline(always)]
    fn clears_after_pass(&mut self, board: Board, bar: Bar, odd: OddQuadrants) -> bool {
        let replies = self.kernel.moves(board.pass());
        if replies.is_empty() {
            bar.is_cleared_at_end(board)
        } else {
            !self.clears(board.pass(), board.empties().count(), replies, bar.opposite(), odd)
        }
    }

    /// Tries first the moves that leave the fewest replies.
    fn clears_fastest_first(&mut self, board: Board, moves: Bitboard, bar: Bar, odd: OddQuadrants) -> bool {
        scoped!(self, {
            self.nodes += 1;
            if moves.is_empty() {
                return self.clears_after_pass(board, bar, odd);
            }
            let empties = board.empties().count();
            let key = Key::of(board, empties);
            if let Some(clears) = self.leaf_table.probe(key, bar) {
                return clears;
            }
            if stability_bound(board, empties, bar.score()).is_some() {
                return false;
            }

            let clears = if moves.count() == 1 {
                let square = Square::wrapping(moves.0.trailing_zeros());
                let child = self.kernel.play(board, square);
                !self.clears(child, empties - 1, self.kernel.moves(child), bar.opposite(), odd.after(square))
            } else {
                self.clears_by_survey(board, empties, moves, bar, odd)
            };
            self.leaf_table.store(key, bar, clears);
            clears
        })
    }

    #[inline(always)]
    fn clears_by_survey(
        &mut self,
        board: Board,
        empties: u32,
        moves: Bitboard,
        bar: Bar,
        odd: OddQuadrants,
    ) -> bool {
        let level = empties as usize % SURVEY_SIZE;
        let keys = self.kernel.survey(&mut self.surveys[level], board, moves, Prices::of(board, odd));
        if empties >= tuning::LEAF_TRANSPOSITION_EMPTIES {
            for place in 0..moves.count() as usize {
                if self.is_known_to_refute(self.surveys[level].child(board, place), empties - 1, bar) {
                    return true;
                }
            }
        }
        let mut floor = 0;
        for _ in 0..moves.count() {
            // The least key not yet used: those below the floor wrap round to the top.
            floor += keys.into_iter().map(|key| key.wrapping_sub(floor)).fold(u16::MAX, u16::min);
            let (survey, place) = (&self.surveys[level], usize::from(floor) % SURVEY_SIZE);
            floor += 1;
            let (child, replies) = (survey.child(board, place), Bitboard(survey.replies[place]));
            let square = Square::wrapping((survey.changes[place] & board.empties().0).trailing_zeros());
            if !self.clears(child, empties - 1, replies, bar.opposite(), odd.after(square)) {
                return true;
            }
        }
        false
    }

    /// From here on, moves are tried by their squares alone.
    fn clears_with_five(&mut self, board: Board, moves: Bitboard, bar: Bar, odd: OddQuadrants) -> bool {
        scoped!(self, {
            self.nodes += 1;
            if moves.is_empty() {
                return self.clears_after_pass(board, bar, odd);
            }
            if stability_bound(board, 5, bar.score()).is_some() {
                return false;
            }
            let (mut untried, holes) = (moves, holes(board));
            while !untried.is_empty() {
                let square = odd.take_promising(&mut untried, holes);
                let rest = odd.after(square).order_four(board.empties() ^ square.bitboard());
                if !clears_with_four(self.kernel.play(board, square), rest, bar.opposite(), &mut self.nodes) {
                    return true;
                }
            }
            false
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_beats_a_wipe_out_however_empty_the_board() {
        assert_eq!(stability_bound(Board::START, 60, 64), Some(64));
        assert_eq!(stability_bound(Board::START, 60, 62), None);
    }
}
