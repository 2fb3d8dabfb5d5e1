//! Who gets to play where: spare moves, and the squares that both sides want.

use outflank_rules::Bitboard;

use super::{
    comparison::{Comparison, Course},
    fact::Fact,
    finding::{Exhibit, Finding, Role},
    mobility::MOBILITY_EMPTIES,
};

pub(super) fn misses_spare_move(c: &Comparison) -> Option<Finding> {
    let rival = !c.mover;
    let given = c.played.opened(1, rival);
    // It counts only if the opponent's best reply is one of the moves given.
    let is_used = given.contains(c.played.reply()?.square);
    (c.empties() >= MOBILITY_EMPTIES && is_used && c.best.opened(1, rival).is_empty()).then(|| Finding {
        fact: Fact::MissesSpareMove { moves: given.count() },
        played: Exhibit::after(1, Role::Moves, given),
        best: Exhibit::after(1, Role::Moves, c.best.options(1, rival)),
    })
}

pub(super) fn gives_spare_move(c: &Comparison) -> Option<Finding> {
    let (reply, rival) = (c.played.reply()?.square, !c.mover);
    if c.empties() < MOBILITY_EMPTIES || !c.is_parallel(2) || Bitboard::CORNERS.contains(reply) {
        return None;
    }
    let is_new = c.played.opened(1, rival).contains(reply) && !c.best.options(1, rival).contains(reply);
    let has_spare_reply = |course: &Course| course.opened(2, c.mover).is_empty();
    (is_new && has_spare_reply(&c.played) && !has_spare_reply(&c.best)).then(|| Finding {
        fact: Fact::GivesSpareMove { reply },
        played: Exhibit::target(2, reply),
        best: Exhibit::target(1, reply),
    })
}

pub(super) fn loses_key_square(c: &Comparison) -> Option<Finding> {
    let square = c.best.square();
    let is_taken = c.played.reply()?.square == square;
    // If the best line gives up the square played in the same way, the two are merely shared out.
    let is_swap = c.best.reply().is_some_and(|reply| reply.square == c.played.square());
    (is_taken && !is_swap).then(|| Finding {
        fact: Fact::LosesKeySquare { square },
        played: Exhibit::target(2, square),
        best: Exhibit::target(1, square),
    })
}
