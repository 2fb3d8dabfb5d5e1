//! Pictures of boards. They use attributes only, so they look the same inside any page or editor.

use std::fmt::{self, Formatter};

use outflank_rules::{Color, Position, Square};
use outflank_words::{Language, Phrase, phrase};

use super::values::one_line;
use crate::Record;

/// What a picture shows of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    /// Every disc in the colour it was played in, with its move number.
    Game,
    /// The position reached, with the last move marked.
    Position,
}

const CELL: usize = 48;
const MARGIN: usize = 28;
const BOARD: usize = 8 * CELL;
const WIDTH: usize = BOARD + 2 * MARGIN;
const HEIGHT: usize = WIDTH + 56;
const BOARDS_ACROSS: usize = 3;

/// How much text fits beside a player's disc and on the bottom line, in narrow characters.
const NAME_WIDTH: usize = 20;
const CAPTION_WIDTH: usize = 60;

const FRAME: &str = "#1d2622";
const FELT: &str = "#23805a";
const LINES: &str = "#124a33";
const QUIET_TEXT: &str = "#b4c2ba";
const GOLD: &str = "#e3b341";
const DISCS: [&str; 2] = ["#121416", "#f6f4ee"];

/// [`svg_in`] in English.
pub fn svg(records: &[Record], picture: Picture) -> String {
    svg_in(records, picture, Language::ENGLISH)
}

/// One SVG document with a board for each record, in rows.
pub fn svg_in(records: &[Record], picture: Picture, language: Language) -> String {
    let width = WIDTH * records.len().clamp(1, BOARDS_ACROSS);
    let height = HEIGHT * records.len().div_ceil(BOARDS_ACROSS).max(1);
    let title = match records {
        [record] => phrase!(
            "picture-title",
            black = name(record, Color::Black),
            white = name(record, Color::White),
            status = status(record)
        ),
        _ => phrase!("picture-sheet", count = records.len()),
    };
    let document = fmt::from_fn(|f| {
        write!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}""#
        )?;
        writeln!(f, r#" role="img" font-family="system-ui, sans-serif" text-anchor="middle">"#)?;
        writeln!(f, "<title>{}</title>", markup(&language.say(&title)))?;
        writeln!(f, r#"<rect width="{width}" height="{height}" rx="10" fill="{FRAME}"/>"#)?;
        for (index, record) in records.iter().enumerate() {
            let (x, y) = (index % BOARDS_ACROSS * WIDTH + MARGIN, index / BOARDS_ACROSS * HEIGHT + MARGIN);
            writeln!(f, r#"<g transform="translate({x} {y})">"#)?;
            empty_board(f)?;
            match picture {
                Picture::Game => numbered_discs(f, record)?,
                Picture::Position => final_discs(f, record)?,
            }
            caption(f, record, language)?;
            writeln!(f, "</g>")?;
        }
        writeln!(f, "</svg>")
    });
    document.to_string()
}

/// A board alone, as an SVG element for a page that describes it. A `framed` square is marked `data-last`.
#[doc(hidden)]
pub fn board_svg(position: Position, framed: Option<Square>) -> String {
    let element = fmt::from_fn(|f| {
        write!(f, r#"<svg viewBox="0 0 {WIDTH} {WIDTH}" aria-hidden="true" text-anchor="middle">"#)?;
        write!(f, r#"<rect width="{WIDTH}" height="{WIDTH}" rx="10" fill="{FRAME}"/>"#)?;
        write!(f, r#"<g transform="translate({MARGIN} {MARGIN})">"#)?;
        empty_board(f)?;
        discs(f, position)?;
        if let Some((x, y)) = framed.map(center) {
            write!(f, r#"<rect data-last="" x="{}" y="{}""#, x - CELL / 2, y - CELL / 2)?;
            write!(f, r#" width="{CELL}" height="{CELL}" fill="none" stroke="{GOLD}" stroke-width="3"/>"#)?;
        }
        write!(f, "</g></svg>")
    });
    element.to_string()
}

fn empty_board(f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, r#"<rect width="{BOARD}" height="{BOARD}" fill="{FELT}"/><path stroke="{LINES}" d=""#)?;
    for line in (0..=8).map(|index| index * CELL) {
        write!(f, "M{line} 0V{BOARD}M0 {line}H{BOARD}")?;
    }
    writeln!(f, r#""/>"#)?;
    for (x, y) in [(2, 2), (6, 2), (2, 6), (6, 6)] {
        write!(f, r#"<circle cx="{}" cy="{}" r="3.5" fill="{LINES}"/>"#, x * CELL, y * CELL)?;
    }
    write!(f, "\n<g fill=\"{QUIET_TEXT}\" font-size=\"13\">")?;
    for (index, letter) in ('a'..='h').enumerate() {
        let middle = index * CELL + CELL / 2;
        write!(
            f,
            r#"<text x="{middle}" y="-9">{letter}</text><text x="-14" y="{}">{}</text>"#,
            middle + 5,
            index + 1
        )?;
    }
    writeln!(f, "</g>")
}

fn numbered_discs(f: &mut Formatter<'_>, record: &Record) -> fmt::Result {
    discs(f, record.game.start())?;
    for (turn, number) in record.game.turns().iter().zip(1..) {
        let (x, y) = center(turn.square);
        disc(f, (x, y), 20, turn.color)?;
        let ink = DISCS[(!turn.color).index()];
        writeln!(
            f,
            r#"<text x="{x}" y="{}" font-size="18" font-weight="600" fill="{ink}">{number}</text>"#,
            y + 6
        )?;
    }
    Ok(())
}

fn final_discs(f: &mut Formatter<'_>, record: &Record) -> fmt::Result {
    discs(f, record.game.position())?;
    let Some((x, y)) = record.game.squares().last().map(center) else { return Ok(()) };
    writeln!(f, r#"<circle cx="{x}" cy="{y}" r="5" fill="{GOLD}" stroke="{FRAME}"/>"#)
}

fn discs(f: &mut Formatter<'_>, position: Position) -> fmt::Result {
    for color in Color::ALL {
        position.discs(color).iter().try_for_each(|square| disc(f, center(square), 20, color))?;
    }
    Ok(())
}

fn disc(f: &mut Formatter<'_>, (x, y): (usize, usize), radius: usize, color: Color) -> fmt::Result {
    writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{}"/>"#, DISCS[color.index()])
}

fn center(square: Square) -> (usize, usize) {
    let middle = |index: u8| usize::from(index) * CELL + CELL / 2;
    (middle(square.column()), middle(square.row()))
}

/// Each player beside a disc that shows their count, and under them the state of the game.
fn caption(f: &mut Formatter<'_>, record: &Record, language: Language) -> fmt::Result {
    let y = BOARD + 28;
    for (color, x, name_x, anchor) in
        [(Color::Black, 15, 38, "start"), (Color::White, BOARD - 15, BOARD - 38, "end")]
    {
        let (fill, ink) = (DISCS[color.index()], DISCS[(!color).index()]);
        let count = record.game.position().discs(color).count();
        write!(f, r#"<circle cx="{x}" cy="{y}" r="14" fill="{fill}" stroke="{QUIET_TEXT}"/>"#)?;
        write!(
            f,
            r#"<text x="{x}" y="{}" font-size="14" font-weight="600" fill="{ink}">{count}</text>"#,
            y + 5
        )?;
        let name = markup(&shortened(&language.say(&name(record, color)), NAME_WIDTH));
        writeln!(
            f,
            r#"<text x="{name_x}" y="{}" font-size="14" text-anchor="{anchor}" fill="{}">{name}</text>"#,
            y + 5,
            DISCS[1]
        )?;
    }
    let status = language.say(&status(record));
    let parts = [Some(status.as_str()), record.event.as_deref(), record.date.as_deref()];
    let line =
        markup(&shortened(&parts.into_iter().flatten().collect::<Vec<_>>().join(" · "), CAPTION_WIDTH));
    writeln!(f, r#"<text x="{}" y="{}" font-size="12" fill="{QUIET_TEXT}">{line}</text>"#, BOARD / 2, y + 38)
}

fn name(record: &Record, color: Color) -> Phrase {
    record.players[color.index()]
        .name
        .as_deref()
        .map_or_else(|| phrase!("picture-unnamed", color = color), Phrase::verbatim)
}

fn status(record: &Record) -> Phrase {
    record
        .result_phrase()
        .unwrap_or_else(|| phrase!("picture-to-move", color = record.game.position().side()))
}

/// Cuts text to a width, by a rough guess at each character's own, since the font is not known.
fn shortened(text: &str, width: usize) -> String {
    let mut used = 0;
    let overflows = |character: char| {
        used += match character {
            'M' | 'W' | 'm' | 'w' | '@' | '\u{2e80}'.. => 4,
            capital if capital.is_uppercase() => 3,
            _ => 2,
        };
        used > 2 * width
    };
    text.find(overflows).map_or_else(|| text.to_owned(), |end| format!("{}…", text[..end].trim_end()))
}

fn markup(text: &str) -> String {
    one_line(text).collect::<String>().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
