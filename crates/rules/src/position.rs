use std::{fmt, str::FromStr};

use crate::{Bitboard, Board, Color, Move, Outcome, Square, Symmetry};

/// The discs on the board and the side whose turn it is, even if that side must pass.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    side: Color,
}

/// Why some discs or some text make no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// Both colours claim a square.
    #[error("{0} holds both a black and a white disc")]
    Overlap(Square),
    /// The text has this many cells instead of 64.
    #[error("a board has 64 squares, but this one has {0}")]
    CellCount(usize),
    /// A cell is not `X`, `O` or `-`.
    #[error("{0:?} is not a cell: use X for Black, O for White and - for empty")]
    Cell(char),
    /// The side to move is missing or is not `X` or `O`.
    #[error("the board must be followed by a space and the side to move, X or O")]
    Side,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The square already holds a disc.
    #[error("{0} is already taken")]
    Occupied(Square),
    /// The move would turn nothing.
    #[error("{0} would not turn any disc")]
    NoFlips(Square),
    /// Neither side can move any more.
    #[error("{0} comes after the end of the game")]
    GameOver(Move),
    /// A pass by a side that has a move.
    #[error("{0} cannot pass, having a legal move")]
    NeedlessPass(Color),
}

impl Position {
    /// The standard start, with Black to move.
    pub const START: Position = Position { board: Board::START, side: Color::Black };

    /// Any set-up, whether or not a game could reach it.
    pub fn new(black: Bitboard, white: Bitboard, side: Color) -> Result<Position, PositionError> {
        if let Some(square) = (black & white).first() {
            return Err(PositionError::Overlap(square));
        }
        let for_black = Board { mover: black, opponent: white };
        Ok(Position { board: if side == Color::Black { for_black } else { for_black.pass() }, side })
    }

    /// The discs as [`side`](Position::side) sees them.
    pub const fn board(self) -> Board {
        self.board
    }

    /// The side whose turn it is, even if it must pass or the game is over.
    pub const fn side(self) -> Color {
        self.side
    }

    /// The side that can really move, after any forced pass; `None` at the end.
    pub fn to_move(self) -> Option<Color> {
        [self, self.pass_unchecked()]
            .into_iter()
            .find(|next| !next.legal_moves().is_empty())
            .map(Position::side)
    }

    /// The discs of one colour.
    pub fn discs(self, color: Color) -> Bitboard {
        self.with_side(color).board.mover
    }

    /// The squares without a disc.
    pub const fn empties(self) -> Bitboard {
        self.board.empties()
    }

    /// The colour of the disc on a square.
    pub fn disc_at(self, square: Square) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.discs(color).contains(square))
    }

    /// The squares that [`side`](Position::side) may play.
    pub fn legal_moves(self) -> Bitboard {
        self.board.moves()
    }

    /// The discs that a move here turns; none if it is illegal.
    pub fn flips(self, square: Square) -> Bitboard {
        if self.empties().contains(square) { self.board.flips(square) } else { Bitboard::EMPTY }
    }

    /// Whether [`side`](Position::side) has no move although the game goes on.
    pub fn must_pass(self) -> bool {
        self.to_move() == Some(!self.side)
    }

    /// Whether neither side can move.
    pub fn is_over(self) -> bool {
        self.to_move().is_none()
    }

    /// The result, once neither side can move.
    pub fn outcome(self) -> Option<Outcome> {
        self.is_over().then(|| Outcome::of(self.with_side(Color::Black).board))
    }

    /// The position after a move or a forced pass. The turn goes to the other side even if it must pass.
    pub fn play(self, action: impl Into<Move>) -> Result<Position, IllegalMove> {
        let action = action.into();
        let flips = action.square().map_or(Bitboard::EMPTY, |square| self.flips(square));
        match action {
            Move::Place(square) if !flips.is_empty() => {
                Ok(Position { board: self.board.after(square, flips), side: !self.side })
            }
            _ if self.is_over() => Err(IllegalMove::GameOver(action)),
            Move::Place(square) if self.empties().contains(square) => Err(IllegalMove::NoFlips(square)),
            Move::Place(square) => Err(IllegalMove::Occupied(square)),
            Move::Pass if self.must_pass() => Ok(self.pass_unchecked()),
            Move::Pass => Err(IllegalMove::NeedlessPass(self.side)),
        }
    }

    /// This position, or the one after the pass if a pass is forced.
    #[must_use]
    pub fn after_forced_pass(self) -> Position {
        if self.must_pass() { self.pass_unchecked() } else { self }
    }

    /// The same discs with the turn given to `side`, for asking what that side could do.
    #[must_use]
    pub fn with_side(self, side: Color) -> Position {
        if side == self.side { self } else { self.pass_unchecked() }
    }

    /// The discs of one colour that are proved never to turn again; see [`Board::stable_discs`].
    pub fn stable_discs(self, color: Color) -> Bitboard {
        self.with_side(color).board.stable_discs()
    }

    /// The discs of one colour that touch an empty square.
    pub fn frontier(self, color: Color) -> Bitboard {
        self.discs(color) & self.empties().neighbors()
    }

    /// The position turned or mirrored.
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> Position {
        Position { board: self.board.transformed(symmetry), side: self.side }
    }

    /// The 64 cells from a1, b1 to h8, as `X`, `O` and `-`. `Display` adds the side.
    pub fn cells(self) -> String {
        Square::all().map(|square| self.disc_at(square).map_or('-', Color::letter)).collect()
    }

    fn pass_unchecked(self) -> Position {
        Position { board: self.board.pass(), side: !self.side }
    }
}

impl FromStr for Position {
    type Err = PositionError;

    /// Reads exactly what `Display` writes. `outflank-notation` reads the many dialects.
    fn from_str(text: &str) -> Result<Position, PositionError> {
        let (cells, side) = text.split_once(' ').unwrap_or((text, ""));
        if let Some(cell) = cells.chars().find(|cell| !matches!(cell, 'X' | 'O' | '-')) {
            return Err(PositionError::Cell(cell));
        }
        if cells.len() != 64 {
            return Err(PositionError::CellCount(cells.len()));
        }
        let side = match side {
            "X" => Color::Black,
            "O" => Color::White,
            _ => return Err(PositionError::Side),
        };
        let holding =
            |cell| Square::all().filter(|square| cells.as_bytes()[square.index()] == cell).collect();
        Position::new(holding(b'X'), holding(b'O'), side)
    }
}

/// The board string: 64 cells, a space and the side.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.cells(), self.side.letter())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
