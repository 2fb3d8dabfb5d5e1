//! Why one move is worse than another, in the guide's terms.
//!
//! Each detector sets the move played beside a best move, and finds a [`Fact`] only if it holds on the board or along
//! the engine's line for the one, and not for the other.

mod comparison;
mod corners;
mod edges;
mod endgame;
mod fact;
mod finding;
mod mobility;
mod objection;
mod striking;
mod tempo;
mod told;
mod wording;

pub use self::{
    corners::risky_squares,
    fact::Fact,
    finding::{Mark, Role},
    told::Reason,
};
pub(crate) use self::{
    endgame::regions,
    objection::{Objection, distinctions, most_telling, objections},
    striking::striking_feature,
    told::only_move,
};
