//! The names of openings, matched by position so that every orientation and move order finds them.

use std::sync::LazyLock;

use outflank_rules::{Board, Game, Position, Symmetry};
use outflank_words::{Phrase, Worded, phrase};
use serde::Serialize;

/// A position that players have a name for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Opening {
    /// The name; alternatives are joined by " / ".
    pub name: &'static str,
    /// The usual way to reach it, as a transcript from f5.
    pub moves: &'static str,
}

const NAMED: [(&str, &str); 34] = [
    ("Perpendicular", "f5d6"),
    ("Diagonal", "f5f6"),
    ("Parallel", "f5f4"),
    ("Tiger", "f5d6c3d3c4"),
    ("Aubrey / Tanaka", "f5d6c3d3c4b3"),
    ("Stephenson", "f5d6c3d3c4f4f6"),
    ("Brightwell", "f5d6c3d3c4f4e3"),
    ("Leader's Tiger", "f5d6c3d3c4f4e6"),
    ("Comp'Oth", "f5d6c3d3c4f4f6f3"),
    ("No-Kung", "f5d6c3d3c4f4f6g5"),
    ("Kung", "f5d6c3d3c4f4f6b4"),
    ("Rose-Bill", "f5d6c3d3c4f4c5b3c2"),
    ("Tamenori", "f5d6c3d3c4f4c5b3c2e6"),
    ("Cat", "f5d6c4d3c5"),
    ("Italian", "f5d6c4d3e6"),
    ("No-Cat", "f5d6c4g5"),
    ("Swallow", "f5d6c4g5c6"),
    ("Horse", "f5d6c5f4d3"),
    ("Shaman / Danish", "f5d6c5f4e3c6f3"),
    ("Inoue", "f5d6c5f4e3c6e6"),
    ("Iago", "f5d6c5f4e3c6e6f6"),
    ("Ralle", "f5d6c5f4e3c6d3f3"),
    ("Rose", "f5d6c5f4e3c6d3f6e6d7"),
    ("Flat", "f5d6c5f4e3c6d3f6e6d7g4"),
    ("Rotating Flat", "f5d6c5f4e3c6d3f6e6d7g4c4"),
    ("Cow", "f5f6e6f4e3"),
    ("Chimney", "f5f6e6f4e3d6"),
    ("Bat / Cambridge", "f5f6e6f4e3c5g5"),
    ("Tanida", "f5f6e6f4e3c5c4e7"),
    ("Aircraft", "f5f6e6f4e3c5c4e7g4"),
    ("Heath / Tobidashi", "f5f6e6f4g5"),
    ("Snake", "f5f6e6f4g6"),
    ("Buffalo", "f5f6e6f4c3"),
    ("Raccoon Dog", "f5f6e6f4g4"),
];

/// No named line is longer, so later positions need no look-up.
const LONGEST: usize = 12;

/// All eight images of each named position, sorted, which makes a look-up one binary search.
static BY_BOARD: LazyLock<Vec<(Board, Opening)>> = LazyLock::new(|| {
    let mut images = Vec::new();
    for opening in Opening::all() {
        let board = opening.game().position().board();
        images.extend(Symmetry::ALL.map(|symmetry| (board.transformed(symmetry), opening)));
    }
    images.sort_by_key(|&(board, _)| board);
    images
});

impl Opening {
    /// Every named opening.
    pub fn all() -> impl Iterator<Item = Opening> {
        NAMED.into_iter().map(|(name, moves)| Opening { name, moves })
    }

    /// The game that [`moves`](Opening::moves) makes.
    pub fn game(self) -> Game {
        Game::from_transcript(Position::START, self.moves).unwrap_or_default()
    }
}

impl Worded for Opening {
    fn phrase(&self) -> Phrase {
        phrase!("opening-name", moves = self.moves)
    }
}

/// The last named position that a game went through.
pub fn opening(game: &Game) -> Option<Opening> {
    (0..=game.turns().len().min(LONGEST)).rev().find_map(|moves| opening_at(game.position_after(moves)))
}

/// The opening that is exactly this position, however it is turned or mirrored.
pub fn opening_at(position: Position) -> Option<Opening> {
    let index = BY_BOARD.binary_search_by_key(&position.board(), |&(board, _)| board).ok()?;
    Some(BY_BOARD[index].1)
}

#[cfg(test)]
mod tests {
    use outflank_words::Language;

    use super::*;

    #[test]
    fn the_catalogue_has_the_name_of_every_opening() {
        for opening in Opening::all() {
            assert_eq!(Language::ENGLISH.say(&opening), opening.name);
        }
    }
}
