use crate::{Bitboard, Square};

/// One of the eight ways to turn or mirror the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = Transformation, rename_all = "snake_case"))]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// A quarter turn clockwise: a1 goes to h1.
    RotateRight,
    /// A half turn: a1 goes to h8.
    RotateHalf,
    /// A quarter turn anticlockwise: a1 goes to a8.
    RotateLeft,
    /// Swaps left and right: a1 goes to h1.
    MirrorColumns,
    /// Swaps top and bottom: a1 goes to a8.
    MirrorRows,
    /// Mirrors in the diagonal a1–h8.
    Transpose,
    /// Mirrors in the diagonal h1–a8.
    AntiTranspose,
}

impl Symmetry {
    /// All eight: the four turns, clockwise, and then the mirrors.
    pub const ALL: [Symmetry; 8] = [
        Symmetry::Identity,
        Symmetry::RotateRight,
        Symmetry::RotateHalf,
        Symmetry::RotateLeft,
        Symmetry::MirrorColumns,
        Symmetry::MirrorRows,
        Symmetry::Transpose,
        Symmetry::AntiTranspose,
    ];

    /// The four that leave the standard start as it is. Each takes a different first move to f5.
    pub const KEEPING_START: [Symmetry; 4] =
        [Symmetry::Identity, Symmetry::RotateHalf, Symmetry::Transpose, Symmetry::AntiTranspose];

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Symmetry {
        match self {
            Symmetry::RotateRight => Symmetry::RotateLeft,
            Symmetry::RotateLeft => Symmetry::RotateRight,
            own_inverse => own_inverse,
        }
    }

    /// Where a square goes.
    pub const fn square(self, square: Square) -> Square {
        Square::wrapping(self.bitboard(square.bitboard()).0.trailing_zeros())
    }

    /// Where a set of squares goes.
    #[inline]
    pub const fn bitboard(self, Bitboard(bits): Bitboard) -> Bitboard {
        Bitboard(match self {
            Symmetry::Identity => bits,
            Symmetry::RotateRight => transpose(bits.swap_bytes()),
            Symmetry::RotateHalf => bits.reverse_bits(),
            Symmetry::RotateLeft => transpose(bits).swap_bytes(),
            Symmetry::MirrorColumns => bits.reverse_bits().swap_bytes(),
            Symmetry::MirrorRows => bits.swap_bytes(),
            Symmetry::Transpose => transpose(bits),
            Symmetry::AntiTranspose => transpose(bits).reverse_bits(),
        })
    }
}

/// Swaps the off-diagonal 4×4 blocks, then the 2×2 blocks within each, then single squares.
const fn transpose(bits: u64) -> u64 {
    let bits = swap_bits(bits, 0x0000_0000_f0f0_f0f0, 28);
    let bits = swap_bits(bits, 0x0000_cccc_0000_cccc, 14);
    swap_bits(bits, 0x00aa_00aa_00aa_00aa, 7)
}

/// Exchanges each bit of `mask` with the bit `distance` places above it.
const fn swap_bits(bits: u64, mask: u64, distance: u32) -> u64 {
    let differing = (bits ^ bits >> distance) & mask;
    bits ^ differing ^ differing << distance
}
