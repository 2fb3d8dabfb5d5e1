use crate::{Bitboard, Color, IllegalMove, Outcome, Position, Square, Symmetry};

/// A start and the discs placed since. Forced passes happen by themselves and take no move number.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    start: Position,
    turns: Vec<Turn>,
}

/// One disc placed in a [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// Who played.
    pub color: Color,
    /// Where.
    pub square: Square,
    /// The discs that turned.
    pub flips: Bitboard,
    /// The position reached, after any forced pass.
    pub after: Position,
}

impl Turn {
    pub(crate) fn new(before: Position, square: Square) -> Result<Turn, IllegalMove> {
        let after = before.play(square)?;
        let flips = before.board().opponent ^ after.board().mover;
        Ok(Turn { color: before.side(), square, flips, after: after.after_forced_pass() })
    }

    pub(crate) fn transformed(self, symmetry: Symmetry) -> Turn {
        Turn {
            color: self.color,
            square: symmetry.square(self.square),
            flips: symmetry.bitboard(self.flips),
            after: self.after.transformed(symmetry),
        }
    }

    /// Whether this move left the opponent to pass, so that the same side plays again.
    pub fn forces_pass(&self) -> bool {
        self.after.side() == self.color
    }
}

impl Game {
    /// A game at the standard start.
    pub const fn new() -> Game {
        Game::from_position(Position::START)
    }

    /// A game from a set-up position.
    pub const fn from_position(start: Position) -> Game {
        Game { start, turns: Vec::new() }
    }

    pub(crate) const fn of_turns(start: Position, turns: Vec<Turn>) -> Game {
        Game { start, turns }
    }

    /// The game that these squares make from `start`.
    pub fn from_moves(
        start: Position,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Game, IllegalMove> {
        let mut game = Game::from_position(start);
        for square in squares {
            game.play(square)?;
        }
        Ok(game)
    }

    /// The start as it was given, before any forced pass.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The discs placed so far. Move number n is `turns()[n - 1]`.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The squares played so far.
    pub fn squares(&self) -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator + Clone {
        self.turns.iter().map(|turn| turn.square)
    }

    /// The current position, after any forced pass.
    pub fn position(&self) -> Position {
        self.position_after(self.turns.len())
    }

    /// The position after so many moves and any forced pass; the current one if there were fewer.
    pub fn position_after(&self, moves: usize) -> Position {
        let played = &self.turns[..moves.min(self.turns.len())];
        played.last().map_or_else(|| self.start.after_forced_pass(), |turn| turn.after)
    }

    /// The side to play; `None` at the end.
    pub fn to_move(&self) -> Option<Color> {
        self.position().to_move()
    }

    /// The result, once neither side can move.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    /// Places a disc for the side to move. An illegal move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<Turn, IllegalMove> {
        let turn = Turn::new(self.position(), square)?;
        self.turns.push(turn);
        Ok(turn)
    }

    /// Takes back the last disc.
    pub fn undo(&mut self) -> Option<Turn> {
        self.turns.pop()
    }

    /// Takes back everything after the first so many moves.
    pub fn truncate(&mut self, moves: usize) {
        self.turns.truncate(moves);
    }

    /// How many moves stand once `color` takes back its last one and the replies; `None` if it has not moved.
    pub fn takeback_length(&self, color: Color) -> Option<usize> {
        self.turns.iter().rposition(|turn| turn.color == color)
    }

    /// The game turned or mirrored, start included.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Game {
        let turns = self.turns.iter().map(|turn| turn.transformed(symmetry));
        Game { start: self.start.transformed(symmetry), turns: turns.collect() }
    }
}

impl Default for Game {
    fn default() -> Game {
        Game::new()
    }
}
