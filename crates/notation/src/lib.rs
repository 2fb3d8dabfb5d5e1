//! Reads and writes Reversi games and positions.
