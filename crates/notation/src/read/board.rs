//! Positions on one line: board strings, OBF and Edax's FEN, with the scores or moves that may follow.

use outflank_rules::{Bitboard, Color, Position, PositionError, Square};
use outflank_words::phrase;

use super::{
    labels,
    moves::MoveList,
    parsed::{Fault, offset_in, split_line},
    scores, side,
    tokens::{Dialect, Token, tokenize},
    values::{self, fold},
};
use crate::{ReadError, error::quoted};

/// A game that has its start, or the reason why not; then the text after it.
pub(super) type SetUp<'a> = (Result<MoveList, Fault<'a>>, &'a str);

/// Fewer cells than this are not taken for a board of the wrong size.
const FEWEST_CELLS: usize = 24;
/// After other words it takes more, since a title may be decorated.
const FEWEST_LABELLED_CELLS: usize = 56;
/// The prose under a board is shorter than this, and so too short to hide a diagram.
const NEARBY_LINES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    Empty,
    Disc(Color),
}

pub(super) fn cell(character: char) -> Option<Cell> {
    match fold(character) {
        'X' | 'x' | 'B' | 'b' | '*' | '@' | '●' | '⚫' => Some(Cell::Disc(Color::Black)),
        'O' | 'o' | 'W' | 'w' | '○' | '◯' | '⚪' => Some(Cell::Disc(Color::White)),
        '-' | '.' | '_' | '·' | '・' | '□' | '🟩' => Some(Cell::Empty),
        _ => None,
    }
}

/// The discs that 64 characters show, with Black to move.
pub(super) fn discs(cells: &[char]) -> Result<Position, ReadError> {
    if cells.contains(&'0') {
        return Err(ReadError::ambiguous(phrase!("read-digit-zero")));
    }
    if cells.contains(&'*') && cells.iter().any(|c| matches!(c, 'X' | 'x' | '●')) {
        return Err(ReadError::ambiguous(phrase!("read-star-beside-x")));
    }
    if let Some(&unknown) = cells.iter().find(|&&character| cell(character).is_none()) {
        return Err(PositionError::Cell(unknown).into());
    }
    if cells.len() != 64 {
        return Err(PositionError::CellCount(cells.len()).into());
    }
    let of = |color| {
        Square::all().filter(|square| cell(cells[square.index()]) == Some(Cell::Disc(color))).collect()
    };
    Ok(Position::new(of(Color::Black), of(Color::White), Color::Black)?)
}

/// Gives the turn to the stated side. If none is stated, the discs must leave no doubt.
pub(super) fn with_turn(discs: Position, stated: Option<Color>) -> Result<Position, ReadError> {
    let both_can_move = Color::ALL.iter().all(|&color| !discs.with_side(color).legal_moves().is_empty());
    match stated {
        Some(side) => Ok(discs.with_side(side)),
        None if discs == Position::START || !both_can_move => Ok(discs.after_forced_pass()),
        None => Err(no_side()),
    }
}

/// A board on one line needs its side in any case: without one, its last cell may be the side of a short board.
fn with_stated_turn(discs: Position, stated: Option<Color>) -> Result<Position, ReadError> {
    stated
        .map(|side| discs.with_side(side))
        .or((discs == Position::START).then_some(discs))
        .ok_or_else(no_side)
}

fn no_side() -> ReadError {
    ReadError::ambiguous(phrase!("read-no-side"))
}

/// The side that the prose under a board names, and the text to go on with: the phrase's moves, if it has any.
pub(super) fn side_below(text: &str) -> Option<(Color, &str)> {
    let phrase = |line: &str| {
        let names_player =
            labels::fields(line).first().is_some_and(|(key, name)| values::is_known(key) && name.len() > 2);
        side::stated(line).filter(|_| !names_player)
    };
    let line = split_line(text.trim_start()).0;
    let alone = values::color(line.trim().trim_matches([';', '(', ')', ']']));
    if let Some(side) = alone.or_else(|| phrase(line)) {
        return Some((side, &text[offset_in(text, from_first_square(line))..]));
    }
    // Further down it must close the board's own paragraph, or it could head the next board.
    let paragraph: Vec<&str> =
        text.split('\n').take_while(|line| !line.trim().is_empty()).take(NEARBY_LINES).collect();
    let is_prose = paragraph.len() < NEARBY_LINES && !paragraph.iter().any(|line| begins(line));
    Some((paragraph.into_iter().find_map(phrase).filter(|_| is_prose)?, text))
}

fn from_first_square(text: &str) -> &str {
    let first = tokenize(text, Dialect::Typed).find(Token::is_square);
    &text[first.map_or(text.len(), |token| offset_in(text, token.text))..]
}

pub(super) fn begins(text: &str) -> bool {
    let line = split_line(text).0;
    is_fen(line) || cell_words(line).is_some() || label_length(line).is_some()
}

/// The length of the words before a board string, as in `Problem 40: --XO…`.
pub(super) fn label_length(line: &str) -> Option<usize> {
    let words = split_off_comment(line).split(|c: char| c.is_whitespace() || ":=,;\"'".contains(c));
    let board = words.skip(1).find(|word| word.len() >= FEWEST_LABELLED_CELLS && cell_words(word).is_some());
    let from_ggs = || line.find("[8 ").filter(|&start| start > 0 && cell_words(&line[start..]).is_some());
    board.map(|board| offset_in(line, board)).or_else(from_ggs)
}

/// Reads the position that `text` begins with, if it does. `above` is the side that the prose before it names.
pub(super) fn parse(text: &str, above: Option<Color>) -> Option<SetUp<'_>> {
    let (line, mut rest) = split_line(text);
    if is_fen(line) {
        return Some((
            position(line).map(Some).map(MoveList::new).map_err(|cause| Fault::new(line, cause)),
            rest,
        ));
    }
    let (cells, mut side, tail) = split_board(line)?;
    side = side.or(above);
    if side.is_none()
        && tail.trim().is_empty()
        && let Some((below, after)) = side_below(rest)
    {
        (side, rest) = (Some(below), after);
    }
    let start = discs(&cells)
        .and_then(|discs| with_stated_turn(discs, side))
        .map_err(|cause| Fault::new(line, cause));
    Some((start.and_then(|start| with_tail(start, tail)), rest))
}

/// A board string or FEN that is the value of some other format's field.
pub(super) fn position(text: &str) -> Result<Position, ReadError> {
    position_with(text, None)
}

/// The same where another field may name the side.
pub(super) fn position_with(text: &str, stated: Option<Color>) -> Result<Position, ReadError> {
    if is_fen(text) {
        return fen(text);
    }
    let (cells, side, _) = split_board(text)
        .ok_or_else(|| ReadError::malformed(phrase!("read-not-a-board", text = quoted(text))))?;
    with_stated_turn(discs(&cells)?, side.or(stated))
}

/// The words at the start of a line that are made of cells, if there are enough for a board.
fn cell_words(line: &str) -> Option<Vec<&str>> {
    let is_cells = |word: &&str| {
        let strangers = word.chars().filter(|&c| cell(c).is_none() && c != '0').count();
        strangers <= word.chars().count() / 8
    };
    let board = line.split([';', '%']).next()?;
    let words = board
        .split(|c: char| c.is_whitespace() || matches!(c, '/' | ',' | '"' | '[' | ']'))
        .filter(|word| !word.is_empty());
    // GGS puts the size first: `BO[8 --------`.
    let words: Vec<&str> =
        words.skip_while(|word| matches!(*word, "BO" | "8")).take_while(is_cells).collect();
    let cells = || words.iter().flat_map(|word| word.chars());
    let first = cells().next().filter(|_| cells().count() >= FEWEST_CELLS)?;
    // A rule under a title is one symbol over and over; a wipe-out is one letter, or has a side after it.
    let is_varied = cells().any(|c| cell(c).is_some() && c != first);
    let is_wipe_out = first.is_alphabetic() || (cells().count() == 65 && words.len() == 2);
    let has_disc = cells().any(|c| matches!(cell(c), Some(Cell::Disc(_))));
    (has_disc && (is_varied || is_wipe_out)).then_some(words)
}

/// A line's cells, the side after them, and what follows that.
fn split_board(line: &str) -> Option<(Vec<char>, Option<Color>, &str)> {
    let words = cell_words(line)?;
    let last = *words.last()?;
    let mut tail = &line[offset_in(line, last) + last.len()..];
    let mut cells: Vec<char> = words.iter().flat_map(|word| word.chars()).collect();
    if let Some(side) = side::stated(split_off_comment(&line[offset_in(line, last)..])) {
        cells.truncate(cells.len() - usize::from(last.chars().count() == 1 && cells.len() != 64));
        return Some((cells, Some(side), from_first_square(tail)));
    }
    let stands_alone = last.chars().count() == 1 && words[0].chars().count() > 1;
    let side;
    if stands_alone || cells.len() == 65 {
        side = cells.last().and_then(|&letter| match cell(letter) {
            Some(Cell::Disc(color)) => Some(color),
            _ => None,
        });
        cells.truncate(cells.len() - usize::from(side.is_some() || (stands_alone && cells.len() == 65)));
    } else {
        let after = tail.trim_start_matches([' ', '\t', ',', ';', '"']);
        let word = after.split([' ', '\t', ',', ';', '"']).next()?;
        side = values::color(word);
        tail = if side.is_some() { &after[word.len()..] } else { tail };
    }
    Some((cells, side, tail))
}

fn split_off_comment(text: &str) -> &str {
    text.split_once('%').map_or(text, |(before, _)| before)
}

/// After the side come OBF's scores, or the moves of a game from this position.
fn with_tail(start: Position, tail: &str) -> Result<MoveList, Fault<'_>> {
    let mut list = MoveList::new(Some(start));
    let tail = split_off_comment(tail);
    if scores::begin(tail) {
        scores::read(&mut list.replay.record, tail)?;
        list.is_closed = true;
    } else {
        list.play_text(tail)?;
    }
    Ok(list)
}

fn is_fen(line: &str) -> bool {
    let rows = line.split_whitespace().next().unwrap_or_default();
    rows.chars().all(|c| matches!(c, '1'..='8' | 'p' | 'P' | '/')) && rows.matches('/').count() == 7
}

/// Row 8 comes first; `p` is Black.
fn fen(text: &str) -> Result<Position, ReadError> {
    let mut fields = text.split_whitespace();
    let mut discs = [Bitboard::EMPTY; 2];
    for (row, cells) in (0..8).rev().zip(fields.next().unwrap_or_default().split('/')) {
        let mut column = 0_u8;
        for cell in cells.bytes() {
            if let (b'p' | b'P', Some(square)) = (cell, Square::at(column, row)) {
                discs[usize::from(cell == b'P')] |= square.bitboard();
            }
            column = column.saturating_add(if cell.is_ascii_digit() { cell - b'0' } else { 1 });
        }
        if column != 8 {
            return Err(ReadError::malformed(phrase!("read-fen-row", row = row + 1)));
        }
    }
    with_stated_turn(Position::new(discs[0], discs[1], Color::Black)?, fields.next().and_then(values::color))
}
