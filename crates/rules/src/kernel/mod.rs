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

#[cfg(target_arch = "x86_64")]
mod axes;
#[doc(hidden)]
pub mod crowded;
pub(crate) mod lines;
mod mirrored;
mod operations;
mod scalar;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use operations::Kernel;
pub use scalar::Scalar;
#[cfg(target_arch = "x86_64")]
#[doc(hidden)]
pub use x86::Avx512Base;
#[cfg(target_arch = "x86_64")]
pub use x86::{Avx2, Avx512};

/// A kernel that this processor can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InstructionSet {
    /// Plain integers and 128-bit vectors: the reference, and the path for every other processor.
    Scalar(Scalar),
    /// Four directions at once. Where it is named `avx512-base`, the engine uses the first AVX-512 sets too.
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
        if let Some(avx2) = Avx2::detect().map(Avx2::widened) {
            let avx512 = avx2.avx512_base().and_then(Avx512::detect);
            return avx512.map_or(InstructionSet::Avx2(avx2), InstructionSet::Avx512);
        }
        InstructionSet::Scalar(Scalar)
    }

    /// All that run here, slowest first.
    pub fn available() -> Vec<InstructionSet> {
        let mut sets = vec![InstructionSet::Scalar(Scalar)];
        #[cfg(target_arch = "x86_64")]
        sets.extend(
            Avx2::detect().into_iter().flat_map(|avx2| [avx2, avx2.widened()]).map(InstructionSet::Avx2),
        );
        sets.push(InstructionSet::detect());
        sets.dedup();
        sets
    }

    /// `scalar`, `avx2`, `avx512-base` or `avx512`.
    pub const fn name(self) -> &'static str {
        match self {
            InstructionSet::Scalar(_) => "scalar",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(Avx2 { with_avx512_base: false }) => "avx2",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(Avx2 { with_avx512_base: true }) => "avx512-base",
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

/// As [`with_kernel!`], but also with `Avx512Base`. It is for the engine in this workspace, and is no promise.
#[doc(hidden)]
#[macro_export]
macro_rules! with_widest_kernel {
    ($instructions:expr, |$kernel:ident| $body:expr) => {
        match $instructions {
            #[cfg(target_arch = "x86_64")]
            $crate::kernel::InstructionSet::Avx2(avx2) => match avx2.avx512_base() {
                Some($kernel) => $crate::with_kernel!(@scope $kernel, $body),
                None => {
                    let $kernel = avx2;
                    $crate::with_kernel!(@scope $kernel, $body)
                }
            },
            #[cfg(target_arch = "x86_64")]
            $crate::kernel::InstructionSet::Avx512($kernel) => $crate::with_kernel!(@scope $kernel, $body),
            $crate::kernel::InstructionSet::Scalar($kernel) => $crate::with_kernel!(@scope $kernel, $body),
        }
    };
}
