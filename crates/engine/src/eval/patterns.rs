//! What the network sees: for each of the four sides of the board, the rows that its patterns select.

use std::array;

use bytemuck::{Pod, Zeroable};
use outflank_rules::{Bitboard, Board, Square, Symmetry};

use super::EvalKernel;

/// The shapes of the top side. Each is read on the other sides too, a quarter turn at a time.
///
/// Many shapes of at most eight squares learn from fewer games than a few larger ones, and stay in the cache.
const SHAPES: [&str; 12] = [
    "a1b1c1d1e1f1g1h1",
    "a2b2c2d2e2f2g2h2",
    "a3b3c3d3e3f3g3h3",
    "a4b4c4d4e4f4g4h4",
    "a1b2c3d4e5f6g7h8",
    "b1c2d3e4f5g6h7",
    "c1d2e3f4g5h6",
    "d1e2f3g4h5f1g2h3",
    "e1f2g3h4g1h2",
    "a1b1c1a2b2c2a3b3",
    "c1d1e1f1c2d2e2f2",
    "b2c2d2b3c3d3b4c4",
];

/// The quadrant at the start of each side, going clockwise from a1.
const QUADRANTS: [Bitboard; 4] =
    [Bitboard::QUADRANTS[0], Bitboard::QUADRANTS[1], Bitboard::QUADRANTS[3], Bitboard::QUADRANTS[2]];

/// Each side adds up a row for each shape, one for the moves into its quadrant, one for the moves on its edge,
/// and one for the number of empty squares.
pub const ROWS_PER_SIDE: usize = SHAPES.len() + 3;

/// The rows for the number of empty squares come last.
pub const PHASE_ROWS: usize = 64;

/// Where the rows of each slot begin, and where the last one's end.
const FIRST_ROWS: [usize; ROWS_PER_SIDE + 1] = {
    let mut first = [0; ROWS_PER_SIDE + 1];
    let mut slot = 0;
    while slot < ROWS_PER_SIDE {
        first[slot + 1] = first[slot]
            + match slot.checked_sub(SHAPES.len()) {
                None => 3usize.pow(SHAPES[slot].len() as u32 / 2),
                Some(0 | 1) => 1 << 12,
                Some(_) => PHASE_ROWS,
            };
        slot += 1;
    }
    first
};

/// How many rows the network learns.
pub const ROWS: usize = FIRST_ROWS[ROWS_PER_SIDE];

/// One base-3 number for each shape on each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(32))]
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
        let (turn, names) = (Symmetry::ALL[lane % 4], SHAPES[lane / 4].as_bytes());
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
    #[must_use]
    pub fn after(&self, kernel: impl EvalKernel, square: Square, flips: Bitboard) -> Patterns {
        let flipped = Codes::of(kernel, flips);
        Patterns {
            mover: kernel.subtract(self.opponent, flipped),
            opponent: kernel.add(kernel.add(self.mover, BY_SQUARE[square.index()]), flipped),
        }
    }

    /// The patterns after a pass.
    #[inline(always)]
    #[must_use]
    pub fn pass(&self) -> Patterns {
        Patterns { mover: self.opponent, opponent: self.mover }
    }
}

/// Everything that selects rows for one position.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Inputs {
    shapes: Codes,
    quadrants: [u16; 4],
    edges: [u16; 4],
    empties: [u16; 4],
    padding: [u16; 4],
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
        let quadrants = array::from_fn(|side| (empties[side] << 8 | own[side] << 4 | other[side]) as u16);
        let (own, other) = (along_edges(moves), along_edges(threats));
        let edges = array::from_fn(|side| (own[side] << 6 | other[side]) as u16);
        let shapes = kernel.add(patterns.mover, kernel.add(patterns.opponent, patterns.opponent));
        let empties = [board.empties().count() as u16 % PHASE_ROWS as u16; 4];
        Inputs { shapes, quadrants, edges, empties, padding: [0; 4] }
    }

    /// The number of empty squares.
    #[inline(always)]
    pub fn empties(&self) -> usize {
        self.empties[0].into()
    }

    /// One of the [`ROWS_PER_SIDE`] rows of one of the four sides.
    #[inline(always)]
    pub fn row(&self, side: usize, slot: usize) -> usize {
        let codes: &[[u16; 4]; ROWS_PER_SIDE + 1] = bytemuck::must_cast_ref(self);
        FIRST_ROWS[slot] + usize::from(codes[slot][side])
    }
}

/// For each side, which of the six squares between its corners are in the set, read clockwise.
#[inline(always)]
fn along_edges(Bitboard(squares): Bitboard) -> [u64; 4] {
    // One multiplication gathers a column into the top byte, from the top down or from the bottom up.
    const COLUMN: u64 = 0x0101_0101_0101_0101;
    let right = (squares >> 7 & COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let left = (squares & COLUMN).wrapping_mul(0x8040_2010_0804_0201) >> 56;
    let bottom = u64::from(((squares >> 56) as u8).reverse_bits());
    [squares, right, bottom, left].map(|edge| edge >> 1 & 0x3f)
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
