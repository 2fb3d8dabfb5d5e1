//! What a player would notice first about a best move, whatever the reason that it is best.

use outflank_rules::Bitboard;

use super::risky_squares;
use crate::{Assessment, Choice, Topic};

/// A sentence on what is unusual about the best move, and the lesson that shows such moves.
pub(crate) fn striking_feature(assessment: &Assessment) -> Option<(Topic, String)> {
    let [best, others @ ..] = assessment.choices() else { return None };
    let (position, square) = (assessment.position(), best.square);
    let risky = risky_squares(position);
    if (risky & Bitboard::X_SQUARES).contains(square) && position.legal_moves().intersects(!risky) {
        return Some((Topic::XSquares, "Here, for once, the X-square is right.".to_owned()));
    }
    let replies = |choice: &Choice| position.board().play_unchecked(choice.square).moves();
    let is_forcing = others.len() > 1 && others.iter().all(|other| replies(other).count() > 1);
    (is_forcing && replies(best).count() == 1)
        .then(|| (Topic::Replies, format!("{square} forces the reply {}.", replies(best))))
}
