//! GGF within what NBoard reads: only its tags, no space between them, and every pass written.

use std::{fmt, time::Duration};

use outflank_rules::{Color, Move};

use super::values::{initial, one_line, plies, prescribed, upper_case};
use crate::{Clock, Ending, Record};

pub(super) fn write(f: &mut fmt::Formatter<'_>, record: &Record) -> fmt::Result {
    let [black, white] = &record.players;
    write!(f, "(;GM[Othello]PC[{}]", text(record.site.as_deref()))?;
    if record.date.is_some() {
        write!(f, "DT[{}]", text(record.date.as_deref()))?;
    }
    write!(f, "PB[{}]PW[{}]", text(black.name.as_deref()), text(white.name.as_deref()))?;
    for color in Color::ALL {
        if let Some(rating) = record.players[color.index()].rating {
            write!(f, "R{}[{rating}]", initial(color))?;
        }
    }
    write!(f, "RE[{}]", result(record))?;
    if black.clock == white.clock {
        write!(f, "TI[{}]", clock(black.clock))?;
    } else {
        write!(f, "TB[{}]TW[{}]", clock(black.clock), clock(white.clock))?;
    }
    if let Some(mark) = prescribed(record) {
        write!(f, "CO[{mark}]")?;
    }
    write!(f, "TY[8]BO[8 {}]", record.game.start().to_string().replace('X', "*"))?;
    let mut times = record.times.iter();
    for (color, action) in plies(&record.game) {
        write!(f, "{}[{}", initial(color), upper_case(action))?;
        if action != Move::Pass
            && let Some(Some(time)) = times.next()
        {
            write!(f, "//{}", time.as_millis() as f64 / 1000.0)?;
        }
        f.write_str("]")?;
    }
    // NBoard alternates strictly, so without this it would ask the wrong side to move.
    let due = record.game.turns().last().filter(|turn| turn.forces_pass()).map(|turn| !turn.color);
    if let Some(color) = due {
        write!(f, "{}[PA]", initial(color))?;
    }
    writeln!(f, ";)")
}

/// GGF has no escapes, so what would end a value or a game is replaced by something that looks like it.
fn text(value: Option<&str>) -> String {
    let line: String = one_line(value.unwrap_or_default()).collect();
    line.replace('[', "(").replace(']', ")").replace(";)", "; )").replace("(;", "( ;")
}

/// A win without a score counts as the widest one, as on GGS.
fn result(record: &Record) -> String {
    let Some(result) = record.final_result() else { return "?".into() };
    let widest = result.winner.map_or(0, |winner| if winner == Color::Black { 64 } else { -64 });
    let suffix = match record.ending {
        Some(Ending::Time) => ":t",
        Some(Ending::Resigned | Ending::Forfeit) => ":r",
        _ if result.score.is_none() && result.winner.is_some() => ":r",
        // NBoard refuses `:s`, the mark of an agreed score.
        _ => "",
    };
    format!("{:+}.000{suffix}", result.black_margin().unwrap_or(widest))
}

fn clock(clock: Option<Clock>) -> String {
    let part = |time: Duration| match time.as_secs() {
        0 => String::new(),
        seconds @ ..3600 => format!("{:02}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    };
    let Clock { main, increment, grace } = clock.unwrap_or_default();
    let main = if main.as_secs() == 0 { "0".into() } else { part(main) };
    format!("{main}/{}/{}", part(increment), part(grace)).trim_end_matches('/').to_owned()
}
