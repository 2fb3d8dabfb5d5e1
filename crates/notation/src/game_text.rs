//! A game as a request gives it.

use outflank_rules::{Game, Position, PositionError, TranscriptError};
use outflank_words::{Phrase, Worded, phrase};
use serde::Deserialize;

/// A game in a request.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct GameText {
    /// A board string; the standard start if absent.
    pub start: Option<String>,
    /// The squares to play from there, run together, without passes.
    pub moves: Option<String>,
}

/// Why a [`GameText`] makes no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameTextError {
    /// The board string is wrong.
    #[error(transparent)]
    Start(#[from] PositionError),
    /// A move is wrong.
    #[error(transparent)]
    Moves(#[from] TranscriptError),
}

impl GameText {
    /// The game. Spaces among the moves are ignored.
    pub fn game(&self) -> Result<Game, GameTextError> {
        let start = self.start.as_deref().map(str::trim).filter(|start| !start.is_empty());
        let moves: String = self.moves.iter().flat_map(|moves| moves.split_whitespace()).collect();
        Ok(Game::from_transcript(start.map_or(Ok(Position::START), str::parse)?, &moves)?)
    }
}

impl Worded for GameTextError {
    fn phrase(&self) -> Phrase {
        match self {
            GameTextError::Start(cause) => phrase!("room-bad-start", cause = cause.phrase()),
            GameTextError::Moves(TranscriptError::NotASquare(number, cause)) => at_move(*number, cause),
            GameTextError::Moves(TranscriptError::Illegal(number, cause)) => at_move(*number, cause),
            GameTextError::Moves(cause) => phrase!("room-bad-move", cause = cause.phrase()),
        }
    }
}

fn at_move(number: usize, cause: &impl Worded) -> Phrase {
    phrase!("room-bad-move-at", number = number, cause = cause.phrase())
}
