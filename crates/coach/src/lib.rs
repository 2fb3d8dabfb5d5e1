//! What a Reversi move means: reasons, review, puzzles and the guide.
