use std::{fmt, str::FromStr};

/// One of the 64 squares. a1 is top left and has index 0; h1 is 7 and h8 is 63.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(value_type = String))]
pub struct Square(u8);

impl Square {
    /// The square with this index, if it is below 64.
    pub const fn new(index: usize) -> Option<Square> {
        if index < 64 { Some(Square(index as u8)) } else { None }
    }

    /// The square whose index is the low six bits of `index`.
    #[inline(always)]
    pub const fn wrapping(index: u32) -> Square {
        Square((index & 63) as u8)
    }

    /// The square at a column (a is 0) and row (1 is 0), if both are on the board.
    pub const fn at(column: u8, row: u8) -> Option<Square> {
        if column < 8 && row < 8 { Some(Square(row * 8 + column)) } else { None }
    }

    /// Every square, from a1, b1 to h8.
    pub fn all() -> impl DoubleEndedIterator<Item = Square> + Clone {
        (0..64).map(Square)
    }

    /// From 0 for a1 to 63 for h8.
    #[inline(always)]
    pub const fn index(self) -> usize {
        // The mask changes nothing, but lets table look-ups skip their bounds check.
        (self.0 & 63) as usize
    }

    /// From 0 for column a to 7 for column h.
    #[inline(always)]
    pub const fn column(self) -> u8 {
        self.0 & 7
    }

    /// From 0 for row 1, on top, to 7 for row 8.
    #[inline(always)]
    pub const fn row(self) -> u8 {
        (self.0 >> 3) & 7
    }

    /// The square so many columns to the right and rows down, if it is on the board.
    pub const fn offset(self, columns: i8, rows: i8) -> Option<Square> {
        Square::at(self.column().wrapping_add_signed(columns), self.row().wrapping_add_signed(rows))
    }

    /// The corner of the quadrant that this square lies in.
    #[must_use]
    pub const fn nearest_corner(self) -> Square {
        Square(self.row() / 4 * 56 + self.column() / 4 * 7)
    }
}

/// Text that names no square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a square: squares run from a1 to h8")]
pub struct ParseSquareError(String);

impl ParseSquareError {
    /// How the text begins.
    pub fn text(&self) -> &str {
        &self.0
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    /// Reads `f5` or `F5`, also as a Japanese input method types it: `ｆ５`, or `あ１` and `え６` for a1 and e6.
    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        let mut typed = text.chars().map(|character| match character {
            '\u{ff01}'..='\u{ff5e}' => (u32::from(character) - 0xfee0) as u8,
            'あ' => b'a',
            'え' => b'e',
            _ => u8::try_from(character).unwrap_or(0),
        });
        let square = match [typed.next(), typed.next(), typed.next()] {
            [Some(column), Some(row), None] => {
                Square::at(column.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1'))
            }
            _ => None,
        };
        square.ok_or_else(|| ParseSquareError(text.chars().take(16).collect()))
    }
}

impl Square {
    #[inline]
    pub(crate) fn name(self) -> &'static str {
        const NAMES: &str = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4\
                             a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";
        &NAMES[2 * self.index()..][..2]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What a side does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Places a disc.
    Place(Square),
    /// Has no legal square, so the turn goes back.
    Pass,
}

impl Move {
    /// The square played, unless this is a pass.
    pub const fn square(self) -> Option<Square> {
        match self {
            Move::Place(square) => Some(square),
            Move::Pass => None,
        }
    }
}

impl From<Square> for Move {
    fn from(square: Square) -> Move {
        Move::Place(square)
    }
}

impl FromStr for Move {
    type Err = ParseSquareError;

    /// Reads a square or `pass`, in either case.
    fn from_str(text: &str) -> Result<Move, ParseSquareError> {
        if text.eq_ignore_ascii_case("pass") { Ok(Move::Pass) } else { text.parse().map(Move::Place) }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(square) => square.fmt(f),
            Move::Pass => f.pad("pass"),
        }
    }
}
