//! Moves and flips for each instruction set, chosen at run time.
//!
//! Write a search once, generic over [`Kernel`], and enter it through [`with_kernel!`](crate::with_kernel).
//!
//! ```
//! use outflank_rules::{Board, kernel::{InstructionSet, Kernel}, with_kernel};
//!
//! let moves = with_kernel!(InstructionSet::detect(), |kernel| kernel.moves(Board::START));
//! assert_eq!(moves.to_string(), "d3 c4 f5 e6");
//! ```

pub(crate) mod lines;
mod operations;
mod scalar;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use operations::Kernel;
pub use scalar::Scalar;
#[cfg(target_arch = "x86_64")]
pub use x86::{Avx2, Avx512};

/// A kernel that this processor can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InstructionSet {
    /// Plain integers: the reference, and the path for every other processor.
    Scalar(Scalar),
    /// Four directions at once.
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    /// The same, with mask registers and vector bit counts.
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl InstructionSet {
    /// The fastest one here.
    #[inline]
    pub fn detect() -> InstructionSet {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = Avx2::detect() {
            return Avx512::detect(avx2).map_or(InstructionSet::Avx2(avx2), InstructionSet::Avx512);
        }
        InstructionSet::Scalar(Scalar)
    }

    /// All that run here, slowest first.
    pub fn available() -> Vec<InstructionSet> {
        let mut sets = vec![InstructionSet::Scalar(Scalar)];
        #[cfg(target_arch = "x86_64")]
        sets.extend(Avx2::detect().map(InstructionSet::Avx2));
        sets.push(InstructionSet::detect());
        sets.dedup();
        sets
    }

    /// `scalar`, `avx2` or `avx512`.
    pub const fn name(self) -> &'static str {
        match self {
            InstructionSet::Scalar(_) => "scalar",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(_) => "avx512",
        }
    }
}

/// Evaluates an expression with the [`Kernel`] of an [`InstructionSet`], inside that kernel's scope.
#[macro_export]
macro_rules! with_kernel {
    ($instructions:expr, |$kernel:ident| $body:expr) => {
        match $instructions {
            $crate::kernel::InstructionSet::Scalar($kernel) => $crate::with_kernel!(@scope $kernel, $body),
            #[cfg(target_arch = "x86_64")]
            $crate::kernel::InstructionSet::Avx2($kernel) => $crate::with_kernel!(@scope $kernel, $body),
            #[cfg(target_arch = "x86_64")]
            $crate::kernel::InstructionSet::Avx512($kernel) => $crate::with_kernel!(@scope $kernel, $body),
        }
    };
    (@scope $kernel:ident, $body:expr) => {
        $crate::kernel::Kernel::scope($kernel, #[inline(always)] || $body)
    };
}
