//! Boards drawn on eight lines: diagrams of discs, and grids of move numbers.

use outflank_rules::{Bitboard, Color, Square};
use outflank_words::phrase;

use super::{
    board::{self, Cell, SetUp},
    moves::MoveList,
    parsed::{Fault, split_line},
    side,
    values::{self, fold},
};
use crate::error::quoted;

const BARS: [char; 3] = ['|', '│', '┃'];

/// No row is this long, even with a clock and a move list beside it.
const LONGEST_ROW_BYTES: usize = 400;

struct Row<'a> {
    line: &'a str,
    /// The cells, and the row's number at either end if it has one.
    fields: Vec<String>,
}

pub(super) fn begins(text: &str) -> bool {
    rows(text).is_some()
}

/// Reads the diagram or grid that `text` begins with, if it does. `above` is the side that the prose before it names.
pub(super) fn parse(text: &str, above: Option<Color>) -> Option<SetUp<'_>> {
    let (rows, mut rest) = rows(text)?;
    let side = rows.iter().find_map(|row| side::stated(row.line));
    let last_field = rows.last().filter(|row| row.fields.len() == 9).map(|row| row.fields[8].as_str());
    let mut side = side.or(above).or_else(|| last_field.and_then(values::color));
    // A label above belongs to this board, so the one below belongs to the next.
    if side.is_none()
        && let Some((below, after)) = board::side_below(rest)
    {
        (side, rest) = (Some(below), after);
    }
    let list = cells(&rows).and_then(|cells| {
        if cells.iter().any(|(cell, _)| move_number(cell).is_some_and(|number| number > 0)) {
            return grid(&cells);
        }
        let cells: Vec<char> = cells.iter().map(|(cell, _)| symbol(cell)).collect();
        let start = board::discs(&cells).and_then(|discs| board::with_turn(discs, side));
        start.map(Some).map(MoveList::new).map_err(|cause| Fault::new(rows[0].line, cause))
    });
    Some((list, rest))
}

/// Up to eight rows, without the frame and column letters around them, and the text after.
fn rows(mut text: &str) -> Option<(Vec<Row<'_>>, &str)> {
    let mut rows = Vec::new();
    let mut frame_lines = 0;
    while !text.is_empty() && frame_lines < 4 {
        let (line, rest) = split_line(text);
        let row = Row::new(line).filter(|_| rows.len() < 8);
        match row {
            Some(row) => {
                rows.push(row);
                frame_lines = 0;
            }
            None if is_frame(line) || (line.trim().is_empty() && (1..8).contains(&rows.len())) => {
                frame_lines += 1;
            }
            None => break,
        }
        text = rest;
    }
    // One or two such lines are decoration, and rows without a disc are a spreadsheet's padding.
    let has_content = rows.iter().flat_map(|row| &row.fields).any(|field| !is_empty(field));
    (rows.len() > 2 && has_content).then_some((rows, text))
}

fn is_frame(line: &str) -> bool {
    let is_rule = line.chars().all(|c| " \t+-=|:".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c));
    let letters = line.chars().map(fold).filter(|c| c.is_alphanumeric()).take(8);
    let is_board_row = Row::new(line).is_some() && !line.contains('+');
    (is_rule && !line.trim().is_empty() && !is_board_row)
        || letters.map(|c| c.to_ascii_lowercase()).eq('a'..='h')
}

impl<'a> Row<'a> {
    fn new(line: &'a str) -> Option<Row<'a>> {
        // Transcripts are the common case, and nearly all of them have one of these letters early on.
        let is_moves = line.chars().take(16).any(|c| matches!(c.to_ascii_lowercase(), 'a' | 'c'..='h'));
        if line.len() > LONGEST_ROW_BYTES || is_moves && !line.contains("to ") {
            return None;
        }
        let folded: String = line.chars().map(fold).filter(|&c| c != '\u{fe0f}').collect();
        let mut fields = delimited(&folded).unwrap_or_else(|| spaced(&folded));
        // Programs print clocks and counts to the right of the board.
        let cells = fields.iter().take_while(|field| is_cell(field)).count();
        fields.truncate(if cells >= 8 { cells.min(10) } else { fields.len() });
        let is_rule = fields.iter().all(|field| field.chars().count() > 2 && is_empty(field));
        let is_row =
            (6..=10).contains(&fields.len()) && fields.iter().all(|field| is_cell(field)) && !is_rule;
        is_row.then_some(Row { line, fields })
    }
}

/// Fields between bars, tabs or commas, where a blank one is an empty square.
fn delimited(line: &str) -> Option<Vec<String>> {
    let is_delimiter = |c: char| BARS.contains(&c) || matches!(c, '\t' | ',' | ';');
    let mut fields: Vec<&str> =
        line.split(is_delimiter).map(|field| field.trim().trim_matches('"')).collect();
    if line.trim_start().starts_with(BARS) {
        fields.remove(0);
    }
    if line.trim_end().ends_with(BARS) {
        fields.pop();
    }
    (fields.len() >= 8 && fields[..8].iter().all(|field| is_cell(field)))
        .then(|| fields.into_iter().map(str::to_owned).collect())
}

/// Fields between spaces. Cells that are run together take one character each, or two in a grid.
fn spaced(line: &str) -> Vec<String> {
    let mut fields = Vec::new();
    for word in line.split(|c: char| c.is_whitespace() || BARS.contains(&c)).filter(|word| !word.is_empty()) {
        let characters: Vec<char> = word.chars().collect();
        let is_grid =
            characters.len() == 16 && word.contains(|c: char| c.is_ascii_digit() || c == '.' || c == '#');
        let width = match characters.len() {
            16 if is_grid => 2,
            7..=10 if characters.iter().filter(|&&c| board::cell(c).is_some()).count() >= 5 => 1,
            length => length,
        };
        fields.extend(characters.chunks(width).map(String::from_iter));
    }
    fields
}

fn is_cell(field: &str) -> bool {
    is_empty(field) || move_number(field).is_some() || board::cell(symbol(field)).is_some()
}

fn is_empty(field: &str) -> bool {
    field.chars().count() <= 3 && field.chars().all(|c| board::cell(c) == Some(Cell::Empty))
}

fn move_number(field: &str) -> Option<usize> {
    let digits = field.trim_matches(['(', ')', '●', '○']);
    digits.parse().ok().filter(|_| digits.len() <= 2)
}

/// The one character that stands for a field in a board string.
fn symbol(field: &str) -> char {
    match field {
        _ if is_empty(field) => '-',
        "##" | "#" | "XX" | "BB" | "**" => 'X',
        "()" | "OO" | "WW" => 'O',
        _ => field.parse().unwrap_or('?'),
    }
}

/// The 64 cells from a1 on, each with its line.
fn cells<'a, 'r>(rows: &'r [Row<'a>]) -> Result<Vec<(&'r str, &'a str)>, Fault<'a>> {
    if rows.len() != 8 {
        let how = phrase!("read-few-rows", count = rows.len());
        return Err(Fault::malformed(rows[rows.len() - 1].line, how));
    }
    let labels = || rows.iter().map(|row| move_number(&row.fields[0]));
    let is_upside_down = labels().eq((1..=8).rev().map(Some));
    let is_labelled = rows[0].fields.len() > 8 && (is_upside_down || labels().eq((1..=8).map(Some)));
    let mut cells = Vec::with_capacity(64);
    for index in 0..8 {
        let row = &rows[if is_upside_down && is_labelled { 7 - index } else { index }];
        let mut fields: Vec<&str> = row.fields.iter().skip(is_labelled.into()).map(String::as_str).collect();
        let closes_with_label = rows.iter().zip(1..).all(|(other, number)| {
            let label = if is_labelled { move_number(&other.fields[0]) } else { Some(number) };
            other.fields.last().and_then(|field| move_number(field)) == label
        });
        let is_surplus = |field: &&str| field.is_empty() || (index == 7 && values::color(field).is_some());
        if closes_with_label || (fields.len() == 9 && fields.last().is_some_and(is_surplus)) {
            fields.pop();
        }
        // Grids often leave the four starting squares blank.
        if matches!((index, fields.len()), (3 | 4, 6))
            && fields.iter().any(|field| move_number(field).is_some())
        {
            fields.splice(3..3, ["", ""]);
        }
        if fields.len() != 8 {
            return Err(Fault::malformed(
                row.line,
                phrase!("read-row-length", row = index + 1, count = fields.len()),
            ));
        }
        cells.extend(fields.into_iter().map(|field| (field, row.line)));
    }
    Ok(cells)
}

/// Replays a grid in the order of its numbers.
fn grid<'a>(cells: &[(&str, &'a str)]) -> Result<MoveList, Fault<'a>> {
    let mut moves = Vec::new();
    for (square, &(cell, line)) in Square::all().zip(cells) {
        match move_number(cell) {
            Some(0) => {}
            Some(number) => moves.push((number, square, line)),
            None if is_empty(cell) || Bitboard::CENTER.contains(square) => {}
            None => {
                return Err(Fault::malformed(
                    line,
                    phrase!("read-not-a-number", square = square, text = quoted(cell)),
                ));
            }
        }
    }
    moves.sort_unstable();
    let mut list = MoveList::new(None);
    for (due, &(number, square, line)) in (1..).zip(&moves) {
        if number != due {
            let how = if number < due {
                phrase!("read-number-twice", number = number)
            } else {
                phrase!("read-number-missing", number = due)
            };
            return Err(Fault::malformed(line, how));
        }
        list.replay.play(square, line)?;
    }
    Ok(list)
}
