//! A board in plain letters, which the reader takes back.

use outflank_rules::{Color, Position, Square};

/// The column letters and eight numbered rows, without a final line break.
pub(crate) fn diagram(position: Position) -> String {
    let mut text = "  a b c d e f g h".to_owned();
    for square in Square::all() {
        if square.column() == 0 {
            text.extend(['\n', char::from(b'1' + square.row())]);
        }
        text.extend([' ', position.disc_at(square).map_or('-', Color::letter)]);
    }
    text
}
