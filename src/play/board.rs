//! The board as text: green felt where colours work, and letters where they do not.

use console::Style;
use outflank_rules::{Bitboard, Color, Game, Square};

// Fixed entries of the 256-colour palette, which no terminal theme changes.
const FELT: [u8; 2] = [28, 34];
const GOLD: u8 = 136;
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const MARK: u8 = 226;

/// The rows of the board under its column letters, with `marked` squares dotted and the last move bracketed.
pub(super) fn draw(game: &Game, marked: Bitboard) -> Vec<String> {
    let position = game.position();
    let last = game.turns().last().map(|turn| turn.square);
    let cell = |square: Square| {
        let is_last = last == Some(square);
        let (glyph, ink) = match position.disc_at(square) {
            Some(color) => (disc(color), ink(color)),
            None if marked.contains(square) => (if console::colors_enabled() { '·' } else { '*' }, MARK),
            None => (if console::colors_enabled() { ' ' } else { '-' }, MARK),
        };
        let paper = if is_last { GOLD } else { FELT[usize::from((square.row() + square.column()) % 2)] };
        let text = if is_last { format!("[{glyph}]") } else { format!(" {glyph} ") };
        Style::new().color256(ink).on_color256(paper).apply_to(text).to_string()
    };
    let rows = (0..8).map(|row| {
        let cells: String = (0..8).filter_map(|column| Square::at(column, row)).map(cell).collect();
        format!(" {} {cells}", row + 1)
    });
    std::iter::once("    a  b  c  d  e  f  g  h ".to_owned()).chain(rows).collect()
}

/// A disc on a patch of felt, to stand beside a player's name.
pub(super) fn badge(color: Color) -> String {
    Style::new().color256(ink(color)).on_color256(FELT[0]).apply_to(format!(" {} ", disc(color))).to_string()
}

fn disc(color: Color) -> char {
    if console::colors_enabled() { '●' } else { color.letter() }
}

fn ink(color: Color) -> u8 {
    if color == Color::Black { BLACK } else { WHITE }
}
