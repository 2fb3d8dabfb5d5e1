//! What the network sees: for each of the four sides of the board, the rows that its patterns select.

use std::array;

use bytemuck::{Pod, Zeroable};
use outflank_rules::{Bitboard, Board, Square, Symmetry};

use super::EvalKernel;

/// The shapes of the top side. Each is read on the other sides too, a quarter turn at a time.
const SHAPES: [&str; 8] = [
    "a1b1c1d1e1f1g1h1b2g2",
    "a1b2c3d4e5f6g7h8b1a2",
    "c1d2e3f4g5h6e1f2g3h4",
    "a1b1c1a2b2c2a3b3c3",
    "b1c2d3e4f5g6h7a1h8",
    "a2b2c2d2e2f2g2h2",
    "a3b3c3d3e3f3g3h3",
    "a4b4c4d4e4f4g4h4",
];

/// The quadrant at the start of each side, going clockwise from a1.
const QUADRANTS: [Bitboard; 4] =
    [Bitboard::QUADRANTS[0], Bitboard::QUADRANTS[1], Bitboard::QUADRANTS[3], Bitboard::QUADRANTS[2]];

/// Each side adds up a row for the number of empty squares, one for its quadrant and one for each shape.
pub const ROWS_PER_SIDE: usize = 2 + SHAPES.len();

/// The rows for the number of empty squares come first.
pub const PHASE_ROWS: usize = 64;
const QUADRANT_ROWS: usize = 1 << 12;

/// Where each shape's rows begin, and where the last one's end.
pub const FIRST_ROWS: [usize; SHAPES.len() + 1] = {
    let mut first = [PHASE_ROWS + QUADRANT_ROWS; SHAPES.len() + 1];
    let mut shape = 0;
    while shape < SHAPES.len() {
        first[shape + 1] = first[shape] + 3usize.pow(SHAPES[shape].len() as u32 / 2);
        shape += 1;
    }
    first
};

/// How many rows the network learns.
pub const ROWS: usize = FIRST_ROWS[SHAPES.len()];

/// One base-3 number for each shape on each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Codes(pub(super) [u16; 4 * SHAPES.len()]);

impl Codes {
    const ZERO: Codes = Codes([0; 4 * SHAPES.len()]);

    /// The digit 1 wherever a pattern covers one of these squares.
    #[inline(always)]
    fn of(kernel: impl EvalKernel, squares: Bitboard) -> Codes {
        let mut codes = Codes::ZERO;
        for (row, table) in BY_ROW.iter().enumerate() {
            codes = kernel.add(codes, table[usize::from((squares.0 >> (8 * row)) as u8)]);
        }
        codes
    }
}

static BY_SQUARE: [Codes; 64] = {
    let mut codes = [Codes::ZERO; 64];
    let mut lane = 0;
    while lane < 4 * SHAPES.len() {
        let (turn, names) = (Symmetry::ALL[lane / SHAPES.len()], SHAPES[lane % SHAPES.len()].as_bytes());
        let mut digit = 0;
        while digit < names.len() / 2 {
            let square = Square::at(names[2 * digit] - b'a', names[2 * digit + 1] - b'1').unwrap();
            codes[turn.square(square).index()].0[lane] = 3u16.pow(digit as u32);
            digit += 1;
        }
        lane += 1;
    }
    codes
};

/// The sums for every set of squares within a row: eight fixed loads beat a loop of unpredictable length.
static BY_ROW: [[Codes; 256]; 8] = {
    let mut codes = [[Codes::ZERO; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (row, bits): (usize, usize) = (entry / 256, entry % 256);
        let mut lane = 0;
        while bits != 0 && lane < 4 * SHAPES.len() {
            let lowest = BY_SQUARE[8 * row + bits.trailing_zeros() as usize].0[lane];
            codes[row][bits].0[lane] = codes[row][bits & (bits - 1)].0[lane] + lowest;
            lane += 1;
        }
        entry += 1;
    }
    codes
};

/// The state of every pattern, kept for each player so that a move updates it from either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patterns {
    mover: Codes,
    opponent: Codes,
}

impl Patterns {
    /// Reads the patterns from scratch.
    #[inline(always)]
    pub fn of(kernel: impl EvalKernel, board: Board) -> Patterns {
        Patterns { mover: Codes::of(kernel, board.mover), opponent: Codes::of(kernel, board.opponent) }
    }

    /// The patterns after a move, as the opponent sees them.
    #[inline(always)]
    pub(crate) fn after(&self, kernel: impl EvalKernel, square: Square, flips: Bitboard) -> Patterns {
        let flipped = Codes::of(kernel, flips);
        Patterns {
            mover: kernel.subtract(self.opponent, flipped),
            opponent: kernel.add(kernel.add(self.mover, BY_SQUARE[square.index()]), flipped),
        }
    }

    #[inline(always)]
    pub(crate) fn pass(&self) -> Patterns {
        Patterns { mover: self.opponent, opponent: self.mover }
    }
}

/// Everything that selects rows for one position.
#[derive(Clone, Copy, Debug)]
pub struct Inputs {
    shapes: Codes,
    quadrants: [u64; 4],
    empties: u8,
}

impl Inputs {
    /// `moves` are the mover's legal squares, and `threats` those that the opponent would have.
    #[inline(always)]
    pub fn new(
        kernel: impl EvalKernel,
        board: Board,
        patterns: &Patterns,
        moves: Bitboard,
        threats: Bitboard,
    ) -> Inputs {
        // Who can enter a region, and whether it is odd or even, is what no line of squares shows.
        let counts = |squares: Bitboard, most: u64| -> [u64; 4] {
            array::from_fn(|side| u64::from((squares & QUADRANTS[side]).count()).min(most))
        };
        let access = |moves: Bitboard| -> [u64; 4] {
            let (some, corner) = (counts(moves, 7), counts(moves & Bitboard::CORNERS, 1));
            array::from_fn(|side| some[side] | corner[side] << 3)
        };
        let (empties, own, other) = (counts(board.empties(), 15), access(moves), access(threats));
        let quadrants = array::from_fn(|side| empties[side] << 8 | own[side] << 4 | other[side]);
        let shapes = kernel.add(patterns.mover, kernel.add(patterns.opponent, patterns.opponent));
        Inputs { shapes, quadrants, empties: board.empties().count() as u8 }
    }

    /// The number of empty squares.
    #[inline(always)]
    pub fn empties(&self) -> usize {
        usize::from(self.empties) % PHASE_ROWS
    }

    /// One of the [`ROWS_PER_SIDE`] rows of one of the four sides.
    #[inline(always)]
    pub fn row(&self, side: usize, slot: usize) -> usize {
        match slot {
            0 => self.empties(),
            1 => PHASE_ROWS + usize::from(self.quadrants[side] as u16),
            _ => FIRST_ROWS[slot - 2] + usize::from(self.shapes.0[side * SHAPES.len() + slot - 2]),
        }
    }
}

#[cfg(test)]
mod tests {
    use outflank_rules::kernel::Scalar;

    use super::*;

    fn rows(board: Board, side: usize) -> [usize; ROWS_PER_SIDE] {
        let inputs =
            Inputs::new(Scalar, board, &Patterns::of(Scalar, board), board.moves(), board.pass().moves());
        array::from_fn(|slot| inputs.row(side, slot))
    }

    #[test]
    fn updates_match_a_fresh_reading_and_sides_follow_a_quarter_turn() {
        let mut board = Board::START;
        let mut patterns = Patterns::of(Scalar, board);
        while let Some(square) = board.moves().first() {
            patterns = patterns.after(Scalar, square, board.flips(square));
            board = board.play_unchecked(square);
            assert_eq!(patterns, Patterns::of(Scalar, board));
            for side in 0..4 {
                assert_eq!(rows(board, side), rows(board.transformed(Symmetry::RotateRight), (side + 1) % 4));
                assert!(rows(board, side).iter().all(|&row| row < ROWS));
            }
        }
    }
}
