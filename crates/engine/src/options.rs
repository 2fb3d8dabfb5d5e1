//! What a host gives an engine: its data, its threads and its clock.

use std::{
    sync::LazyLock,
    time::{Duration, Instant},
};

use outflank_rules::kernel::InstructionSet;

use crate::{Book, Weights};

/// How an [`Engine`](crate::Engine) is set up.
#[derive(Clone, Debug)]
#[must_use]
#[non_exhaustive]
pub struct Options {
    /// How many threads search together, from 1 to [`Options::MAX_THREADS`]. Only one gives repeatable results.
    pub threads: usize,
    /// The size of the transposition table in megabytes, at least 1.
    pub hash_mb: usize,
    /// The kernels to use. All give the same results.
    pub instructions: InstructionSet,
    /// The evaluation.
    pub weights: Weights,
    /// The opening book.
    pub book: Book,
    /// The time since any fixed moment. A browser has no system clock, so its host must set this.
    pub clock: fn() -> Duration,
}

impl Options {
    /// The most threads that one engine takes.
    pub const MAX_THREADS: usize = 256;

    /// One thread, a 16 MB table, the fastest kernels and the system's clock.
    ///
    /// A program that starts here, and not from `default`, does not carry the built-in data.
    pub fn new(weights: Weights, book: Book) -> Options {
        let instructions = InstructionSet::detect();
        Options { threads: 1, hash_mb: 16, instructions, weights, book, clock: system_clock }
    }

    /// Sets [`threads`](Options::threads).
    pub fn with_threads(self, threads: usize) -> Options {
        Options { threads, ..self }
    }

    /// Sets [`hash_mb`](Options::hash_mb).
    pub fn with_hash_mb(self, hash_mb: usize) -> Options {
        Options { hash_mb, ..self }
    }

    /// Sets [`instructions`](Options::instructions).
    pub fn with_instructions(self, instructions: InstructionSet) -> Options {
        Options { instructions, ..self }
    }

    /// Sets [`weights`](Options::weights).
    pub fn with_weights(self, weights: Weights) -> Options {
        Options { weights, ..self }
    }

    /// Sets [`clock`](Options::clock).
    pub fn with_clock(self, clock: fn() -> Duration) -> Options {
        Options { clock, ..self }
    }
}

impl Default for Options {
    /// [`Options::new`] with the built-in weights and book.
    fn default() -> Options {
        Options::new(Weights::default(), Book::default())
    }
}

/// Why an engine cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionsError {
    /// The number of threads is out of range.
    #[error("the engine takes 1 to {max} threads, not {0}", max = Options::MAX_THREADS)]
    Threads(usize),
    /// The table is empty, or larger than the system allows.
    #[error("cannot allocate a table of {0} MB")]
    Hash(usize),
}

fn system_clock() -> Duration {
    static FIRST_LOOK: LazyLock<Instant> = LazyLock::new(Instant::now);
    FIRST_LOOK.elapsed()
}
