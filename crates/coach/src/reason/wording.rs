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

fn later(moves: u32) -> &'static str {
    ["", " one move later", " two moves later"].get(moves as usize).unwrap_or(&" soon after")
}

fn listed(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

/// The first moves of a line, in words that can follow "after".
fn course(choice: &Choice, moves: usize) -> String {
    match choice.line[..moves.min(choice.line.len())] {
        [square] => square.to_string(),
        [square, reply] => format!("{square} and the reply {reply}"),
        ref line => format!("the line {}", listed(line.iter().copied())),
    }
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
    let line = course(objection.played, finding.played.moves);
    let best_line = course(objection.best, finding.best.moves);
    let [fault, contrast, merit] = match finding.fact {
        Fact::AllowsWipeOut => [
            format!("{played} lets {rival} turn every last disc"),
            format!("; {best} stays in the game"),
            format!("{best} avoids the wipe-out that follows {played}"),
        ],
        Fact::GivesCorner { corner, turn } => [
            format!("{played} lets {rival} take the corner {corner}{}", later(turn - 1)),
            if corner == best {
                format!(", which {mover} could have had")
            } else {
                format!("; {best} does not")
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
            format!(": {best} wins {corner}{}", later(turn - 1)),
            format!("{best} wins the corner {corner}{}", later(turn - 1)),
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
        Fact::LosesParity { region } => [
            format!("{played} gives {rival} the last move in {}", region_name(region)),
            format!("; after {best}, {mover} gets it"),
            format!("{best} gets {mover} the last move in {}", region_name(region)),
        ],
        Fact::GivesStableDiscs { discs, best_discs } => [
            format!("After {line}, {rival} has gained {}", plural(discs, "stable disc")),
            format!("; with {best} it would be {}", only(best_discs)),
            format!(
                "After {best_line}, {rival} has gained {}; with {played} it would be {discs}",
                plural(best_discs, "stable disc")
            ),
        ],
        Fact::MissesStableDiscs { discs, best_discs } => [
            format!("After {line}, {mover} has gained {}", plural(discs, "stable disc")),
            format!("; with {best} it would be {best_discs}"),
            format!(
                "After {best_line}, {mover} has gained {}; with {played} it would be {}",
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
            let gloss = if safe { " (not beside an empty corner)" } else { "" };
            if side == mover {
                [
                    format!("After {line}, {side} has {}{gloss}", few(moves, noun)),
                    format!("; with {best} it would be {best_moves}"),
                    format!(
                        "After {best_line}, {side} still has {}{gloss}; with {played} it would be {}",
                        plural(best_moves, noun),
                        only(moves)
                    ),
                ]
            } else {
                [
                    format!("After {line}, {side} has {}{gloss}", plural(moves, noun)),
                    format!("; with {best} it would be {}", only(best_moves)),
                    format!(
                        "After {best_line}, {side} has {}{gloss}; with {played} it would be {moves}",
                        few(best_moves, noun)
                    ),
                ]
            }
        }
        Fact::BuildsWall { discs, best_discs } => [
            format!("{played} turns outside discs and leaves {mover} with {discs} on the frontier"),
            format!("; the quieter {best} leaves {best_discs}"),
            format!(
                "{best} is quieter: it leaves {mover} {}, against {discs} after {played}",
                plural(best_discs, "frontier disc")
            ),
        ],
        Fact::MissesFreeMove { moves } => [
            format!("{played} opens {} for {rival}", plural(moves, "new move")),
            format!("; {best} gains a tempo by opening none"),
            format!("{best} gains a tempo: it opens no new move for {rival}"),
        ],
        Fact::GivesFreeMove { reply } => [
            format!(
                "{played} loses a tempo: it hands {rival} the free move {reply}, which opens nothing for {mover}"
            ),
            String::new(),
            format!("{best} denies {rival} the free move {reply} that {played} allows"),
        ],
        Fact::LosesKeySquare { square } => [
            format!("{played} lets {rival} get to {square} first"),
            ", the square that both sides want".to_owned(),
            format!("{best} is the square that both sides want: after {played}, {rival} takes it"),
        ],
        Fact::OpensReply { reply } => [
            format!("{played} opens {reply} for {rival}, and that is the strongest reply"),
            format!("; after {best}, {rival} cannot play there"),
            format!("{best} keeps {rival} out of {reply}, the strong reply that {played} opens"),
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
