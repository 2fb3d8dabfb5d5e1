//! From records to text.

mod format;
mod ggf;
mod omission;
mod pgn;
mod sgf;
mod svg;
mod values;

use std::fmt;

pub use format::{Format, UnknownFormat};
pub use omission::{Omission, left_out};
pub use svg::{Picture, board_svg, svg, svg_in};
use values::upper_case;

use crate::{MoveScore, Record, fields::set_up};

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
