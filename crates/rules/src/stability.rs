//! Discs that can never turn again.

use std::sync::LazyLock;

use crate::{
    Bitboard, Board,
    kernel::lines::{COLUMN_A, column_bits, line_flips},
};

#[inline(always)]
pub(crate) fn stable_discs(board: Board) -> Bitboard {
    let inner = (board.mover & !Bitboard::EDGES).0;
    let [rows, columns, falling, rising] = full_lines(board);
    let mut stable = settled_edges(board) & board.mover.0 | rows & columns & falling & rising & inner;
    loop {
        // A disc is safe along an axis if the line is full or it leans on a stable friend.
        let safe = |full: u64, step: u32| full | stable << step | stable >> step;
        let grown = stable | inner & safe(rows, 1) & safe(columns, 8) & safe(falling, 9) & safe(rising, 7);
        if grown == stable {
            return Bitboard(stable);
        }
        stable = grown;
    }
}

/// For each axis, the squares whose line holds no empty square.
#[inline(always)]
fn full_lines(board: Board) -> [u64; 4] {
    const LEFT: [u64; 3] = [COLUMN_A * 0x7f, COLUMN_A * 0x3f, COLUMN_A * 0x0f];
    const RIGHT: [u64; 3] = [COLUMN_A * 0xfe, COLUMN_A * 0xfc, COLUMN_A * 0xf0];
    const ANY: [u64; 3] = [u64::MAX; 3];
    // The masks keep a doubling step from wrapping round the side of the board.
    let full = |step: u32, upwards: [u64; 3], downwards: [u64; 3]| {
        let mut open = board.empties().0;
        for doubling in 0..3 {
            let shift = step << doubling;
            open |= (open & upwards[doubling]) << shift | (open & downwards[doubling]) >> shift;
        }
        !open
    };
    [full(1, LEFT, RIGHT), full(8, ANY, ANY), full(9, LEFT, RIGHT), full(7, RIGHT, LEFT)]
}

/// The edge discs, of either colour, that no way of filling their edge can turn.
#[inline(always)]
fn settled_edges(Board { mover, opponent }: Board) -> u64 {
    let table = &**SETTLED;
    let settled = |first: u8, second: u8| u64::from(table[edge_index(first, second)]);
    let row = |shift: u32| settled((mover.0 >> shift) as u8, (opponent.0 >> shift) as u8) << shift;
    let column = |column: u8| {
        let bits = settled(column_bits(mover.0, column), column_bits(opponent.0, column));
        // Give each row its own bit of the byte, then carry that bit to the top of the row.
        let spread = bits.wrapping_mul(COLUMN_A) & 0x8040_2010_0804_0201;
        ((spread + COLUMN_A * 0x7f) >> 7 & COLUMN_A) << column
    };
    row(0) | row(56) | column(0) | column(7)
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
