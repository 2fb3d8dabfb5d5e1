//! Playing and pricing all of a node's moves, which wide vectors do for several at once.

#[cfg(target_arch = "x86_64")]
mod eight;
#[cfg(target_arch = "x86_64")]
mod four;
#[cfg(target_arch = "x86_64")]
mod lanes;
mod prices;
#[cfg(target_arch = "x86_64")]
mod wide;

use outflank_rules::{Bitboard, Board, kernel::Scalar};

pub(super) use self::prices::{Keys, Prices, SURVEY_SIZE, Survey};
use crate::eval::EvalKernel;

/// A kernel that the whole search can run on. All give the same answers.
pub(crate) trait SearchKernel: EvalKernel {
    /// Plays each of a board's legal `moves`, of which there is at least one, and prices it.
    fn survey(self, survey: &mut Survey, board: Board, moves: Bitboard, prices: Prices) -> Keys;
}

impl SearchKernel for Scalar {
    #[inline(always)]
    fn survey(self, survey: &mut Survey, board: Board, moves: Bitboard, prices: Prices) -> Keys {
        let mut keys = [u16::MAX; SURVEY_SIZE];
        for (place, square) in moves.iter().enumerate() {
            let (place, (flips, replies)) = (place % SURVEY_SIZE, self.flips_and_replies(board, square));
            survey.changes[place] = flips.0 | square.bitboard().0;
            survey.replies[place] = replies.0;
            keys[place] = prices.key(square, replies) + place as u16;
        }
        keys
    }
}

#[cfg(target_arch = "x86_64")]
impl SearchKernel for outflank_rules::kernel::Avx2 {
    #[inline(always)]
    fn survey(self, survey: &mut Survey, board: Board, moves: Bitboard, prices: Prices) -> Keys {
        four::survey(self, survey, board, moves, prices)
    }
}

#[cfg(target_arch = "x86_64")]
impl<K: wide::Wide + EvalKernel> SearchKernel for K {
    #[inline(always)]
    fn survey(self, survey: &mut Survey, board: Board, moves: Bitboard, prices: Prices) -> Keys {
        eight::survey(self, survey, board, moves, prices)
    }
}

#[cfg(test)]
mod tests {
    use outflank_rules::{kernel::InstructionSet, with_widest_kernel};
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

    use super::{super::parity::OddQuadrants, *};

    /// Each move's key, with what it changes and the replies that it leaves, cheapest first.
    fn surveyed(kernel: impl SearchKernel, board: Board) -> Vec<(u16, u64, u64)> {
        let (mut survey, prices) = (Survey::EMPTY, Prices::of(board, OddQuadrants::of(board)));
        let mut keys = kernel.survey(&mut survey, board, board.moves(), prices);
        keys.sort_unstable();
        let entry = |key: u16| {
            let place = usize::from(key) % SURVEY_SIZE;
            (key, survey.changes[place], survey.replies[place])
        };
        keys.into_iter().filter(|&key| key != u16::MAX).map(entry).collect()
    }

    #[test]
    fn every_kernel_surveys_as_the_scalar_one_does() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        for round in 0..20_000 {
            let filled = (!Bitboard::EMPTY).iter().sample(rng, 63 - round % SURVEY_SIZE);
            let (filled, share): (Bitboard, f64) = (filled.into_iter().collect(), rng.random());
            let mover: Bitboard = filled.iter().filter(|_| rng.random_bool(share)).collect();
            let board = Board { mover, opponent: filled ^ mover };
            for instructions in InstructionSet::available().into_iter().filter(|_| !board.moves().is_empty())
            {
                let found = with_widest_kernel!(instructions, |kernel| surveyed(kernel, board));
                assert_eq!(found, surveyed(Scalar, board), "{board:?}");
            }
        }
    }
}
