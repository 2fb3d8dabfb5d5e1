//! The position that a block starts from, and the part of the board that it shows.

use std::str::FromStr;

use outflank_rules::{Color, Game, Position, Square};

use super::{
    block::{self, Block},
    fault::Fault,
};

/// A rectangle of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The top left square.
    pub first: Square,
    /// The bottom right square.
    pub last: Square,
}

impl View {
    /// The whole board.
    pub const WHOLE: View = View { first: Square::wrapping(0), last: Square::wrapping(63) };

    /// Whether the rectangle shows this square.
    pub fn contains(self, square: Square) -> bool {
        (self.first.column()..=self.last.column()).contains(&square.column())
            && (self.first.row()..=self.last.row()).contains(&square.row())
    }
}

impl FromStr for View {
    type Err = String;

    fn from_str(text: &str) -> Result<View, String> {
        match block::squares(&text.replace('-', ""))?[..] {
            [first, last] if first.column() < last.column() && first.row() < last.row() => {
                Ok(View { first, last })
            }
            _ => Err("expected the top left and bottom right squares, such as a1-d4".to_owned()),
        }
    }
}

pub(super) fn color(word: &str) -> Result<Color, String> {
    let found = Color::ALL.into_iter().find(|color| word.eq_ignore_ascii_case(color.as_str()));
    found.ok_or_else(|| format!("`{word}` is not black or white"))
}

/// The position of a block: its grid, or else the standard start, and then the moves in `game:`.
pub(super) fn position(block: &mut Block) -> Result<Position, Fault> {
    let start = if block.rows.is_empty() { Position::START } else { grid(block)? };
    let Some(field) = block.optional("game")? else { return Ok(start) };
    let game = block::squares(&field.value).and_then(|squares| play(start, &squares));
    Ok(game.map_err(|message| field.fault(message))?.position())
}

fn grid(block: &mut Block) -> Result<Position, Fault> {
    let rows = std::mem::take(&mut block.rows);
    if let Some((line, _)) =
        rows.iter().find(|(_, row)| row.len() != 8 || row.contains(|cell| !"XO.".contains(cell)))
    {
        return Err(Fault::new(*line, "a row is eight of X (Black), O (White) and . (empty)"));
    }
    if rows.len() != 8 {
        return Err(Fault::new(block.line, format!("a board has 8 rows, but this one has {}", rows.len())));
    }
    let turn = block.required("turn")?;
    let side = color(&turn.value).map_err(|message| turn.fault(message))?;
    let cells: String = rows.into_iter().map(|(_, row)| row.replace('.', "-")).collect();
    let position: Position =
        format!("{cells} {}", side.letter()).parse().map_err(|error| turn.fault(error))?;
    if position.empties().intersects(outflank_rules::Bitboard::CENTER) {
        return Err(Fault::new(block.line, "the four centre squares always hold discs"));
    }
    if position.must_pass() {
        return Err(turn.fault(format!("{side} has no move here")));
    }
    Ok(position)
}

/// Plays some squares, with any forced passes between them.
pub(super) fn play(start: Position, squares: &[Square]) -> Result<Game, String> {
    let mut game = Game::from_position(start);
    for &square in squares {
        let side = game.position().side();
        game.play(square).map_err(|error| format!("{side} cannot play there: {error}"))?;
    }
    Ok(game)
}
