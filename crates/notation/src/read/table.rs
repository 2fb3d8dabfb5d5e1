//! CSV and TSV tables that have a column of moves, with or without a header.

use csv_core::{ReadFieldResult, ReaderBuilder};
use outflank_rules::Position;
use outflank_words::{Phrase, phrase};

use super::{
    board,
    labels::{MOVES_KEYS, START_KEYS},
    moves::MoveList,
    parsed::{Fault, Parsed, split_line},
    tokens::{Dialect, Kind, Token, is_comment, tokenize},
    values,
};
use crate::{ReadError, Record, error::quoted};

const DELIMITERS: [u8; 4] = *b"\t,;|";

/// How many rows may show which column has the moves, since the first can be empty or faulty.
const SAMPLE_ROWS: usize = 4;

/// An error names no more columns than this, however many could hold the moves.
const MOST_NAMED_COLUMNS: usize = 10;

/// A quote that is still open after this many lines was never meant to span them.
const MAX_ROW_LINES: usize = 100;

/// Finds a table and then reads its rows.
#[derive(Default)]
pub(super) struct Tables {
    /// One parser for each of [`DELIMITERS`], built on first use.
    parsers: [Option<Box<csv_core::Reader>>; 4],
    layout: Option<Layout>,
}

struct Layout {
    delimiter: usize,
    /// The header's keys; empty if there is none.
    keys: Vec<String>,
    /// The columns that could be the one with the moves. Several make every row ambiguous.
    moves: Vec<usize>,
}

impl Tables {
    pub(super) fn is_open(&self) -> bool {
        self.layout.is_some()
    }

    /// Starts a table if `text` begins with a header, or with a row that has moves beside other things.
    pub(super) fn open(&mut self, text: &str) -> bool {
        let line = split_line(text).0;
        let mut delimiters =
            (0..DELIMITERS.len()).filter(|&index| line.as_bytes().contains(&DELIMITERS[index]));
        let Some(layout) = delimiters.find_map(|delimiter| self.layout_of(text, delimiter)) else {
            return false;
        };
        self.layout = Some(layout);
        true
    }

    fn layout_of(&mut self, text: &str, delimiter: usize) -> Option<Layout> {
        let (first, mut rest) = self.fields(text, delimiter)?;
        // Words beside the moves show a typed line, whose comma is part of a name.
        let is_moves =
            |field: &str| holds_moves(field) && !significant(field).any(|token| token.kind == Kind::Word);
        let columns =
            |row: &[String]| (0..row.len()).filter(|&column| is_moves(&row[column])).collect::<Vec<_>>();
        if let [column] = columns(&first)[..] {
            let is_data = |field: &&String| !field.is_empty() && !begins_with_square(field);
            let others = || first.iter().filter(is_data);
            let is_table = others().count() + 1 == first.iter().filter(|field| !field.is_empty()).count()
                && others().next().is_some()
                && MoveList::new(None).play_text(split_line(text).0).is_err();
            return is_table.then(|| Layout { delimiter, keys: Vec::new(), moves: vec![column] });
        }
        if first.iter().filter(|field| !field.is_empty()).count() < 2
            || first.iter().any(|field| begins_with_square(field))
        {
            return None;
        }
        let keys: Vec<String> = first.iter().map(|field| values::key(field)).collect();
        let is_named =
            |column: &usize| keys.get(*column).is_some_and(|key| MOVES_KEYS.contains(&key.as_str()));
        let named: Vec<usize> = (0..keys.len()).filter(is_named).collect();
        for _ in 0..SAMPLE_ROWS {
            let Some((row, after)) = self.fields(rest, delimiter) else { break };
            let mut moves = columns(&row);
            if moves.iter().any(is_named) {
                moves.retain(is_named);
            }
            // A row that calls its moves so is a heading like the lines above it.
            let is_data = |field: &String| {
                !field.is_empty()
                    && !begins_with_square(field)
                    && !MOVES_KEYS.contains(&values::key(field).as_str())
            };
            let has_other_data = row.iter().any(is_data);
            if !moves.is_empty()
                && (moves.iter().any(is_named) || (row.len() == keys.len() && has_other_data))
            {
                return Some(Layout { delimiter, keys, moves });
            }
            // Without a name to go by, this line is a title unless the very next row fits it.
            if named.is_empty() && row.iter().any(|field| !field.is_empty()) {
                return None;
            }
            rest = after;
        }
        (!named.is_empty()).then_some(Layout { delimiter, keys, moves: named })
    }

    /// The open table's next game, or else the text after a row that holds none. `None` if it is no row.
    pub(super) fn row<'a>(&mut self, text: &'a str) -> Option<Result<Parsed<'a>, &'a str>> {
        let layout = self.layout.take()?;
        let (line, after_line) = split_line(text);
        let row = match self.fields(text, layout.delimiter) {
            Some((fields, _)) if fields.len() == 1 => None,
            Some((fields, rest)) if layout.is_filler(&fields, line) => Some(Err(rest)),
            Some((fields, rest)) => Some(Ok(Parsed {
                record: layout.record(&fields).map_err(|fault| fault.moved_to(line)),
                rest,
            })),
            None => Some(Ok(Parsed {
                record: Err(Fault::malformed(line, phrase!("read-open-quote"))),
                rest: after_line,
            })),
        };
        self.layout = Some(layout);
        row
    }

    /// The first row's fields and the text after it; `None` if a quote is left open.
    fn fields<'a>(&mut self, text: &'a str, delimiter: usize) -> Option<(Vec<String>, &'a str)> {
        let build = || Box::new(ReaderBuilder::new().delimiter(DELIMITERS[delimiter]).build());
        let parser = self.parsers[delimiter].get_or_insert_with(build);
        parser.reset();
        let (mut fields, mut field, mut buffer) = (Vec::new(), Vec::new(), [0; 256]);
        let mut lines = text.split_inclusive('\n').chain([""]).take(MAX_ROW_LINES);
        let (mut input, mut length) = (&[][..], 0);
        loop {
            if input.is_empty() {
                input = lines.next()?.as_bytes();
            }
            let (result, read, written) = parser.read_field(input, &mut buffer);
            (input, length) = (&input[read..], length + read);
            field.extend(&buffer[..written]);
            match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                ReadFieldResult::End => break,
                ReadFieldResult::Field { record_end } => {
                    fields.push(String::from_utf8_lossy(&field).trim().to_owned());
                    field.clear();
                    if record_end {
                        break;
                    }
                }
            }
        }
        let (row, rest) = text.split_at_checked(length)?;
        let swallows_lines = row.trim().contains('\n') && row.matches('"').count() % 2 == 1;
        (!swallows_lines).then_some((fields, rest))
    }
}

impl Layout {
    /// An empty row, a rule, a comment, or the header (again).
    fn is_filler(&self, fields: &[String], line: &str) -> bool {
        let is_comment = is_comment(line) && !fields.iter().skip(1).any(|field| holds_moves(field));
        let is_header = fields.iter().map(|field| values::key(field)).eq(self.keys.iter().cloned());
        let is_rule = fields.iter().all(|field| field.chars().all(|c| matches!(c, '-' | ':' | '=')));
        is_comment || is_header || is_rule
    }

    fn record<'a>(&self, fields: &'a [String]) -> Result<Record, Fault<'a>> {
        let [column] = self.moves[..] else {
            let numbers = Phrase::all_of(self.moves.iter().take(MOST_NAMED_COLUMNS).map(|column| column + 1));
            let reason = phrase!("read-several-columns", numbers = numbers);
            return Err(Fault::new("", ReadError::ambiguous(reason)));
        };
        let width = self.keys.len().max(column + 1);
        if let Some(surplus) = fields.iter().skip(width).find(|field| begins_with_square(field)) {
            return Err(Fault::malformed("", phrase!("read-outside-column", text = quoted(surplus))));
        }
        let Some(moves) = fields.get(column).filter(|moves| !moves.is_empty()) else {
            return Err(Fault::malformed("", phrase!("read-empty-column", number = column + 1)));
        };
        let mut list = if let Some((list, _)) = board::parse(moves, None) {
            list?
        } else {
            let mut list = MoveList::new(self.start(fields)?);
            list.play_text(moves)?;
            if list.replay.moves() == 0 {
                return Err(list.replay.fault(moves, ReadError::not_a_move(moves)));
            }
            list
        };
        for (key, value) in self.keys.iter().zip(fields) {
            let value = match (key.as_str(), value.as_str()) {
                ("winner", "1") => "black",
                ("winner", "-1") => "white",
                ("winner", "0") => "draw",
                (_, other) => other,
            };
            values::describe(&mut list.replay.record, key, value);
        }
        Ok(list.replay.finish())
    }

    /// The set-up position that a row's moves count from. A column of that name may also hold a time.
    fn start<'a>(&self, fields: &'a [String]) -> Result<Option<Position>, Fault<'a>> {
        let mut columns = self.keys.iter().zip(fields);
        let start = columns.find(|(key, field)| START_KEYS.contains(&key.as_str()) && board::begins(field));
        start.map(|(_, field)| board::position(field).map_err(|cause| Fault::new(field, cause))).transpose()
    }
}

fn significant(field: &str) -> impl Iterator<Item = Token<'_>> {
    tokenize(field, Dialect::Typed).filter(|token| !matches!(token.kind, Kind::MoveNumber(_) | Kind::Pass))
}

fn begins_with_square(field: &str) -> bool {
    significant(field).next().is_some_and(|token| token.is_square())
}

/// Whether a field begins with two moves that open a game, which a name or an id hardly does.
fn holds_moves(field: &str) -> bool {
    let mut list = MoveList::new(None);
    list.play(&significant(field).take(2).collect::<Vec<_>>()).is_ok() && list.replay.moves() == 2
}
