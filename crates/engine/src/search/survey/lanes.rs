//! A board in each lane of a vector, whatever its width.

use std::ops::{Add, BitAnd, BitOr, Not, Shl, Shr};

pub(super) const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
pub(super) const BITS_IN_NIBBLE: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

/// A vector of 64-bit numbers, with the operators of one.
pub(super) trait Lanes:
    Copy
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<Output = Self>
    + Shr<Output = Self>
{
    /// Another vector, with these bits in every lane.
    fn all(self, bits: u64) -> Self;
}

/// Gives a pair of a vector and its kernel the operators, which are one intrinsic each.
macro_rules! operators {
    ($vector:ty, $generics:tt, $($operator:ident: $method:ident = $intrinsic:ident;)+) => {
        $(operators!(@one $vector, $generics, $operator, $method, $intrinsic);)+
    };
    (@one $vector:ty, [$($generics:tt)*], $operator:ident, $method:ident, $intrinsic:ident) => {
        impl<$($generics)*> std::ops::$operator for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: the kernel exists only where the vector's instructions were detected.
                Self(unsafe { $intrinsic(self.0, other.0) }, self.1)
            }
        }
    };
}
pub(super) use operators;

#[inline(always)]
pub(super) fn legal_moves<L: Lanes>(mover: L, opponent: L) -> L {
    let inner = opponent & mover.all(INNER_COLUMNS);
    macro_rules! past_runs {
        ($through:expr, $pairs:expr, $shift:tt $step:expr) => {{
            let (step, double) = (mover.all($step), mover.all(2 * $step));
            let mut runs = $through & mover $shift step;
            runs = runs | $through & runs $shift step;
            runs = runs | $pairs & runs $shift double;
            runs = runs | $pairs & runs $shift double;
            runs $shift step
        }};
    }
    // Along a row, a carry runs through the opponent's discs.
    let pairs = inner & inner >> mover.all(1);
    let mut reached = (inner + (inner & (mover + mover))) | past_runs!(inner, pairs, >> 1);
    for (through, step) in [(opponent, 8), (inner, 7), (inner, 9)] {
        let rising = through & through << mover.all(step);
        let falling = rising >> mover.all(step);
        reached = reached | past_runs!(through, rising, << step) | past_runs!(through, falling, >> step);
    }
    reached & !(mover | opponent)
}
