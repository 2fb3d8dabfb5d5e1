use std::{fmt, iter, str::FromStr};

use crate::{Game, IllegalMove, ParseSquareError, Position, Square};

/// Squares run together, without passes: `f5d6c3`. `outflank-notation` reads the many dialects.
///
/// ```
/// # use outflank_rules::Transcript;
/// let transcript: Transcript = "F5d6".parse()?;
/// assert_eq!((transcript.0.len(), transcript.to_string().as_str()), (2, "f5d6"));
/// # Ok::<(), outflank_rules::TranscriptError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Transcript(pub Vec<Square>);

/// Why a transcript makes no game. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TranscriptError {
    /// The move with this number names no square.
    #[error("move {0}: {1}")]
    NotASquare(usize, ParseSquareError),
    /// The move with this number cannot be played.
    #[error("move {0}: {1}")]
    Illegal(usize, IllegalMove),
}

/// Each pair of characters as a square, with its move number.
fn squares(mut text: &str) -> impl Iterator<Item = Result<(usize, Square), TranscriptError>> {
    let names = iter::from_fn(move || {
        let name;
        (name, text) = text.split_at(text.char_indices().nth(2).map_or(text.len(), |(end, _)| end));
        Some(name).filter(|name| !name.is_empty())
    });
    (1..).zip(names).map(|(number, name)| match name.parse() {
        Ok(square) => Ok((number, square)),
        Err(error) => Err(TranscriptError::NotASquare(number, error)),
    })
}

impl Game {
    /// The game that a [`Transcript`]'s text makes from `start`.
    pub fn from_transcript(start: Position, text: &str) -> Result<Game, TranscriptError> {
        let mut game = Game::from_position(start);
        for item in squares(text) {
            let (number, square) = item?;
            game.play(square).map_err(|illegal| TranscriptError::Illegal(number, illegal))?;
        }
        Ok(game)
    }

    /// The squares run together, without passes: `f5d6c3`.
    pub fn transcript(&self) -> String {
        self.squares().collect::<Transcript>().to_string()
    }
}

impl FromStr for Transcript {
    type Err = TranscriptError;

    fn from_str(text: &str) -> Result<Transcript, TranscriptError> {
        squares(text).map(|item| item.map(|(_, square)| square)).collect()
    }
}

impl FromIterator<Square> for Transcript {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Transcript {
        Transcript(squares.into_iter().collect())
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|square| write!(f, "{square}"))
    }
}
