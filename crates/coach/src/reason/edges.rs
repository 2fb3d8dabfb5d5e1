//! Wedges and stable discs.

use outflank_rules::{Bitboard, Color, Position, Square};

use super::{
    Exhibit, Fact, Finding, Role,
    comparison::{Comparison, Course},
};

/// The least difference in stable discs that is worth telling.
const STABLE_MARGIN: u32 = 3;

/// The two discs of `color` that an edge square lies between, if it does.
pub(crate) fn flanks(position: Position, square: Square, color: Color) -> Option<Bitboard> {
    let (columns, rows) = match (square.column(), square.row()) {
        (_, 0 | 7) => (1, 0),
        (0 | 7, _) => (0, 1),
        _ => return None,
    };
    let pair = square.offset(columns, rows)?.bitboard() | square.offset(-columns, -rows)?.bitboard();
    (pair & position.discs(color) == pair).then_some(pair)
}

pub(super) fn allows_wedge(c: &Comparison) -> Option<Finding> {
    let rival = !c.mover;
    let changed = c.played.flips() | c.played.square().bitboard();
    let wedges = |course: &Course, length: usize, square| flanks(course.after(length - 1), square, c.mover);
    let (length, wedge) = c.played.moves_of(rival).take(2).find(|&(length, square)| {
        wedges(&c.played, length, square).is_some_and(|pair| pair.intersects(changed))
    })?;
    let wedged_anyway = c
        .best
        .moves_of(rival)
        .any(|(length, square)| square == wedge && wedges(&c.best, length, square).is_some());
    let turned_back = c.played.after(usize::MAX).disc_at(wedge) == Some(c.mover);
    (!wedged_anyway && !turned_back).then(|| Finding {
        fact: Fact::AllowsWedge { wedge },
        played: Exhibit::target(length, wedge),
        best: Exhibit::target(1, wedge),
    })
}

pub(super) fn misses_wedge(c: &Comparison) -> Option<Finding> {
    let wedge = c.best.square();
    let pair = flanks(c.position, wedge, !c.mover)?;
    let wedges_too = flanks(c.position, c.played.square(), !c.mover).is_some();
    let turned_back = c.best.after(usize::MAX).disc_at(wedge) != Some(c.mover);
    (!wedges_too && !turned_back && !c.played.taken_by(c.mover).contains(wedge)).then(|| Finding {
        fact: Fact::MissesWedge,
        played: Exhibit::target(1, wedge),
        best: Exhibit::after(1, Role::Discs, pair),
    })
}

pub(super) fn gives_stable_discs(c: &Comparison) -> Option<Finding> {
    let (moves, discs, best_discs) = stable_gain(c, !c.mover, &c.played, &c.best, [2, 4])?;
    Some(Finding {
        fact: Fact::GivesStableDiscs { discs: discs.count(), best_discs: best_discs.count() },
        played: Exhibit::after(moves, Role::Discs, discs),
        best: Exhibit::after(moves, Role::Discs, best_discs),
    })
}

pub(super) fn misses_stable_discs(c: &Comparison) -> Option<Finding> {
    let (moves, best_discs, discs) = stable_gain(c, c.mover, &c.best, &c.played, [1, 3])?;
    Some(Finding {
        fact: Fact::MissesStableDiscs { discs: discs.count(), best_discs: best_discs.count() },
        played: Exhibit::after(moves, Role::Discs, discs),
        best: Exhibit::after(moves, Role::Discs, best_discs),
    })
}

/// The first of `lengths` at which `color` has gained clearly more stable discs in one line than in the other, and
/// both gains.
fn stable_gain(
    c: &Comparison,
    color: Color,
    richer: &Course,
    poorer: &Course,
    lengths: [usize; 2],
) -> Option<(usize, Bitboard, Bitboard)> {
    let gain =
        |course: &Course, moves| course.after(moves).stable_discs(color) & !c.position.stable_discs(color);
    let is_clear = |moves| gain(richer, moves).count() >= gain(poorer, moves).count() + STABLE_MARGIN;
    // The gain must outlast the next moves, or it is only the same discs in another order.
    lengths
        .into_iter()
        .find(|&moves| c.is_parallel(moves) && is_clear(moves) && is_clear(moves + 2) && is_clear(moves + 4))
        .map(|moves| (moves, gain(richer, moves), gain(poorer, moves)))
}
