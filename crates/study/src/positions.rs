//! Games as a page draws them: a frame for each position.

use outflank_notation::{Features, Frame, GameText};
use outflank_rules::{Game, Position, Symmetry};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::StudyError;

/// A game in an answer.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct GameMoves {
    /// `null` for the standard start.
    #[schema(required)]
    start: Option<Position>,
    /// The squares run together, without passes.
    moves: String,
}

impl GameMoves {
    pub(crate) fn of(game: &Game) -> GameMoves {
        GameMoves {
            start: Some(game.start()).filter(|&start| start != Position::START),
            moves: game.transcript(),
        }
    }
}

/// A frame with what a student may ask to see on it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct StudyFrame {
    #[serde(flatten)]
    frame: Frame,
    #[serde(flatten)]
    features: Features,
}

impl From<Frame> for StudyFrame {
    fn from(frame: Frame) -> StudyFrame {
        StudyFrame { features: frame.position.into(), frame }
    }
}

/// A game with the board before its first move and after each.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Frames {
    #[serde(flatten)]
    game: GameMoves,
    frames: Vec<StudyFrame>,
}

impl Frames {
    pub(crate) fn of(game: &Game) -> Frames {
        Frames {
            game: GameMoves::of(game),
            frames: Frame::all_of(game).into_iter().map(StudyFrame::from).collect(),
        }
    }
}

/// A game or line to draw, turned or mirrored if asked.
#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct PositionsRequest {
    #[serde(flatten)]
    game: GameText,
    symmetry: Option<Symmetry>,
}

impl PositionsRequest {
    /// Every position of the game.
    pub fn answer(&self) -> Result<Frames, StudyError> {
        Ok(Frames::of(&self.game.game()?.transformed(self.symmetry.unwrap_or(Symmetry::Identity))))
    }
}
