//! What a detector finds: a fact, and where to see it.

use outflank_rules::{Bitboard, Square};
use serde::Serialize;
use utoipa::ToSchema;

use super::fact::Fact;

/// Squares to point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Mark {
    /// What they are.
    pub role: Role,
    /// Which they are.
    pub squares: Bitboard,
}

/// What marked squares are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = MarkRole)]
pub enum Role {
    /// The move at fault.
    Bad,
    /// The better move.
    Good,
    /// The square at stake.
    Target,
    /// A side's legal squares.
    Moves,
    /// Discs turned, on the frontier or made stable.
    Discs,
    /// Empty squares that belong together.
    Region,
}

/// How far to follow a line, and what to mark there.
#[derive(Clone, Copy)]
pub(super) struct Exhibit {
    pub(super) moves: usize,
    pub(super) mark: Mark,
}

impl Exhibit {
    pub(super) fn after(moves: usize, role: Role, squares: Bitboard) -> Exhibit {
        Exhibit { moves, mark: Mark { role, squares } }
    }

    pub(super) fn target(moves: usize, square: Square) -> Exhibit {
        Exhibit::after(moves, Role::Target, square.bitboard())
    }
}

/// A fact, with its evidence in the line played and in the best line.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub(super) fact: Fact,
    pub(super) played: Exhibit,
    pub(super) best: Exhibit,
}
