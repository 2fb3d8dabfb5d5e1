//! Having moves to choose from: mobility, tempo, walls and greed.

use outflank_rules::{Bitboard, Position};
use outflank_words::{Phrase, phrase};

use crate::reason::{
    comparison::{CLEAR_LOSS, Comparison, Course},
    counterfactual::Counterfactual,
    fact::Fact,
    finding::{Exhibit, Finding, Role, opened_squares},
    shape::{after, options, risky_squares, safe_moves},
};

/// With fewer empty squares than this, the choice of moves matters less than counting.
const MOBILITY_EMPTIES: u32 = 14;
/// With fewer empty squares than this, discs begin to count.
const GREED_EMPTIES: u32 = 22;
/// With fewer than this, walls begin to fall.
const WALL_EMPTIES: u32 = 18;
/// Nobody is short of moves with more than this.
const FEW: u32 = 6;
/// The least change in one side's moves less the other's that is worth telling.
const SWING: i32 = 4;

/// Two moves make a difference among few, but not among a dozen.
fn is_clearly_more(more: u32, fewer: u32) -> bool {
    more >= fewer + 2 && 2 * more >= 3 * fewer || more >= fewer + 3 && 3 * more >= 4 * fewer
}

fn counted(phrase: Phrase, count: u32, best_count: u32) -> Phrase {
    phrase.with("count", &count).with("best_count", &best_count)
}

/// Whether the best move also keeps more moves against the very reply that the move played meets. Otherwise the two
/// lines differ only in their replies.
fn holds_against_the_reply(c: &Comparison, moves: impl Fn(Position) -> Bitboard) -> bool {
    let count = |position: Position| moves(position.with_side(c.mover)).count();
    let same_reply = c.played.reply().and_then(|reply| c.best.next().play(reply).ok());
    same_reply.is_none_or(|position| count(position) >= count(c.played.after(2)) + 2)
}

/// Whether the best line plays the move next, or soon and with as many discs turned.
fn is_merely_early(c: &Comparison) -> bool {
    let later = c.best.length_to(c.mover, c.played.square()).filter(|&length| length <= 5);
    later.is_some_and(|length| {
        length <= 3 || c.best.game.turns()[length - 1].flips.count() >= c.played.flips().count()
    })
}

/// Whether the move after so many of a line is one of the `safe` ones, or there is none. Otherwise they are safe only
/// to look at.
fn is_chosen(course: &Course, moves: usize, safe: Bitboard) -> bool {
    safe.is_empty() || course.game.turns().get(moves).is_some_and(|turn| safe.contains(turn.square))
}

/// Takes the frontier discs that either move turns away from it.
fn quietened(c: &Comparison) -> Counterfactual {
    Counterfactual::Unturn(c.played.loud_discs(), c.best.loud_discs())
}

/// The best move leaves the opponent no safe move, or just one, and the move played lets it off.
pub(super) fn misses_squeeze(c: &Comparison) -> Option<Finding> {
    let [safe, best_safe] = [&c.played, &c.best].map(|course| safe_moves(course.next()));
    let (moves, best_moves) = (safe.count(), best_safe.count());
    let is_let_off = (safe & !best_safe).contains(c.played.reply()?);
    let is_squeeze = best_moves == 0 && !c.best.replies().is_empty() || best_moves == 1 && moves > 2;
    let is_comparable = risky_squares(c.played.next()) == risky_squares(c.best.next());
    let leaves_as_many = |other: &Course| safe_moves(other.next()).count() >= moves;
    if c.empties() < MOBILITY_EMPTIES
        || !is_let_off
        || !is_squeeze
        || !is_chosen(&c.best, 1, best_safe)
        || !is_comparable
        || c.is_shared(leaves_as_many)
    {
        return None;
    }
    let phrase = phrase!(
        "reason-misses-squeeze",
        moves = Phrase::all_of(safe),
        best_moves = Phrase::all_of(best_safe)
    );
    let fact = Fact::LosesMobility { side: c.rival, safe: true, moves, best_moves };
    let finding =
        Finding::fault(fact, counted(phrase, moves, best_moves), Exhibit::after(1, Role::Moves, safe));
    let finding = finding.against(Exhibit::after(1, Role::Moves, c.best.replies()));
    Some(finding.tested(Counterfactual::Forbid(safe & !best_safe)))
}

/// After the reply the mover has no safe move, or just one.
pub(super) fn runs_out_of_moves(c: &Comparison) -> Option<Finding> {
    let left = |course: &Course| safe_moves(course.after(2).with_side(c.mover));
    let (safe, best_safe) = (left(&c.played), left(&c.best));
    let (moves, best_moves) = (safe.count(), best_safe.count());
    let is_comparable = risky_squares(c.played.after(2)) == risky_squares(c.best.after(2));
    let is_short = |course: &Course| left(course).count() <= moves;
    if c.empties() < WALL_EMPTIES
        || moves > 1
        || best_moves < moves + 2
        || !is_chosen(&c.played, 2, safe)
        || !is_chosen(&c.best, 2, best_safe)
        || !holds_against_the_reply(c, safe_moves)
        || !is_comparable
        || c.is_shared(is_short)
    {
        return None;
    }
    let (next, reply) = (c.played.next(), c.played.reply()?);
    let phrase =
        phrase!("reason-runs-out-of-moves", moves = Phrase::all_of(safe), best_reply = c.best.reply()?);
    let fact = Fact::LosesMobility { side: c.mover, safe: true, moves, best_moves };
    let shown = Exhibit::after(2, Role::Moves, options(c.played.after(2), c.mover));
    let squeezing =
        c.played.replies().iter().filter(|&reply| safe_moves(after(next, reply)).count() <= moves);
    let finding =
        Finding::fault(fact, counted(phrase, moves, best_moves), shown).naming(safe | reply.bitboard());
    let finding = finding.against(Exhibit::after(2, Role::Moves, best_safe));
    Some(finding.tested(Counterfactual::Forbid(squeezing.collect())).tested(quietened(c)))
}

/// The mover's moves less the opponent's, were it either's turn after the move.
fn balance(c: &Comparison, course: &Course) -> i32 {
    options(course.next(), c.mover).count() as i32 - course.replies().count() as i32
}

pub(super) fn grabs_discs(c: &Comparison) -> Option<Finding> {
    let (discs, best_discs) = (c.played.flips().count(), c.best.flips().count());
    let is_greedy = discs >= best_discs + 3 && discs >= 2 * best_discs;
    let for_good = c.played.flips().intersects(c.played.next().stable_discs(c.mover));
    let (replies, best_replies) = (c.played.replies().count(), c.best.replies().count());
    let is_paid_for = replies >= best_replies + 2 && balance(c, &c.played) + 3 <= balance(c, &c.best);
    if c.empties() < GREED_EMPTIES
        || !is_greedy
        || is_merely_early(c)
        || c.differs_by_a_corner()
        || for_good
        || !is_paid_for
    {
        return None;
    }
    let phrase = phrase!("reason-grabs-discs", replies = replies, best_replies = best_replies);
    let shown = Exhibit::after(1, Role::Discs, c.played.flips());
    let finding =
        Finding::fault(Fact::GrabsDiscs { discs, best_discs }, counted(phrase, discs, best_discs), shown);
    let finding = finding.against(Exhibit::after(1, Role::Discs, c.best.flips())).naming(Bitboard::EMPTY);
    (!c.is_shared(|other| other.flips().count() >= discs)).then(|| finding.tested(quietened(c)))
}

/// The move opens several moves to an opponent that the best move keeps short of them.
pub(super) fn gives_mobility(c: &Comparison) -> Option<Finding> {
    let (moves, best_moves) = (c.played.replies().count(), c.best.replies().count());
    let given = c.played.opened() & !c.best.replies();
    let swing = balance(c, &c.best) - balance(c, &c.played);
    let is_worse = (is_clearly_more(moves, best_moves) && swing >= 2)
        || (moves >= best_moves + 2 && swing >= SWING - 1 && c.loss() < 3 * CLEAR_LOSS);
    let is_used = c.played.taken_within(c.rival, 3).intersects(given);
    let leaves_as_many = |other: &Course| other.replies().count() >= moves;
    if c.empties() < MOBILITY_EMPTIES
        || given.count() < 2
        || !is_worse
        || !is_used
        || c.is_shared(leaves_as_many)
    {
        return None;
    }
    let phrase = counted(phrase!("reason-gives-mobility", moves = opened_squares(given)), moves, best_moves);
    let fact = Fact::LosesMobility { side: c.rival, safe: false, moves, best_moves };
    let finding =
        Finding::fault(fact, phrase, Exhibit::after(1, Role::Moves, c.played.replies())).naming(given);
    let finding = finding.against(Exhibit::after(1, Role::Moves, c.best.replies()));
    Some(finding.tested(Counterfactual::Forbid(given)).tested(quietened(c)))
}

pub(super) fn misses_spare_move(c: &Comparison) -> Option<Finding> {
    let given = c.played.opened();
    let is_used = (given & !c.best.taken_within(c.rival, 3)).contains(c.played.reply()?);
    if c.empties() < MOBILITY_EMPTIES || !is_used || !c.best.opened().is_empty() {
        return None;
    }
    let phrase = phrase!("reason-misses-spare-move", moves = opened_squares(given));
    let shown = Exhibit::after(1, Role::Moves, given);
    let finding = Finding::fault(Fact::MissesSpareMove { moves: given.count() }, phrase, shown);
    let finding = finding.against(Exhibit::after(1, Role::Moves, c.best.replies()));
    let finding = finding.tested(Counterfactual::Forbid(given));
    Some(finding.tested(c.without_moves(|other| other.opened().is_empty())))
}

pub(super) fn builds_wall(c: &Comparison) -> Option<Finding> {
    let [wall, best_wall] = [&c.played, &c.best].map(|course| course.next().frontier(c.mover));
    let (discs, best_discs, loud) = (wall.count(), best_wall.count(), c.played.loud_discs());
    let extra = loud & !c.best.flips();
    let is_louder = loud.count() > c.best.loud_discs().count().max(1) && discs >= best_discs + 2;
    let is_as_loud = |other: &Course| other.loud_discs().count() >= loud.count();
    if c.empties() < WALL_EMPTIES
        || !is_louder
        || extra.is_empty()
        || is_merely_early(c)
        || c.differs_by_a_corner()
        || balance(c, &c.played) > balance(c, &c.best)
        || c.is_shared(is_as_loud)
    {
        return None;
    }
    let phrase = counted(
        phrase!("reason-builds-wall", discs = Phrase::all_of(extra), turned = extra.count()),
        discs,
        best_discs,
    );
    let finding =
        Finding::fault(Fact::BuildsWall { discs, best_discs }, phrase, Exhibit::after(1, Role::Discs, wall));
    Some(
        finding
            .against(Exhibit::after(1, Role::Discs, best_wall))
            .naming(Bitboard::EMPTY)
            .tested(quietened(c)),
    )
}

pub(super) fn misses_quiet_move(c: &Comparison) -> Option<Finding> {
    let loud = c.played.loud_discs();
    let is_loud = |other: &Course| !other.loud_discs().is_empty();
    let is_paid_for = balance(c, &c.played) < balance(c, &c.best);
    if c.empties() < WALL_EMPTIES
        || loud.is_empty()
        || is_loud(&c.best)
        || c.played.opened().is_empty()
        || is_merely_early(c)
        || c.differs_by_a_corner()
        || !is_paid_for
    {
        return None;
    }
    let phrase = phrase!("reason-misses-quiet-move", discs = Phrase::all_of(loud), count = loud.count());
    let shown = Exhibit::after(1, Role::Discs, loud);
    let finding = Finding::fault(Fact::MissesQuietMove { discs: loud.count() }, phrase, shown);
    let finding = finding.against(Exhibit::after(1, Role::Discs, c.best.flips())).naming(Bitboard::EMPTY);
    Some(finding.tested(quietened(c)).tested(c.without_moves(|other| !is_loud(other))))
}

/// After the reply the mover is short of moves, and was not in the best line.
pub(super) fn loses_mobility(c: &Comparison) -> Option<Finding> {
    let left = |course: &Course| options(course.after(2), c.mover);
    let (moves, best_moves) = (left(&c.played).count(), left(&c.best).count());
    let is_short = |course: &Course| left(course).count() <= moves;
    let is_worse = moves <= FEW
        && best_moves >= moves + 3
        && lead(c, &c.played) + 2 <= lead(c, &c.best)
        && holds_against_the_reply(c, Position::legal_moves)
        && is_clearly_more(best_moves, moves);
    if c.empties() < WALL_EMPTIES || !is_worse || c.is_shared(is_short) {
        return None;
    }
    let (next, reply) = (c.played.next(), c.played.reply()?);
    let phrase = counted(phrase!("reason-loses-mobility", best_reply = c.best.reply()?), moves, best_moves);
    let fact = Fact::LosesMobility { side: c.mover, safe: false, moves, best_moves };
    let cramping =
        c.played.replies().iter().filter(|&reply| after(next, reply).legal_moves().count() <= moves + 1);
    let finding = Finding::fault(fact, phrase, Exhibit::after(2, Role::Moves, left(&c.played)));
    let finding = finding.against(Exhibit::after(2, Role::Moves, left(&c.best))).naming(reply.bitboard());
    Some(finding.tested(Counterfactual::Forbid(cramping.collect())).tested(quietened(c)))
}

/// How many moves the mover and the opponent have after the reply, were it either's turn.
fn choice_left(c: &Comparison, course: &Course) -> [u32; 2] {
    [c.mover, c.rival].map(|color| options(course.after(2), color).count())
}

fn lead(c: &Comparison, course: &Course) -> i32 {
    let [moves, replies] = choice_left(c, course);
    moves as i32 - replies as i32
}

/// The exchange of moves leaves the mover with fewer and the opponent with more than the best line does.
pub(super) fn loses_balance(c: &Comparison) -> Option<Finding> {
    let ([moves, replies], [best_moves, best_replies]) = (choice_left(c, &c.played), choice_left(c, &c.best));
    let lead = |course: &Course| lead(c, course);
    let is_worse = moves < best_moves.min(replies).min(2 * FEW)
        && holds_against_the_reply(c, Position::legal_moves)
        && replies >= best_replies
        && lead(&c.played) + SWING <= lead(&c.best);
    if c.empties() < WALL_EMPTIES || !is_worse || c.is_shared(|other| lead(other) <= lead(&c.played)) {
        return None;
    }
    let (reply, best_reply) = (c.played.reply()?, c.best.reply()?);
    let phrase = phrase!(
        "reason-loses-balance",
        replies = replies,
        best_replies = best_replies,
        best_reply = best_reply
    );
    let fact = Fact::LosesMobility { side: c.mover, safe: false, moves, best_moves };
    let shown = |course: &Course| Exhibit::after(2, Role::Moves, options(course.after(2), c.mover));
    let finding = Finding::fault(fact, counted(phrase, moves, best_moves), shown(&c.played));
    let finding = finding.against(shown(&c.best)).naming(reply.bitboard()).tested(quietened(c));
    Some(finding.tested(c.without_moves(|other| lead(other) >= lead(&c.played) + SWING)))
}
