//! Openings: what an archive of games says of a position or a player, the named families, studies and drills.

#[doc(hidden)]
pub mod archive;
mod drill;
mod families;
mod named;
mod place;
mod study;

pub use drill::{DrillRequest, Repertoire};
pub use families::{Family, Valuation};
pub use study::StudyText;
