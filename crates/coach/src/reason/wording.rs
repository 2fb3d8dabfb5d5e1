//! Facts in plain English.

use outflank_rules::{Bitboard, Square};

use super::{Fact, Objection};
use crate::{Choice, Discs, Prospect};

const FEW: u32 = 6;

/// The pieces from which a fact's sentences are made.
pub(super) struct Clauses {
    /// What the move played does. It stands alone and does not mention the best move.
    pub(super) fault: String,
    /// What follows `fault`, punctuation included, to compare it with the best move.
    pub(super) contrast: String,
    /// What the best move does. It stands alone.
    pub(super) merit: String,
}

/// Squares stay lower case, even at the start of a sentence.
pub(super) fn sentence(clause: &str) -> String {
    format!("{clause}.")
}

/// `1 disc`, `2 discs`, `no discs`.
pub(crate) fn plural(count: u32, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}

/// The smaller of two counts, with its noun. Eleven is not "only" anything.
fn few(count: u32, noun: &str) -> String {
    format!("{}{}", if (1..=FEW).contains(&count) { "only " } else { "" }, plural(count, noun))
}

/// The smaller of two counts, when its noun has been said already.
fn only(count: u32) -> String {
    match count {
        0 => "none".to_owned(),
        1..=FEW => format!("only {count}"),
        _ => count.to_string(),
    }
}

/// When a corner falls, given the turn on which it does.
fn later(turn: u32) -> &'static str {
    match turn {
        1 => "",
        2 => " one move later",
        _ => " two moves later",
    }
}

fn listed(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

/// What follows a move among the first so many of its line.
fn sequel(choice: &Choice, moves: usize) -> &[Square] {
    &choice.line[1..moves.min(choice.line.len())]
}

/// The sequel as the time at which a count holds; nothing for a count that holds at once.
fn after(sequel: &[Square]) -> String {
    match sequel {
        [] => String::new(),
        [reply] => format!(" after the reply {reply}"),
        _ => format!(" after {}", listed(sequel.iter().copied())),
    }
}

/// The sequel as the way to a corner, unless it is the corner alone.
fn way(sequel: &[Square]) -> String {
    if sequel.len() > 1 { format!(" ({})", listed(sequel.iter().copied())) } else { String::new() }
}

fn region_name(region: Bitboard) -> String {
    format!("the {} region {}", if region.count().is_multiple_of(2) { "even" } else { "odd" }, listed(region))
}

fn ending(score: Discs) -> String {
    match score.value() as i32 {
        0 => "draws".to_owned(),
        margin @ 1.. => format!("wins by {margin}"),
        margin => format!("loses by {}", -margin),
    }
}

#[expect(clippy::too_many_lines, reason = "one table of sentences")]
pub(super) fn clauses(objection: &Objection) -> Clauses {
    let Objection { finding, mover, .. } = *objection;
    let (played, best, rival) = (objection.played.square, objection.best.square, !mover);
    let sequels =
        [sequel(objection.played, finding.played.moves), sequel(objection.best, finding.best.moves)];
    let ([then, best_then], [way, best_way]) = (sequels.map(after), sequels.map(way));
    let [fault, contrast, merit] = match finding.fact {
        Fact::AllowsWipeOut => [
            format!("{played} lets {rival} turn every last disc"),
            format!("; {best} stays in the game"),
            format!("{best} avoids the wipe-out that follows {played}"),
        ],
        Fact::GivesCorner { corner, turn } => [
            format!("{played} lets {rival} take the corner {corner}{}", later(turn)),
            if corner == best {
                format!("{way}, when {mover} could have had it")
            } else {
                format!("{way}; {best} does not")
            },
            if corner == best {
                format!("{best} takes the corner before {rival} can")
            } else {
                format!("{best} keeps {rival} out of the corner {corner}, which {played} gives away")
            },
        ],
        Fact::MissesCorner { corner, turn: 1 } => [
            format!("{played} passes up the corner {corner}"),
            String::new(),
            format!("{best} takes a corner, which can never be turned"),
        ],
        Fact::MissesCorner { corner, turn } => [
            format!("{played} misses a corner"),
            format!(": {best} wins {corner}{}{best_way}", later(turn)),
            format!("{best} wins the corner {corner}{}{best_way}", later(turn)),
        ],
        Fact::OpensCorner { corner } => [
            format!("{played} opens the corner {corner} to {rival}"),
            if corner == best {
                format!(", when {mover} could have taken it")
            } else {
                format!("; {best} keeps it closed")
            },
            format!("{best} keeps {rival} out of the corner {corner}, which {played} opens"),
        ],
        Fact::XSquare { corner } => [
            format!("{played} is an X-square: a disc there is {rival}'s way into the empty corner {corner}"),
            String::new(),
            format!(
                "{best} stays off the X-square {played}, which is {rival}'s way into the corner {corner}"
            ),
        ],
        Fact::CSquare { corner } => [
            format!("{played} is a C-square: a disc there is a target beside the empty corner {corner}"),
            String::new(),
            format!("{best} stays off the C-square {played}, a target beside the empty corner {corner}"),
        ],
        Fact::AllowsWedge { wedge } => [
            format!("{played} lets {rival} wedge in at {wedge}, between two of {mover}'s edge discs"),
            String::new(),
            format!("{best} avoids the wedge at {wedge} that {played} allows"),
        ],
        Fact::MissesWedge => [
            format!("{played} misses a wedge"),
            format!(": {best} goes between two of {rival}'s edge discs and stays there"),
            format!("{best} is a wedge: it goes between two of {rival}'s edge discs and stays there"),
        ],
        Fact::LosesEdgeDiscs { reply, discs } => [
            format!("{played} lets {rival} capture {} along the edge with {reply}", plural(discs, "disc")),
            format!("; {best} does not"),
            format!("{best} keeps {rival} from capturing along the edge with {reply}, which {played} allows"),
        ],
        Fact::EarlyEdge => [
            format!("{played} goes to the edge too early"),
            format!("; {best} stays inside, where the opening is decided"),
            format!("{best} stays inside, while {played} goes to the edge too early"),
        ],
        Fact::MissesExtraMoves { moves, best_moves } => [
            format!("{played} gets {mover} {} of the remaining moves", only(moves)),
            format!("; counting passes, {best} gets {best_moves}"),
            format!(
                "{best} gets {mover} {best_moves} of the remaining moves, counting passes; {played} gets {moves}"
            ),
        ],
        Fact::LosesParity { region } => [
            format!("{played} gives {rival} the last move in {}", region_name(region)),
            format!("; after {best}, {mover} gets it"),
            format!("{best} gets {mover} the last move in {}", region_name(region)),
        ],
        Fact::GivesStableDiscs { discs, best_discs } => [
            format!("{played} gives {rival} {}{then}", plural(discs, "new stable disc")),
            format!("; {best} gives {}", only(best_discs)),
            format!(
                "{best} gives {rival} {}, while {played} gives {discs}{then}",
                few(best_discs, "new stable disc")
            ),
        ],
        Fact::MissesStableDiscs { discs, best_discs } => [
            format!("{played} misses stable discs"),
            format!(": {best} gains {best_discs}{best_then}, against {}", only(discs)),
            format!(
                "{best} gains {}{best_then}; {played} gains {}",
                plural(best_discs, "stable disc"),
                only(discs)
            ),
        ],
        Fact::GrabsDiscs { discs, best_discs } => [
            format!("{played} grabs {discs} discs long before they count, and pays for them in mobility"),
            format!("; {best} turns only {best_discs}"),
            format!(
                "{best} turns only {} and keeps more mobility than {played}, which grabs {discs}",
                plural(best_discs, "disc")
            ),
        ],
        Fact::LosesMobility { side, safe, moves, best_moves } => {
            let noun = if safe { "safe move" } else { "move" };
            if side == mover {
                [
                    format!("{played} leaves {side} {}{then}", few(moves, noun)),
                    format!("; {best} keeps {best_moves}"),
                    format!(
                        "{best} keeps {} for {side}{best_then}; {played} leaves {}",
                        plural(best_moves, noun),
                        only(moves)
                    ),
                ]
            } else {
                [
                    format!("{played} leaves {side} a choice of {}{then}", plural(moves, noun)),
                    format!("; {best} allows {}", only(best_moves)),
                    format!(
                        "{best} leaves {side} {}{best_then}; {played} allows {moves}",
                        few(best_moves, noun)
                    ),
                ]
            }
        }
        Fact::BuildsWall { discs, best_discs } => [
            format!(
                "{played} turns outside discs and leaves {mover} with {}",
                plural(discs, "frontier disc")
            ),
            format!("; the quieter {best} leaves {best_discs}"),
            format!(
                "{best} is quieter: it leaves {mover} with {}, against {discs} after {played}",
                plural(best_discs, "frontier disc")
            ),
        ],
        Fact::MissesQuietMove { discs } => [
            format!("{played} turns {}", plural(discs, "frontier disc")),
            format!("; {best} is a quiet move, which turns only inside discs"),
            format!("{best} is a quiet move: it turns only inside discs"),
        ],
        Fact::MissesSpareMove { moves } => [
            format!("{played} opens {} for {rival}", plural(moves, "new move")),
            format!("; {best} gains a tempo by opening none"),
            format!("{best} gains a tempo: it opens no new move for {rival}"),
        ],
        Fact::GivesSpareMove { reply } => [
            format!(
                "{played} loses a tempo: it hands {rival} the spare move {reply}, which opens nothing for {mover}"
            ),
            String::new(),
            format!("{best} denies {rival} the spare move {reply} that {played} allows"),
        ],
        Fact::LosesKeySquare { square } => [
            format!("{played} lets {rival} get to {square} first"),
            ", and it is the best square for both sides".to_owned(),
            format!("{best} is the best square for both sides: after {played}, {rival} takes it"),
        ],
        Fact::MissesResult { score, best_score } => [
            format!("{played} {} with perfect play", ending(score)),
            format!("; {best} {}", ending(best_score)),
            format!("Counted to the end, {best} {}, while {played} {}", ending(best_score), ending(score)),
        ],
        Fact::OnlyMove { margin } => [String::new(), String::new(), only_move(objection.best, margin, None)],
    };
    Clauses { fault, contrast, merit }
}

pub(super) fn only_move(best: &Choice, margin: u32, saved: Option<Prospect>) -> String {
    let square = best.square;
    match saved {
        Some(Prospect::Win) => format!("Well found: {square} is the only move that wins."),
        Some(Prospect::Draw) => format!("Well found: {square} is the only move that saves the draw."),
        _ => format!("Well found: {square} is the only good move, {margin} discs better than any other."),
    }
}
