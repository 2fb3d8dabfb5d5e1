//! PGN in PlayOK's layout: Black first, lower-case moves, and `--` for a pass.

use std::fmt;

use outflank_rules::{Color, Position, Square};

use super::{escaped, plies};
use crate::{Ending, GameResult, Record, fields::set_up, record::XOT_MOVES};

const LINE_WIDTH: usize = 79;

pub(super) fn write(f: &mut fmt::Formatter<'_>, record: &Record) -> fmt::Result {
    let [black, white] = &record.players;
    let result = result(record.final_result());
    let or_unknown = |text: Option<&str>| Some(text.unwrap_or("?").to_owned());
    let rating = |rating: Option<f64>| or_unknown(rating.map(|rating| rating.to_string()).as_deref());
    let clock = black.clock.filter(|_| black.clock == white.clock);
    // NBoard only takes a paste that has Site, Date, Time, both names and both ratings.
    let tags = [
        ("Event", or_unknown(record.event.as_deref())),
        ("Site", or_unknown(record.site.as_deref())),
        ("Date", or_unknown(record.date.as_deref())),
        ("Black", or_unknown(black.name.as_deref())),
        ("White", or_unknown(white.name.as_deref())),
        ("Result", Some(result.clone())),
        ("Time", or_unknown(None)),
        ("BlackElo", rating(black.rating)),
        ("WhiteElo", rating(white.rating)),
        (
            "TimeControl",
            clock.map(|clock| match clock.increment.as_secs() {
                0 => clock.main.as_secs().to_string(),
                increment => format!("{}+{increment}", clock.main.as_secs()),
            }),
        ),
        ("Termination", record.ending.map(|ending| termination(ending).into())),
        ("Variant", (record.prescribed_opening == XOT_MOVES).then(|| "xot".into())),
        ("FEN", set_up(&record.game).map(fen)),
    ];
    for (name, value) in tags {
        if let Some(value) = value {
            writeln!(f, "[{name} \"{}\"]", escaped(&value, &['"', '“', '”']))?;
        }
    }

    let mut line = String::new();
    writeln!(f)?;
    for word in movetext(record).chain([result]) {
        if line.len() + word.len() > LINE_WIDTH {
            writeln!(f, "{}", line.trim_end())?;
            line.clear();
        }
        line = line + &word + " ";
    }
    writeln!(f, "{}\n", line.trim_end())
}

/// The moves, each of Black's with its number.
fn movetext(record: &Record) -> impl Iterator<Item = String> {
    let skipped = record.game.start().side().index();
    plies(&record.game).zip(skipped..).map(move |((color, action), ply)| {
        let action = action.square().map_or_else(|| "--".into(), |square| square.to_string());
        match color {
            Color::Black => format!("{}. {action}", ply / 2 + 1),
            Color::White if ply == skipped => format!("1... {action}"),
            Color::White => action,
        }
    })
}

fn result(result: Option<GameResult>) -> String {
    match result {
        None => "*".into(),
        Some(GameResult { score: Some([black, white]), .. }) => format!("{black}-{white}"),
        Some(GameResult { winner: Some(Color::Black), .. }) => "1-0".into(),
        Some(GameResult { winner: Some(Color::White), .. }) => "0-1".into(),
        Some(_) => "1/2-1/2".into(),
    }
}

const fn termination(ending: Ending) -> &'static str {
    match ending {
        Ending::Resigned => "resignation",
        Ending::Time => "time forfeit",
        Ending::Agreed => "agreement",
        Ending::Forfeit => "abandoned",
    }
}

/// Edax's FEN: row 8 first, `p` for Black.
fn fen(position: Position) -> String {
    let row = |row| {
        let discs =
            (0..8).filter_map(|column| Square::at(column, row)).map(|square| position.disc_at(square));
        let cells: String = discs.map(|disc| disc.map_or('1', |color| ['p', 'P'][color.index()])).collect();
        (2..=8).rev().fold(cells, |cells, run| cells.replace(&"1".repeat(run), &run.to_string()))
    };
    let rows: Vec<String> = (0..8).rev().map(row).collect();
    format!("{} {} - - 0 1", rows.join("/"), ['b', 'w'][position.side().index()])
}
