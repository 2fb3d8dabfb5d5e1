//! From records to text.

mod ggf;
mod omission;
mod pgn;
mod sgf;
mod svg;

use std::{fmt, str::FromStr};

pub use omission::{Omission, left_out};
use outflank_rules::{Color, Game, Move};
use serde::{Deserialize, Serialize};
pub use svg::{Picture, svg};

use crate::{MoveScore, Record, fields::set_up, record::XOT_MOVES};

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// `f5d6c3`, after a board string if the game starts from a set-up position.
    Transcript,
    /// The position reached, as Edax reads it.
    Obf,
    /// For NBoard and GGS.
    Ggf,
    /// As PlayOK writes it.
    Pgn,
    /// For Quarry and Edax.
    Sgf,
    /// A picture of the game with numbered discs.
    Svg,
}

/// Text that names no [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the format must be transcript, obf, ggf, pgn, sgf or svg")]
#[non_exhaustive]
pub struct UnknownFormat;

impl Format {
    /// Every format.
    pub const ALL: [Format; 6] =
        [Format::Transcript, Format::Obf, Format::Ggf, Format::Pgn, Format::Sgf, Format::Svg];

    /// The lower-case name that `FromStr` reads.
    pub const fn name(self) -> &'static str {
        match self {
            Format::Transcript => "transcript",
            Format::Obf => "obf",
            Format::Ggf => "ggf",
            Format::Pgn => "pgn",
            Format::Sgf => "sgf",
            Format::Svg => "svg",
        }
    }

    /// The usual ending of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        if matches!(self, Format::Transcript) { "txt" } else { self.name() }
    }

    /// The value for a `Content-Type` header.
    pub const fn media_type(self) -> &'static str {
        if matches!(self, Format::Svg) { "image/svg+xml" } else { "text/plain; charset=utf-8" }
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    /// Reads a name or an extension, in either case.
    fn from_str(text: &str) -> Result<Format, UnknownFormat> {
        let is_meant = |format: &Format| {
            [format.name(), format.extension()].iter().any(|name| name.eq_ignore_ascii_case(text))
        };
        Format::ALL.into_iter().find(is_meant).ok_or(UnknownFormat)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A record in some format, ending with a line break. Except for pictures, records joined end to end make a file.
pub fn write(record: &Record, format: Format) -> String {
    let writer = match format {
        Format::Transcript => transcript,
        Format::Obf => obf,
        Format::Ggf => ggf::write,
        Format::Pgn => pgn::write,
        Format::Sgf => sgf::write,
        Format::Svg => return svg(std::slice::from_ref(record), Picture::Game),
    };
    fmt::from_fn(|f| writer(f, record)).to_string()
}

fn transcript(f: &mut fmt::Formatter<'_>, Record { game, .. }: &Record) -> fmt::Result {
    match set_up(game) {
        // An empty line would be no record at all.
        _ if game.turns().is_empty() => writeln!(f, "{}", game.start()),
        Some(start) => writeln!(f, "{start} {}", game.transcript()),
        None => writeln!(f, "{}", game.transcript()),
    }
}

fn obf(f: &mut fmt::Formatter<'_>, record: &Record) -> fmt::Result {
    write!(f, "{};", record.position())?;
    if record.game.turns().is_empty() {
        for &MoveScore { action, score } in &record.scores {
            write!(f, " {}:{score:+};", upper_case(action))?;
        }
        if let Some(score) = record.position_score {
            write!(f, " {score:+};")?;
        }
    }
    writeln!(f)
}

/// Every turn of a game with its side, forced passes included, up to the last disc.
fn plies(game: &Game) -> impl Iterator<Item = (Color, Move)> {
    let mut due = game.start().side();
    game.turns().iter().flat_map(move |turn| {
        let pass = (turn.color != due).then_some((due, Move::Pass));
        due = !turn.color;
        pass.into_iter().chain([(turn.color, Move::Place(turn.square))])
    })
}

/// The mark of an opening that the players did not choose, for formats that have no tag for one.
fn prescribed(record: &Record) -> Option<String> {
    match record.prescribed_opening {
        0 => None,
        XOT_MOVES => Some("XOT".into()),
        moves => Some(format!("prescribed {moves}")),
    }
}

/// `F5` or `PA`, as Edax and NBoard write moves.
fn upper_case(action: Move) -> String {
    action.square().map_or_else(|| "PA".into(), |square| square.to_string().to_ascii_uppercase())
}

/// The letter that GGF and SGF have for a side.
const fn initial(color: Color) -> char {
    if matches!(color, Color::Black) { 'B' } else { 'W' }
}

/// A user's text on one line, with a backslash before each of `special` and before backslashes.
fn escaped(text: &str, special: &[char]) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in one_line(text) {
        if character == '\\' || special.contains(&character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

fn one_line(text: &str) -> impl Iterator<Item = char> {
    let breaks_line =
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
    text.chars().map(move |character| if breaks_line(character) { ' ' } else { character })
}
