//! The survey for AVX-512, eight moves at a time.

#![allow(unsafe_code, clippy::wildcard_imports)]

use std::{arch::x86_64::*, ops::Not};

use bytemuck::cast;
use outflank_rules::{Bitboard, Board};

use super::{
    lanes::{INNER_COLUMNS, Lanes, legal_moves, operators},
    prices::{Keys, Prices, REPLY, Survey},
    wide::Wide,
};

const LANES: usize = 8;
const INNER_ROWS: u64 = 0x00ff_ffff_ffff_ff00;

/// For each axis: the step between indices, and where a turned disc can lie. So no run wraps round the board.
const AXES: [(u64, u64); 4] =
    [(1, INNER_COLUMNS), (8, INNER_ROWS), (9, INNER_COLUMNS & INNER_ROWS), (7, INNER_COLUMNS & INNER_ROWS)];

#[inline(always)]
pub(super) fn survey(
    kernel: impl Wide,
    survey: &mut Survey,
    board: Board,
    moves: Bitboard,
    prices: Prices,
) -> Keys {
    let [first, second] = Eight::squares(kernel, moves);
    let is_move = ((1u32 << moves.count()) - 1) as u16;
    let first = survey_half(survey, 0, board, first, prices).narrow(is_move as u8);
    let second = match (is_move >> LANES) as u8 {
        0 => [u16::MAX; LANES],
        is_move => survey_half(survey, 1, board, second, prices).narrow(is_move),
    };
    cast([first, second])
}

/// Fills one half of a survey with the moves on these squares, and returns their keys.
#[inline(always)]
fn survey_half<K: Wide>(
    survey: &mut Survey,
    half: usize,
    board: Board,
    squares: Eight<K>,
    prices: Prices,
) -> Eight<K> {
    // The compiler guards each shift unless it can see that it is under 64: hence this mask, and the bit 0 in `flips`.
    let squares = squares & squares.all(63);
    let (mover, opponent) = (squares.all(board.mover.0), squares.all(board.opponent.0));
    let played = squares.all(1) << squares;
    let changes = flips(mover, opponent, squares) | played;
    let replies = legal_moves(opponent & !changes, mover | changes);
    survey.changes.as_chunks_mut::<LANES>().0[half] = cast(changes.0);
    survey.replies.as_chunks_mut::<LANES>().0[half] = cast(replies.0);

    let mut keys = Eight(cast([0u64, 1, 2, 3, 4, 5, 6, 7]), squares.1) + squares.all((half * LANES) as u64);
    for (liked, price) in prices.0 {
        keys = keys.add_where_zero(played & squares.all(liked.0), price.into());
    }
    let count = replies.count() + (replies & squares.all(Bitboard::CORNERS.0)).count();
    keys + (count << squares.all(REPLY.ilog2().into()))
}

/// The discs that each lane's mover turns by playing the square with that index.
#[inline(always)]
fn flips<K: Wide>(mover: Eight<K>, opponent: Eight<K>, square: Eight<K>) -> Eight<K> {
    let (zero, one) = (mover.all(0), mover.all(1));
    let mut turned = [zero; 2];
    for (step, inner) in AXES {
        let line = (1..8).fold(0u64, |line, distance| line | 1 << (step * distance));
        let through = opponent & mover.all(inner);

        let ray = mover.all(line) << square;
        let stops = ray & !through;
        let anchor = stops & (zero - stops) & mover;
        turned[0] = turned[0] | ray & (anchor - one).at_least_zero();

        let ray = mover.all(line.reverse_bits()) >> (square ^ mover.all(63));
        let anchor = mover.all(1 << 63) >> (ray & !through | one).leading_zeros() & mover;
        turned[1] = turned[1] | ray & (zero - anchor);
    }
    (turned[0] | turned[1]) & opponent
}

/// Eight 64-bit numbers, with the kernel that proves that the processor can work on them.
#[derive(Clone, Copy)]
struct Eight<K>(__m512i, K);

operators! {
    Eight<K>, [K: Wide],
    Add: add = _mm512_add_epi64;
    Sub: sub = _mm512_sub_epi64;
    BitAnd: bitand = _mm512_and_si512;
    BitOr: bitor = _mm512_or_si512;
    BitXor: bitxor = _mm512_xor_si512;
    Shl: shl = _mm512_sllv_epi64;
    Shr: shr = _mm512_srlv_epi64;
}

impl<K: Wide> Not for Eight<K> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ self.all(u64::MAX)
    }
}

impl<K: Wide> Lanes for Eight<K> {
    #[inline(always)]
    fn all(self, bits: u64) -> Self {
        // SAFETY: a `Wide` kernel exists only where the first AVX-512 sets were detected.
        Eight(unsafe { _mm512_set1_epi64(bits as i64) }, self.1)
    }
}

impl<K: Wide> Eight<K> {
    /// The indices of the first eight squares of a set, and of the next eight.
    #[inline(always)]
    fn squares(kernel: K, set: Bitboard) -> [Self; 2] {
        let [first, later] = kernel.indices(set);
        // SAFETY: as for `all`.
        unsafe { [Eight(_mm512_cvtepu8_epi64(first), kernel), Eight(_mm512_cvtepu8_epi64(later), kernel)] }
    }

    #[inline(always)]
    fn count(self) -> Self {
        Eight(self.1.count(self.0), self.1)
    }

    #[inline(always)]
    fn leading_zeros(self) -> Self {
        // SAFETY: as for `all`.
        Eight(unsafe { _mm512_lzcnt_epi64(self.0) }, self.1)
    }

    /// Taken as signed numbers.
    #[inline(always)]
    fn at_least_zero(self) -> Self {
        // SAFETY: as for `all`.
        Eight(unsafe { _mm512_max_epi64(self.0, _mm512_setzero_si512()) }, self.1)
    }

    /// Adds `amount` in the lanes where `test` is zero.
    #[inline(always)]
    fn add_where_zero(self, Eight(test, _): Self, amount: u64) -> Self {
        let amount = self.all(amount).0;
        // SAFETY: as for `all`.
        Eight(
            unsafe { _mm512_mask_add_epi64(self.0, _mm512_testn_epi64_mask(test, test), self.0, amount) },
            self.1,
        )
    }

    /// The low 16 bits of the lanes whose bit is set, and `u16::MAX` elsewhere.
    #[inline(always)]
    fn narrow(self, bits: u8) -> [u16; LANES] {
        // SAFETY: as for `all`.
        cast(unsafe { _mm512_mask_cvtepi64_epi16(_mm_set1_epi16(-1), bits, self.0) })
    }
}
