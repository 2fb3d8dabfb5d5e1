//! What a survey finds, and what it charges a move.

use outflank_rules::{Bitboard, Board, Square};

use crate::search::{
    parity::{OddQuadrants, holes},
    tuning::endgame_cost,
};

/// The most moves that a survey holds.
pub(crate) const SURVEY_SIZE: usize = 16;

/// Where each legal move leads, in the order of the squares.
#[repr(C, align(64))]
pub(crate) struct Survey {
    /// The square played and the discs turned.
    pub(crate) changes: [u64; SURVEY_SIZE],
    pub(crate) replies: [u64; SURVEY_SIZE],
}

impl Survey {
    pub(crate) const EMPTY: Survey = Survey { changes: [0; SURVEY_SIZE], replies: [0; SURVEY_SIZE] };

    /// The surveyed `board` after the move in that place.
    #[inline(always)]
    pub(crate) fn child(&self, board: Board, place: usize) -> Board {
        let changed = Bitboard(self.changes[place % SURVEY_SIZE]);
        Board { mover: board.opponent & !changed, opponent: board.mover | changed }
    }
}

/// For each move its cost, above its place in the survey, in any order. The rest are `u16::MAX`.
pub(crate) type Keys = [u16; SURVEY_SIZE];

/// What a reply adds to a key. One that takes a corner counts twice.
pub(super) const REPLY: u16 = in_keys(endgame_cost::REPLY);
const _: () = assert!(REPLY.is_power_of_two(), "vectors multiply by shifting");

const fn in_keys(cost: u16) -> u16 {
    cost * SURVEY_SIZE as u16
}

/// Sets of squares, each with what a move adds to its key by lying outside it.
#[derive(Clone, Copy)]
pub(crate) struct Prices(pub(super) [(Bitboard, u16); 3]);

impl Prices {
    #[inline(always)]
    pub(in crate::search) fn of(board: Board, odd: OddQuadrants) -> Prices {
        Prices([
            (odd.0, in_keys(endgame_cost::EVEN_QUADRANT)),
            (Bitboard::CORNERS, in_keys(endgame_cost::NO_CORNER)),
            (holes(board), in_keys(endgame_cost::NO_HOLE)),
        ])
    }

    /// A move's key, without its place.
    #[inline(always)]
    pub(super) fn key(self, square: Square, replies: Bitboard) -> u16 {
        let mut key = REPLY * (replies.count() + (replies & Bitboard::CORNERS).count()) as u16;
        for (liked, price) in self.0 {
            key += price * u16::from(!liked.contains(square));
        }
        key
    }
}
