//! A Reversi engine: a learned evaluation, a selective search, an exact solver, a book and a ladder of bots.
//!
//! ```
//! use outflank_engine::{Engine, Kind, Limits, Options};
//! use outflank_rules::Position;
//!
//! let mut engine = Engine::new(Options::default());
//! let opening = engine.analyze(Position::START, &Limits::depth(6));
//! assert_eq!(opening.moves.len(), 4);
//!
//! let endgame: Position = "XXXOXXXXOXXXXXXXOOXXXXXXOOOXXXXXOOOXXOO-OOOOO---OOOOOOO-OOOOOOO- X".parse()?;
//! let solution = engine.search(endgame, &Limits::exact());
//! assert_eq!((solution.score.rounded(), solution.kind), (6, Kind::Exact));
//! # Ok::<(), outflank_rules::PositionError>(())
//! ```
//!
//! Engines are independent of each other, and touch no files or sockets. A host may give one its own weights, book and
//! clock through [`Options`]. The `schema` feature describes [`Level`] and [`Kind`] to OpenAPI.

mod analysis;
mod book;
mod bots;
mod classic;
mod engine;
mod eval;
mod huge_pages;
mod level;
mod limits;
mod options;
mod score;
mod search;
mod starts;

pub use analysis::{Analysis, Kind, MoveValue};
pub use book::{Book, BookError};
pub use bots::BotLimits;
pub use classic::{CLASSIC_CORNER_BONUS, CLASSIC_REPLY_PENALTY, classic_scores};
pub use engine::Engine;
pub use eval::{Weights, WeightsError, weights_version};
pub use level::{Level, ParseLevelError};
pub use limits::{Cancel, Limits};
pub use options::{Options, OptionsError};
pub use score::Score;
pub use starts::balanced_starts;

/// The network's layout, for the trainer in this workspace. It changes with the weights and is no promise.
#[doc(hidden)]
pub mod training {
    pub use crate::{
        book::book_lines,
        eval::{EvalKernel, evaluate, network::*, patterns::*},
        huge_pages::{HugeSlice, prefetch},
        search::probcut::{SPREAD_TERMS, spread_terms},
    };

    /// The search counts in this fraction of a disc.
    pub const UNITS_PER_DISC: i32 = crate::score::DISC;
}
