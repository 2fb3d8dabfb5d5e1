use std::{fmt, io};

use outflank_rules::{Color, GameTree, IllegalMove, PositionError, Square, TreeError};

/// The most text that one record may take. An input may hold any number of records.
pub const MAX_RECORD_BYTES: usize = 1 << 20;

/// How deep SGF variations may nest.
pub const MAX_SGF_NESTING: usize = 1000;

/// A record that cannot be read: where, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// Where the fault is; `None` if it concerns the whole input.
    pub location: Option<Location>,
    /// The move at fault, counting discs from 1.
    pub move_number: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
}

/// A place in the input, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// A line of text.
    Line(u64),
    /// A game of a binary file.
    Game(u64),
}

/// What is wrong with a record. Text quoted from the input is cut short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// A move that the rules forbid.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// An illegal move in a game whose first move only fits the mirrored start, so either may be the typo.
    #[error("{illegal} (read from the mirrored start, since {first} is not a first move on the usual board)")]
    IllegalWhenMirrored {
        /// The game's first move, as it was written.
        first: Square,
        /// What failed later.
        illegal: IllegalMove,
    },
    /// Text where a move should be.
    #[error("{0:?} is not a move: squares run from a1 to h8")]
    NotAMove(String),
    /// A move credited to the side whose turn it is not.
    #[error("{1} is given to {0}, but it is the other side's turn")]
    OutOfTurn(Color, Square),
    /// Cells that make no board.
    #[error(transparent)]
    Board(#[from] PositionError),
    /// Input with two readings, and the reason.
    #[error("{0}")]
    Ambiguous(String),
    /// A record that breaks its format's syntax, and how.
    #[error("{0}")]
    Malformed(String),
    /// A record of some other game, such as "a 4×4 board".
    #[error("{0} is not supported: only standard 8×8 Reversi is")]
    Unsupported(String),
    /// A record, or the text between two, is longer than [`MAX_RECORD_BYTES`]. Reading ends here.
    #[error("a record is longer than the limit of {} MiB", MAX_RECORD_BYTES >> 20)]
    TooLong,
    /// SGF variations nest deeper than [`MAX_SGF_NESTING`].
    #[error("variations nest deeper than the limit of {MAX_SGF_NESTING}")]
    TooDeep,
    /// A game and its variations have more than [`GameTree::MAX_MOVES`].
    #[error("a game and its variations can hold up to {} moves", GameTree::MAX_MOVES)]
    TooManyMoves,
    /// Bytes that are neither text nor WTHOR. Reading ends here.
    #[error(
        "NUL bytes show that this is neither text nor WTHOR: unpack archives, and save spreadsheets as CSV"
    )]
    Binary,
    /// Nothing but white space and comments.
    #[error("there is no game or position: the input is empty")]
    Empty,
    /// Text, beginning like this, that holds no record.
    #[error("there is no game or position in {0:?}: a game looks like f5d6c3")]
    NothingFound(String),
    /// More than the one record that [`read_one`](crate::read_one) expects.
    #[error("a second game or position begins here, but only one is expected")]
    Several,
    /// The input could not be read, with the system's message. Reading ends here.
    #[error("{1}")]
    Io(io::ErrorKind, String),
}

impl Cause {
    pub(crate) fn not_a_move(text: &str) -> Cause {
        Cause::NotAMove(excerpt(text))
    }

    pub(crate) fn malformed(how: impl Into<String>) -> Cause {
        Cause::Malformed(how.into())
    }

    pub(crate) fn board_size(size: impl fmt::Display) -> Cause {
        Cause::Unsupported(format!("a {size}×{size} board"))
    }

    pub(crate) fn at(self, location: Location) -> ReadError {
        ReadError { location: Some(location), move_number: None, cause: self }
    }
}

/// Enough of some text to find it again, and safe to print.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = characters.by_ref().take(LENGTH).collect();
    if characters.next().is_some() { start + "…" } else { start }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Cause {
        Cause::Io(error.kind(), error.to_string())
    }
}

impl From<TreeError> for Cause {
    fn from(error: TreeError) -> Cause {
        if let TreeError::Illegal(illegal) = error { illegal.into() } else { Cause::TooManyMoves }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> ReadError {
        ReadError { location: None, move_number: None, cause }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.location, self.move_number) {
            (Some(location), Some(number)) => write!(f, "{location}, move {number}: {}", self.cause),
            (Some(location), None) => write!(f, "{location}: {}", self.cause),
            (None, _) => self.cause.fmt(f),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::Line(number) => write!(f, "line {number}"),
            Location::Game(number) => write!(f, "game {number}"),
        }
    }
}
