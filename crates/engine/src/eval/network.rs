//! The network's integer layout.
//!
//! Each side of the board adds up its rows. The four sums are clipped, squared and pooled, which makes the result
//! the same under a quarter turn, and then pass through one hidden layer chosen by the number of empty squares.

use bytemuck::{Pod, Zeroable};

use super::patterns::ROWS;

/// The lanes in a row, which fills a cache line.
pub const WIDTH: usize = 64;
/// The units in the hidden layer.
pub const UNITS: usize = 32;
/// How many sets of last layers there are.
pub const HEADS: usize = 32;

/// A row's lanes count in this fraction of 1.
pub const ROW_SCALE: i32 = 32;
/// A side's sum is clipped to `0..=CLIP`.
pub const CLIP: i8 = 63;
/// The bits rounded off the sum of the four sides' squares, so that it fits a byte.
pub const POOL_SHIFT: i32 = 6;
/// Hidden weights count in this fraction of 1 and lie within ±1, so that two products fit 16 bits.
pub const HIDDEN_SCALE: i32 = 64;
/// The bits dropped from a hidden unit before the output layer.
pub const HIDDEN_SHIFT: i32 = 4;
/// The raw output counts in this fraction of a disc.
pub const OUTPUT_PER_DISC: i32 = 2048;

/// What one pattern adds to its side.
pub type Row = [i8; WIDTH];

/// The last layers for one stretch of the game.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Head {
    /// By group of four pooled lanes, by unit, and by lane within the group.
    pub hidden: [[[i8; 4]; UNITS]; WIDTH / 4],
    /// Where each unit starts.
    pub hidden_bias: [i32; UNITS],
    /// What each unit is worth.
    pub output: [i32; UNITS],
}

/// All the weights, as they lie in memory.
#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
pub struct Network {
    /// Chosen by [`head_index`].
    pub heads: [Head; HEADS],
    /// [`ROWS`] learned rows. The rest are never read: they let any 16-bit code skip its bounds check.
    pub rows: [Row; ROWS + (1 << 16)],
}

/// Each four plies have two heads, since who moves last changes what everything else is worth.
#[inline(always)]
pub const fn head_index(empties: usize) -> usize {
    (empties / 4 * 2 + empties % 2) % HEADS
}
