//! Discs that can never turn again.

use std::sync::LazyLock;

use crate::{
    Bitboard, Board,
    kernel::lines::{COLUMN_A, column_bits, line_flips},
};

impl Board {
    /// The mover's discs that are proved never to turn again.
    ///
    /// The proof is local (settled edges, full lines, stable neighbours), so a few stable discs can be missing.
    #[inline(always)]
    pub fn stable_discs(self) -> Bitboard {
        let inner = (self.mover & !Bitboard::EDGES).0;
        let [rows, columns, falling, rising] = full_lines(self);
        let mut stable = settled_edges(self) & self.mover.0 | rows & columns & falling & rising & inner;
        loop {
            // A disc is safe along an axis if the line is full or it leans on a stable friend.
            let safe = |full: u64, step: u32| full | stable << step | stable >> step;
            let grown =
                stable | inner & safe(rows, 1) & safe(columns, 8) & safe(falling, 9) & safe(rising, 7);
            if grown == stable {
                return Bitboard(stable);
            }
            stable = grown;
        }
    }
}

/// For each axis, the squares whose line holds no empty square.
#[inline(always)]
fn full_lines(board: Board) -> [u64; 4] {
    const LEFT: [u64; 3] = [COLUMN_A * 0x7f, COLUMN_A * 0x3f, COLUMN_A * 0x0f];
    const RIGHT: [u64; 3] = [COLUMN_A * 0xfe, COLUMN_A * 0xfc, COLUMN_A * 0xf0];
    const ANY: [u64; 3] = [u64::MAX; 3];
    let empties = board.empties().0;
    [
        !spread(empties, 1, LEFT, RIGHT),
        !spread(empties, 8, ANY, ANY),
        !spread(empties, 9, LEFT, RIGHT),
        !spread(empties, 7, RIGHT, LEFT),
    ]
}

/// Fills both ways along an axis. The masks keep each doubling step from wrapping round the side of the board.
#[inline(always)]
fn spread(mut bits: u64, step: u32, upwards: [u64; 3], downwards: [u64; 3]) -> u64 {
    for doubling in 0..3 {
        let shift = step << doubling;
        bits |= (bits & upwards[doubling]) << shift | (bits & downwards[doubling]) >> shift;
    }
    bits
}

/// The edge discs, of either colour, that no way of filling their edge can turn.
#[inline(always)]
fn settled_edges(Board { mover, opponent }: Board) -> u64 {
    let table = &**SETTLED;
    let mut settled = 0;
    for line in [0, 7] {
        let row = table[edge_index((mover.0 >> (8 * line)) as u8, (opponent.0 >> (8 * line)) as u8)];
        let column = table[edge_index(column_bits(mover.0, line), column_bits(opponent.0, line))];
        // Give each row its own bit of the column's byte, then carry that bit to the top of the row.
        let staggered = u64::from(column).wrapping_mul(COLUMN_A) & 0x8040_2010_0804_0201;
        settled |= u64::from(row) << (8 * line) | ((staggered + COLUMN_A * 0x7f) >> 7 & COLUMN_A) << line;
    }
    settled
}

#[inline(always)]
fn edge_index(first: u8, second: u8) -> usize {
    usize::from(first) << 8 | usize::from(second)
}

/// For each state of an edge, the discs that stay whichever side fills whichever square, in any order.
static SETTLED: LazyLock<Box<[u8; 1 << 16]>> = LazyLock::new(|| {
    let mut table: Box<[u8; 1 << 16]> = vec![0; 1 << 16].try_into().expect("the length is the array's");
    // Fuller edges come first, since each state depends on those with one more disc.
    for occupied in (0..=u8::MAX).rev() {
        for first in (0..=occupied).filter(|first| first & !occupied == 0) {
            let second = occupied ^ first;
            let mut settled = occupied;
            for place in (0..8).filter(|place| occupied >> place & 1 == 0) {
                for (mover, opponent) in [(first, second), (second, first)] {
                    let flips = line_flips(mover, opponent, place);
                    settled &= !flips & table[edge_index(mover | flips | 1 << place, opponent ^ flips)];
                }
            }
            table[edge_index(first, second)] = settled;
        }
    }
    table
});
