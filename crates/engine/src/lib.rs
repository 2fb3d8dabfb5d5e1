//! A Reversi engine: learned evaluation, search, exact solver and bots.
