//! The small values that several formats spell alike.

use outflank_rules::{Color, Game, Move};

use crate::{Record, record::XOT_MOVES};

/// Every turn of a game with its side, forced passes included, up to the last disc.
pub(super) fn plies(game: &Game) -> impl Iterator<Item = (Color, Move)> {
    let mut due = game.start().side();
    game.turns().iter().flat_map(move |turn| {
        let pass = (turn.color != due).then_some((due, Move::Pass));
        due = !turn.color;
        pass.into_iter().chain([(turn.color, Move::Place(turn.square))])
    })
}

/// The mark of an opening that the players did not choose, for formats that have no tag for one.
pub(super) fn prescribed(record: &Record) -> Option<String> {
    match record.prescribed_opening {
        0 => None,
        XOT_MOVES => Some("XOT".into()),
        moves => Some(format!("prescribed {moves}")),
    }
}

/// `F5` or `PA`, as Edax and NBoard write moves.
pub(super) fn upper_case(action: Move) -> String {
    action.square().map_or_else(|| "PA".into(), |square| square.to_string().to_ascii_uppercase())
}

/// The letter that GGF and SGF have for a side.
pub(super) const fn initial(color: Color) -> char {
    if matches!(color, Color::Black) { 'B' } else { 'W' }
}

/// A user's text on one line, with a backslash before each of `special` and before backslashes.
pub(super) fn escaped(text: &str, special: &[char]) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in one_line(text) {
        if character == '\\' || special.contains(&character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

pub(super) fn one_line(text: &str) -> impl Iterator<Item = char> {
    let breaks_line =
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
    text.chars().map(move |character| if breaks_line(character) { ' ' } else { character })
}
