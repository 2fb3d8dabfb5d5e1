use std::{fmt, io};

use outflank_rules::{Color, IllegalMove, PositionError, Square, TreeError};
use outflank_words::{Language, Phrase, Worded, phrase};

/// The most text that one record may take. An input may hold any number of records.
pub const MAX_RECORD_BYTES: usize = 1 << 20;

/// How deep SGF variations may nest.
pub const MAX_SGF_NESTING: usize = 1000;

/// A record that cannot be read: where, and why.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", Language::ENGLISH.say(self))]
#[non_exhaustive]
pub struct ReadError {
    /// Where the fault is; `None` if it concerns the whole input.
    pub location: Option<Location>,
    /// The move at fault, counting discs from 1.
    pub move_number: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
    /// The cause in any language, where [`Cause`] has only English text for it.
    detail: Option<Box<Phrase>>,
}

/// A phrase's numbers are counts, so it always equals itself.
impl Eq for ReadError {}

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
#[error("{}", Language::ENGLISH.say(self))]
#[non_exhaustive]
pub enum Cause {
    /// A move that the rules forbid.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// An illegal move in a game whose first move only fits the mirrored start, so either may be the typo.
    IllegalWhenMirrored {
        /// The game's first move, as it was written.
        first: Square,
        /// What failed later.
        illegal: IllegalMove,
    },
    /// Text where a move should be.
    NotAMove(String),
    /// A move credited to the side whose turn it is not.
    OutOfTurn(Color, Square),
    /// Cells that make no board.
    #[error(transparent)]
    Board(#[from] PositionError),
    /// Input with two readings, and the reason.
    Ambiguous(String),
    /// A record that breaks its format's syntax, and how.
    Malformed(String),
    /// A record of some other game, such as "a 4×4 board".
    Unsupported(String),
    /// A record, or the text between two, is longer than [`MAX_RECORD_BYTES`]. Reading ends here.
    TooLong,
    /// SGF variations nest deeper than [`MAX_SGF_NESTING`].
    TooDeep,
    /// A game and its variations have more than [`GameTree::MAX_MOVES`](outflank_rules::GameTree::MAX_MOVES).
    TooManyMoves,
    /// Bytes that are neither text nor WTHOR. Reading ends here.
    Binary,
    /// Nothing but white space and comments.
    Empty,
    /// Text, beginning like this, that holds no record.
    NothingFound(String),
    /// More than the one record that [`read_one`](crate::read_one) expects.
    Several,
    /// The input could not be read, with the system's message. Reading ends here.
    Io(io::ErrorKind, String),
}

impl ReadError {
    pub(crate) fn not_a_move(text: &str) -> ReadError {
        Cause::NotAMove(excerpt(text)).into()
    }

    pub(crate) fn malformed(how: Phrase) -> ReadError {
        let cause = Cause::Malformed(Language::ENGLISH.say(&how));
        ReadError { detail: Some(how.into()), ..cause.into() }
    }

    pub(crate) fn ambiguous(why: Phrase) -> ReadError {
        let cause = Cause::Ambiguous(Language::ENGLISH.say(&why));
        ReadError { detail: Some(why.into()), ..cause.into() }
    }

    pub(crate) fn unsupported(what: &Phrase) -> ReadError {
        let detail = Some(phrase!("read-unsupported", what = what).into());
        ReadError { detail, ..Cause::Unsupported(Language::ENGLISH.say(what)).into() }
    }

    pub(crate) fn board_size(size: impl fmt::Display) -> ReadError {
        ReadError::unsupported(&phrase!("read-other-size", size = size.to_string()))
    }

    pub(crate) fn at(self, location: Location) -> ReadError {
        ReadError { location: Some(location), ..self }
    }

    pub(crate) fn in_move(self, number: usize) -> ReadError {
        ReadError { move_number: Some(number), ..self }
    }

    /// What is wrong, without where.
    pub(crate) fn reason(&self) -> Phrase {
        self.detail.as_deref().map_or_else(|| self.cause.phrase(), Phrase::clone)
    }
}

/// Enough of some text to find it again, and safe to print.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = characters.by_ref().take(LENGTH).collect();
    if characters.next().is_some() { start + "…" } else { start }
}

/// An [`excerpt`] in quotes, with invisible characters spelled out.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", excerpt(text))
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

impl<C: Into<Cause>> From<C> for ReadError {
    fn from(cause: C) -> ReadError {
        ReadError { location: None, move_number: None, cause: cause.into(), detail: None }
    }
}

impl Worded for ReadError {
    fn phrase(&self) -> Phrase {
        match (self.location, self.move_number) {
            (Some(place), Some(number)) => {
                phrase!("read-at-move", place = place.phrase(), number = number, cause = self.reason())
            }
            (Some(place), None) => place.about(&self.reason()),
            (None, _) => self.reason(),
        }
    }
}

impl Worded for Cause {
    fn phrase(&self) -> Phrase {
        match self {
            Cause::Illegal(illegal) => illegal.phrase(),
            Cause::IllegalWhenMirrored { first, illegal } => {
                phrase!("read-illegal-when-mirrored", cause = illegal.phrase(), first = first)
            }
            Cause::NotAMove(text) => phrase!("read-not-a-move", text = quoted(text)),
            Cause::OutOfTurn(color, square) => phrase!("read-out-of-turn", color = color, square = square),
            Cause::Board(error) => error.phrase(),
            Cause::Unsupported(what) => phrase!("read-unsupported", what = what),
            Cause::TooLong => phrase!("read-too-long", limit = MAX_RECORD_BYTES >> 20),
            Cause::TooDeep => phrase!("read-too-deep", limit = MAX_SGF_NESTING),
            Cause::TooManyMoves => TreeError::Full.phrase(),
            Cause::Binary => phrase!("read-binary"),
            Cause::Empty => phrase!("read-empty"),
            Cause::NothingFound(text) => phrase!("read-nothing-found", text = quoted(text)),
            Cause::Several => phrase!("read-several"),
            Cause::Io(io::ErrorKind::NotFound, _) => phrase!("read-no-such-file"),
            Cause::Ambiguous(text) | Cause::Malformed(text) | Cause::Io(_, text) => Phrase::verbatim(text),
        }
    }
}

impl Location {
    /// Something said of this place: "line 3: …".
    pub fn about(self, fact: &impl Worded) -> Phrase {
        phrase!("read-at", place = self.phrase(), fact = fact.phrase())
    }
}

impl Worded for Location {
    fn phrase(&self) -> Phrase {
        match self {
            Location::Line(number) => phrase!("read-line", number = number),
            Location::Game(number) => phrase!("read-game", number = number),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::ENGLISH.say(self))
    }
}
