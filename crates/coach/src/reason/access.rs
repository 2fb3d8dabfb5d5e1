//! Who gets to play a square that matters.

use super::{Exhibit, Fact, Finding, comparison::Comparison, mobility::opened};

pub(super) fn opens_reply(c: &Comparison) -> Option<Finding> {
    let rival = !c.mover;
    let (_, reply) = c.played.moves_of(rival).next().filter(|&(length, _)| length == 2)?;
    let gets_it_anyway = c.best.options(1, rival).contains(reply)
        || c.best.moves_of(rival).take(2).any(|(_, square)| square == reply);
    (opened(&c.played, 1, rival).contains(reply) && !gets_it_anyway && reply != c.best.square()).then(|| {
        Finding {
            fact: Fact::OpensReply { reply },
            played: Exhibit::target(2, reply),
            best: Exhibit::target(1, reply),
        }
    })
}

pub(super) fn loses_key_square(c: &Comparison) -> Option<Finding> {
    let square = c.best.square();
    let (length, _) = c.played.moves_of(!c.mover).next().filter(|&(_, reply)| reply == square)?;
    // If the best line gives up the square played in the same way, the two are merely shared out.
    let is_swap = c.best.moves_of(!c.mover).next().is_some_and(|(_, reply)| reply == c.played.square());
    (!is_swap).then(|| Finding {
        fact: Fact::LosesKeySquare { square },
        played: Exhibit::target(length, square),
        best: Exhibit::target(1, square),
    })
}
