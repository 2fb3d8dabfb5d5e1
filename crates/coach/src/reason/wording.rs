//! Which message tells each fact, and with which values.

use outflank_rules::{Bitboard, Square};
use outflank_words::{Phrase, phrase};

use super::{fact::Fact, objection::Objection};
use crate::{Choice, Discs};

/// The ways to tell an objection.
#[derive(Clone, Copy)]
pub(super) enum Telling {
    /// What the move played does, without the best move.
    Fault,
    /// The same, compared with the best move.
    Criticism,
    /// What the best move does.
    Merit,
}

fn listed(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

/// What follows a move among the first so many of its line.
fn sequel(choice: &Choice, moves: usize) -> &[Square] {
    &choice.line[1..moves.min(choice.line.len())]
}

pub(super) fn phrase(objection: &Objection, telling: Telling) -> Phrase {
    let Objection { finding, mover, played, best, .. } = *objection;
    let (line, best_line) = (sequel(played, finding.played.moves), sequel(best, finding.best.moves));
    let telling = match telling {
        Telling::Fault => "fault",
        Telling::Criticism => "criticism",
        Telling::Merit => "merit",
    };
    message(objection)
        .with("as", telling)
        .with("mover", &mover)
        .with("played", &played.square)
        .with("best", &best.square)
        .with("line", &listed(line.iter().copied()))
        .with("length", &line.len())
        .with("best_line", &listed(best_line.iter().copied()))
        .with("best_length", &best_line.len())
}

fn message(objection: &Objection) -> Phrase {
    let best = objection.best.square;
    let counted = |phrase: Phrase, count: u32, best_count: u32| {
        phrase.with("count", &count).with("best_count", &best_count)
    };
    match objection.fact() {
        Fact::AllowsWipeOut => phrase!("reason-allows-wipe-out"),
        Fact::GivesCorner { corner, turn } if corner == best => {
            phrase!("reason-gives-own-corner", turn = turn)
        }
        Fact::GivesCorner { corner, turn } => phrase!("reason-gives-corner", corner = corner, turn = turn),
        Fact::MissesCorner { corner, turn: 1 } => phrase!("reason-passes-up-corner", corner = corner),
        Fact::MissesCorner { corner, turn } => phrase!("reason-misses-corner", corner = corner, turn = turn),
        Fact::OpensCorner { corner } if corner == best => phrase!("reason-opens-own-corner"),
        Fact::OpensCorner { corner } => phrase!("reason-opens-corner", corner = corner),
        Fact::XSquare { corner } => phrase!("reason-x-square", corner = corner),
        Fact::CSquare { corner } => phrase!("reason-c-square", corner = corner),
        Fact::AllowsWedge { wedge } => phrase!("reason-allows-wedge", wedge = wedge),
        Fact::MissesWedge => phrase!("reason-misses-wedge"),
        Fact::LosesEdgeDiscs { reply, discs } => {
            phrase!("reason-loses-edge-discs", reply = reply, count = discs)
        }
        Fact::EarlyEdge => phrase!("reason-early-edge"),
        Fact::MissesExtraMoves { moves, best_moves } => {
            counted(phrase!("reason-misses-extra-moves"), moves, best_moves)
        }
        Fact::LosesParity { region } => {
            phrase!("reason-loses-parity", region = listed(region), even = region.count().is_multiple_of(2))
        }
        Fact::GivesStableDiscs { discs, best_discs } => {
            counted(phrase!("reason-gives-stable-discs"), discs, best_discs)
        }
        Fact::MissesStableDiscs { discs, best_discs } => {
            counted(phrase!("reason-misses-stable-discs"), discs, best_discs)
        }
        Fact::GrabsDiscs { discs, best_discs } => counted(phrase!("reason-grabs-discs"), discs, best_discs),
        Fact::LosesMobility { side, safe, moves, best_moves } if side == objection.mover => {
            counted(phrase!("reason-loses-mobility", safe = safe), moves, best_moves)
        }
        Fact::LosesMobility { safe, moves, best_moves, .. } => {
            counted(phrase!("reason-gives-mobility", safe = safe), moves, best_moves)
        }
        Fact::BuildsWall { discs, best_discs } => counted(phrase!("reason-builds-wall"), discs, best_discs),
        Fact::MissesQuietMove { discs } => phrase!("reason-misses-quiet-move", count = discs),
        Fact::MissesSpareMove { moves } => phrase!("reason-misses-spare-move", count = moves),
        Fact::GivesSpareMove { reply } => phrase!("reason-gives-spare-move", reply = reply),
        Fact::LosesKeySquare { .. } => phrase!("reason-loses-key-square"),
        Fact::MissesResult { score, best_score } => {
            let margin = |score: Discs| score.value().abs() as u32;
            counted(
                phrase!("reason-misses-result", behind = score < Discs::whole(0)),
                margin(score),
                margin(best_score),
            )
        }
        Fact::OnlyMove { margin } => phrase!("reason-only-move", margin = margin),
    }
}

/// The squares that telling the fault names besides the move itself; `None` for what was missed, which has no fault
/// to show in the line played.
pub(super) fn named_by_fault(objection: &Objection) -> Option<Bitboard> {
    Some(match objection.fact() {
        Fact::MissesCorner { .. } | Fact::MissesWedge | Fact::MissesStableDiscs { .. } => return None,
        Fact::GivesCorner { corner: square, .. }
        | Fact::OpensCorner { corner: square }
        | Fact::XSquare { corner: square }
        | Fact::CSquare { corner: square }
        | Fact::AllowsWedge { wedge: square }
        | Fact::LosesEdgeDiscs { reply: square, .. }
        | Fact::GivesSpareMove { reply: square }
        | Fact::LosesKeySquare { square } => square.bitboard(),
        Fact::LosesParity { region } => region,
        Fact::GivesStableDiscs { .. } | Fact::LosesMobility { .. } => {
            sequel(objection.played, objection.finding.played.moves).iter().copied().collect()
        }
        _ => Bitboard::EMPTY,
    })
}
