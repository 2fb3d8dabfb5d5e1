//! The Classic bot's formula: corners are good, and so is leaving the opponent few moves.

use outflank_rules::{Bitboard, Position, Square};

/// What Classic adds for a move that takes a corner.
pub const CLASSIC_CORNER_BONUS: i32 = 100;
/// What Classic takes off for each move that the opponent would then have.
pub const CLASSIC_REPLY_PENALTY: i32 = 5;

/// Classic's score for each legal move, in order of square. It plays one of the highest.
pub fn classic_scores(position: Position) -> Vec<(Square, i32)> {
    let score = |square: Square| {
        let replies = position.board().play_unchecked(square).moves().count() as i32;
        CLASSIC_CORNER_BONUS * i32::from(Bitboard::CORNERS.contains(square)) - CLASSIC_REPLY_PENALTY * replies
    };
    position.legal_moves().iter().map(|square| (square, score(square))).collect()
}
