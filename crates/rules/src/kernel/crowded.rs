//! Play on a nearly full board, where the mover's discs alone say what turns: each line is one look-up.
//!
//! It is for the engine in this workspace, and is no promise.

use super::lines::{COLUMN_A, RAYS, column_bits, diagonal_bits, line_flips};
use crate::{Bitboard, Square};

/// How many discs the mover would turn, plus 256 times how many the opponent would.
type Counts = u16;

/// A line is indexed by the mover's discs on it. A column is read by rows, and the other lines by columns.
#[repr(C, align(64))]
struct Tables {
    /// By square, the other squares of its row, its column and its two diagonals.
    lines: [[u64; 4]; 64],
    /// By place and line, the whole columns in which a disc turns.
    turned_columns: [[u64; 256]; 8],
    turned_rows: [[u64; 256]; 8],
    /// By place and line, for a line of eight.
    counts: [[Counts; 256]; 8],
    /// By square, diagonal and line.
    diagonal_counts: [[[Counts; 256]; 2]; 64],
    /// By square and obstacle.
    in_sight: [[u64; 64]; 64],
    flanks: [u64; 64],
}

static TABLES: Tables = {
    let mut tables = Tables {
        lines: [[0; 4]; 64],
        turned_columns: [[0; 256]; 8],
        turned_rows: [[0; 256]; 8],
        counts: [[0; 256]; 8],
        diagonal_counts: [[[0; 256]; 2]; 64],
        in_sight: [[u64::MAX; 64]; 64],
        flanks: [0; 64],
    };
    let mut entry = 0;
    while entry < 8 * 256 {
        tables.add_line(entry / 256, entry as u8);
        entry += 1;
    }
    let mut entry = 0;
    while entry < 64 * 4 {
        tables.add_axis(entry / 4, entry % 4);
        entry += 1;
    }
    tables
};

impl Tables {
    const fn add_line(&mut self, place: usize, mover: u8) {
        let (own, other) = (line_flips(mover, !mover, place as u32), line_flips(!mover, mover, place as u32));
        self.counts[place][mover as usize] = (own.count_ones() | other.count_ones() << 8) as Counts;
        self.turned_columns[place][mover as usize] = own as u64 * COLUMN_A;
        let mut row = 0;
        while row < 8 {
            self.turned_rows[place][mover as usize] |= ((own >> row & 1) as u64 * 0xff) << (8 * row);
            row += 1;
        }
    }

    const fn add_axis(&mut self, square: usize, axis: usize) {
        let (rising, falling) = (RAYS[square].rising[axis], RAYS[square].falling[axis]);
        self.lines[square][axis] = rising | falling;

        let near = Square::wrapping(square as u32).bitboard().neighbors().0;
        self.flanks[square] |= if rising & !near == 0 { 0 } else { rising & near };
        self.flanks[square] |= if falling & !near == 0 { 0 } else { falling & near };

        let mut obstacles = rising | falling;
        while obstacles != 0 {
            let obstacle = obstacles.trailing_zeros() as usize;
            let behind = if obstacle > square { RAYS[obstacle].rising } else { RAYS[obstacle].falling };
            self.in_sight[square][obstacle] = !behind[axis];
            obstacles &= obstacles - 1;
        }

        // The opponent has no discs beyond the ends of a short diagonal.
        let (counts, line) = (&self.counts[square % 8], diagonal_bits(rising | falling) as usize);
        let mut mover = 0;
        while axis >= 2 && mover < 256 {
            self.diagonal_counts[square][axis - 2][mover] = counts[mover] & 0xff | counts[line & !mover] << 8;
            mover += 1;
        }
    }
}

#[inline(always)]
fn read_lines(Bitboard(discs): Bitboard, square: Square) -> [usize; 4] {
    let diagonal = |axis: usize| diagonal_bits(discs & TABLES.lines[square.index()][axis]);
    [(discs >> (8 * square.row())) as u8, column_bits(discs, square.column()), diagonal(2), diagonal(3)]
        .map(usize::from)
}

/// The discs that a move on `square` turns, where `others` are all the other empty squares.
#[inline(always)]
pub fn flips(mover: Bitboard, square: Square, others: &[Square]) -> Bitboard {
    // An empty square reads as the opponent's. It stays unturned, since the mover's discs behind it are hidden.
    let in_sight = &TABLES.in_sight[square.index()];
    let seen = others.iter().fold(u64::MAX, |seen, other| seen & in_sight[other.index()]);
    let [row, column, diagonal, antidiagonal] = read_lines(mover & Bitboard(seen), square);
    let (lines, columns) =
        (&TABLES.lines[square.index()], &TABLES.turned_columns[usize::from(square.column())]);
    Bitboard(
        columns[row] & lines[0]
            | TABLES.turned_rows[usize::from(square.row())][column] & lines[1]
            | columns[diagonal] & lines[2]
            | columns[antidiagonal] & lines[3],
    )
}

/// A move on `square` needs an opposing disc on one of these neighbours.
#[inline(always)]
pub fn flanks(square: Square) -> Bitboard {
    Bitboard(TABLES.flanks[square.index()])
}

/// How many discs the mover, and how many the opponent, would turn on the board's only empty square.
#[inline(always)]
pub fn last_flip_counts(mover: Bitboard, square: Square) -> (u32, u32) {
    let [row, column, diagonal, antidiagonal] = read_lines(mover, square);
    let diagonals = &TABLES.diagonal_counts[square.index()];
    let counts = u32::from(TABLES.counts[usize::from(square.column())][row])
        + u32::from(TABLES.counts[usize::from(square.row())][column])
        + u32::from(diagonals[0][diagonal])
        + u32::from(diagonals[1][antidiagonal]);
    (counts & 0xff, counts >> 8)
}
