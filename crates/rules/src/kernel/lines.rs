//! The lines through each square, and play along a single line of eight.

use crate::{Bitboard, Square};

pub(crate) const COLUMN_A: u64 = 0x0101_0101_0101_0101;

/// How far the index moves in one step along a row, a column and the two diagonals.
pub(crate) const STEPS: [u32; 4] = [1, 8, 9, 7];

/// The squares seen from one square along each axis of [`STEPS`]. It fills one cache line.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Rays {
    /// Towards higher indices.
    pub(crate) rising: [u64; 4],
    /// Towards lower indices.
    pub(crate) falling: [u64; 4],
}

pub(crate) static RAYS: [Rays; 64] = {
    const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    let mut rays = [Rays { rising: [0; 4], falling: [0; 4] }; 64];
    let mut entry = 0;
    while entry < 64 * 4 {
        let (square, axis) = (Square::wrapping(entry as u32 / 4), entry % 4);
        let (columns, rows) = DIRECTIONS[axis];
        rays[square.index()].rising[axis] = ray(square, columns, rows);
        rays[square.index()].falling[axis] = ray(square, -columns, -rows);
        entry += 1;
    }
    rays
};

const fn ray(from: Square, columns: i8, rows: i8) -> u64 {
    match from.offset(columns, rows) {
        Some(next) => next.bitboard().0 | ray(next, columns, rows),
        None => 0,
    }
}

/// One column as a byte, with row 1 in the lowest bit.
#[inline(always)]
pub(crate) const fn column_bits(bits: u64, column: u8) -> u8 {
    ((bits >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// The discs that turn on a line of eight when the mover plays at `place`.
pub(crate) const fn line_flips(mover: u8, opponent: u8, place: u32) -> u8 {
    let falling = rising_flips(mover.reverse_bits(), opponent.reverse_bits(), 7 - place);
    rising_flips(mover, opponent, place) | falling.reverse_bits()
}

const fn rising_flips(mover: u8, opponent: u8, place: u32) -> u8 {
    let length = (opponent as u32 >> (place + 1)).trailing_ones();
    let is_closed = mover as u32 >> (place + 1 + length) & 1 == 1;
    if is_closed { (((1u32 << length) - 1) << (place + 1)) as u8 } else { 0 }
}

/// By the mover's discs on a line that is full but for `place`: how many discs the mover would turn there,
/// plus 256 times how many the opponent would. `line` holds the places that are on the board.
const fn last_flip_table(place: u8, line: u8) -> [u16; 256] {
    let mut counts = [0; 256];
    let mut mover = line;
    loop {
        let opponent = line ^ mover;
        let own = line_flips(mover, opponent, place as u32).count_ones();
        let other = line_flips(opponent, mover, place as u32).count_ones();
        counts[mover as usize] = (own | other << 8) as u16;
        if mover == 0 {
            return counts;
        }
        mover = (mover - 1) & line;
    }
}

static STRAIGHT_LAST_FLIPS: [[u16; 256]; 8] = {
    let mut tables = [[0; 256]; 8];
    let mut place = 0;
    while place < 8 {
        tables[place] = last_flip_table(place as u8, u8::MAX);
        place += 1;
    }
    tables
};

#[derive(Clone, Copy)]
struct Diagonal {
    squares: u64,
    last_flips: [u16; 256],
}

/// Both diagonals through each square.
static DIAGONALS: [[Diagonal; 2]; 64] = {
    let mut diagonals = [[Diagonal { squares: 0, last_flips: [0; 256] }; 2]; 64];
    let mut entry = 0;
    while entry < 64 * 2 {
        let (square, axis) = (entry / 2, 2 + entry % 2);
        let squares = RAYS[square].rising[axis] | RAYS[square].falling[axis];
        let last_flips = last_flip_table(square as u8 % 8, diagonal_bits(squares));
        diagonals[square][entry % 2] = Diagonal { squares, last_flips };
        entry += 1;
    }
    diagonals
};

/// A diagonal has at most one square per column, so adding up its rows packs it into a byte.
#[inline(always)]
const fn diagonal_bits(bits: u64) -> u8 {
    (bits.wrapping_mul(COLUMN_A) >> 56) as u8
}

#[inline(always)]
pub(crate) fn last_flip_counts(Bitboard(mover): Bitboard, square: Square) -> (u32, u32) {
    let (column, row) = (square.column(), square.row());
    let mut counts = STRAIGHT_LAST_FLIPS[usize::from(column)][usize::from((mover >> (8 * row)) as u8)]
        + STRAIGHT_LAST_FLIPS[usize::from(row)][usize::from(column_bits(mover, column))];
    for diagonal in &DIAGONALS[square.index()] {
        counts += diagonal.last_flips[usize::from(diagonal_bits(mover & diagonal.squares))];
    }
    (u32::from(counts & 0xff), u32::from(counts >> 8))
}
