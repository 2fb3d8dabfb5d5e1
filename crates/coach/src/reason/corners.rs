//! Corners, and the squares beside them.

use outflank_rules::{Bitboard, Color, Position, Square};

use super::{
    Exhibit, Fact, Finding,
    comparison::{Comparison, Course},
};

/// A corner that falls later than a side's third move is not this move's doing.
const CORNER_TURNS: usize = 3;

/// The X-squares and C-squares whose corner is still empty.
pub fn risky_squares(position: Position) -> Bitboard {
    (position.empties() & Bitboard::CORNERS).neighbors()
}

pub(crate) fn is_beside_empty_corner(position: Position, square: Square) -> bool {
    risky_squares(position).contains(square)
}

/// An exchange of one corner for another is no loss of a corner.
fn costs_a_corner(c: &Comparison) -> bool {
    let lead = |course: &Course| Course::lead(c.mover, |color| course.taken_by(color) & Bitboard::CORNERS);
    lead(&c.played) < lead(&c.best)
}

/// The first corner that `color` soon takes in one line and never in the other: the corner, which of its moves that
/// is, and the length of the line to there.
fn corner_only_in(course: &Course, other: &Course, color: Color) -> Option<(Square, u32, usize)> {
    let corners = Bitboard::CORNERS & !other.taken_by(color);
    (1..)
        .zip(course.moves_of(color).take(CORNER_TURNS))
        .find(|&(_, (_, square))| corners.contains(square))
        .map(|(turn, (length, corner))| (corner, turn, length))
}

pub(super) fn gives_corner(c: &Comparison) -> Option<Finding> {
    let (corner, turn, length) = corner_only_in(&c.played, &c.best, !c.mover)?;
    let only_postponed =
        c.best.options(1, !c.mover).contains(corner) && !c.best.taken_by(c.mover).contains(corner);
    (costs_a_corner(c) && !only_postponed).then(|| Finding {
        fact: Fact::GivesCorner { corner, turn },
        played: Exhibit::target(length, corner),
        best: Exhibit::target(1, corner),
    })
}

pub(super) fn misses_corner(c: &Comparison) -> Option<Finding> {
    let (corner, turn, length) = corner_only_in(&c.best, &c.played, c.mover)?;
    // A corner that is still there for the taking when the line ends has not been missed.
    let only_postponed = turn > 1 && c.played.options(c.played.game.turns().len(), c.mover).contains(corner);
    let told_already = gives_corner(c).is_some_and(|found| found.played.mark.squares.contains(corner));
    (costs_a_corner(c) && !only_postponed && !told_already).then(|| Finding {
        fact: Fact::MissesCorner { corner, turn },
        played: Exhibit::target(1, corner),
        best: Exhibit::target(length, corner),
    })
}

/// The opponent need not hurry to take a corner that it cannot lose, so the engine's line may not show it.
pub(super) fn opens_corner(c: &Comparison) -> Option<Finding> {
    let rival = !c.mover;
    let open_anyway = c.played.options(0, rival) | c.best.options(1, rival) | c.best.taken_by(rival);
    let opened = c.played.options(1, rival) & Bitboard::CORNERS & !open_anyway & !c.played.taken_by(c.mover);
    let corner = opened.first()?;
    gives_corner(c).is_none().then(|| Finding {
        fact: Fact::OpensCorner { corner },
        played: Exhibit::target(1, corner),
        best: Exhibit::target(1, corner),
    })
}

pub(super) fn x_square(c: &Comparison) -> Option<Finding> {
    beside_corner(c, Bitboard::X_SQUARES, Bitboard::X_SQUARES, |corner| Fact::XSquare { corner })
}

pub(super) fn c_square(c: &Comparison) -> Option<Finding> {
    beside_corner(c, Bitboard::C_SQUARES, Bitboard::FULL, |corner| Fact::CSquare { corner })
}

/// The move is on one of `squares` beside an empty corner, and the best move is on none that is `as_risky`.
fn beside_corner(
    c: &Comparison,
    squares: Bitboard,
    as_risky: Bitboard,
    fact: fn(Square) -> Fact,
) -> Option<Finding> {
    let (square, risky) = (c.played.square(), risky_squares(c.position));
    let corner = square.nearest_corner();
    if !(risky & squares).contains(square) || (risky & as_risky).contains(c.best.square()) {
        return None;
    }
    // The square is not at fault if the best line plays it next, or if the corner goes the same way regardless.
    let played_anyway = c.best.moves_of(c.mover).take(2).any(|(_, next)| next == square);
    let harmless = c.played.taken_by(c.mover).contains(corner) || c.best.taken_by(!c.mover).contains(corner);
    (!played_anyway && !harmless).then(|| Finding {
        fact: fact(corner),
        played: Exhibit::target(1, corner),
        best: Exhibit::target(1, corner),
    })
}
