//! Walks through a text, telling each record's format from the way it begins.

use std::io::Read;

use super::{
    MAX_RECORD_BYTES, Parsed, board, diagram, json, link, pgn, split_line,
    table::Tables,
    tagged,
    transcript::{Line, Transcripts},
    values,
    window::Window,
};
use crate::{Cause, Location, Notice, ReadError, Record, error::excerpt};

/// What parts a label from the board after it.
const LABEL_ENDS: [char; 8] = [' ', '\t', ':', '=', ',', ';', '"', '\''];

pub(super) struct Records<R> {
    window: Window<R>,
    formats: Formats,
    /// The next item, read early so that text after the last record can be reported with it.
    ahead: Option<Result<Record, ReadError>>,
    heading: Heading,
    has_begun: bool,
    has_ended: bool,
    last_had_title: bool,
}

/// The prose since the last record.
#[derive(Default)]
struct Heading {
    /// The first line that is not a known `Key: value`, and its number.
    title: Option<(u64, String)>,
    /// What the `Key: value` lines said.
    facts: Record,
    last_line: String,
    bytes: usize,
}

/// The parsers that keep something from one record to the next.
#[derive(Default)]
struct Formats {
    transcripts: Transcripts,
    tables: Tables,
}

enum Step<'a> {
    Record(Box<Parsed<'a>>),
    Prose { line: &'a str, rest: &'a str },
    Skip { rest: &'a str },
}

impl<'a> From<Parsed<'a>> for Step<'a> {
    fn from(parsed: Parsed<'a>) -> Step<'a> {
        Step::Record(Box::new(parsed))
    }
}

impl<R: Read> Records<R> {
    pub(super) fn new(window: Window<R>) -> Records<R> {
        Records {
            window,
            formats: Formats::default(),
            ahead: None,
            heading: Heading::default(),
            has_begun: false,
            has_ended: false,
            last_had_title: false,
        }
    }

    pub(super) fn next(&mut self) -> Option<Result<Record, ReadError>> {
        if !self.has_begun {
            self.ahead = self.read().or_else(|| Some(Err(self.nothing_found())));
            self.has_begun = true;
        }
        let mut item = self.ahead.take()?;
        self.ahead = self.read();
        if let (Ok(record), None) = (&mut item, &self.ahead) {
            record.notices.extend(self.heading.skipped());
        }
        Some(item)
    }

    fn nothing_found(&mut self) -> ReadError {
        match self.heading.title.take() {
            _ if self.formats.tables.is_open() => {
                Cause::malformed("the table has a header but no rows").into()
            }
            Some((line, title)) => Cause::NothingFound(excerpt(&title)).at(Location::Line(line)),
            None if self.heading.last_line.is_empty() => Cause::Empty.into(),
            None => Cause::NothingFound(excerpt(&self.heading.last_line)).into(),
        }
    }

    fn read(&mut self) -> Option<Result<Record, ReadError>> {
        while !self.has_ended {
            self.window.fill();
            let (text, line) = (self.window.text(), self.window.line());
            if text.is_empty() {
                self.has_ended = true;
                return self.window.take_failure().map(|cause| Err(cause.into()));
            }
            let (item, rest) = match self.formats.step(text, &self.heading.last_line) {
                Step::Record(parsed) => {
                    let located = parsed.record.map_err(|fault| ReadError {
                        move_number: fault.move_number,
                        ..fault.cause.at(Location::Line(self.window.line_of(fault.at)))
                    });
                    (Some(located), parsed.rest)
                }
                Step::Prose { line: prose, rest } => {
                    self.heading.add(line, prose);
                    (None, rest)
                }
                Step::Skip { rest } => (None, rest),
            };
            let length = text.len() - rest.len();
            self.heading.bytes = if item.is_some() { length } else { self.heading.bytes + length };
            if self.heading.bytes > MAX_RECORD_BYTES {
                self.has_ended = true;
                return Some(Err(Cause::TooLong.at(Location::Line(line))));
            }
            self.window.advance(length);
            if let Some(item) = item {
                let heading = std::mem::take(&mut self.heading);
                return Some(item.map(|record| self.under_heading(record, heading, line)));
            }
        }
        None
    }

    fn under_heading(&mut self, mut record: Record, heading: Heading, line: u64) -> Record {
        record.location = Some(Location::Line(line));
        // Where games have no titles, a line between two of them is more likely a game gone wrong.
        if self.has_begun && !self.last_had_title {
            record.notices.extend(heading.skipped());
        }
        self.last_had_title = heading.title.is_some();
        let Heading { title, facts, .. } = heading;
        for (player, stated) in record.players.iter_mut().zip(facts.players) {
            player.name = player.name.take().or(stated.name);
            player.rating = player.rating.or(stated.rating);
        }
        let title =
            title.filter(|_| !self.formats.tables.is_open()).and_then(|(_, title)| values::name(&title));
        record.event = facts.event.or(record.event).or(title);
        record.site = record.site.or(facts.site);
        record.date = record.date.or(facts.date);
        record.result = record.result.or(facts.result);
        record
    }
}

impl Heading {
    fn add(&mut self, number: u64, line: &str) {
        line.trim().clone_into(&mut self.last_line);
        let fact = line.split_once([':', '：']);
        let is_fact =
            fact.is_some_and(|(key, value)| values::describe(&mut self.facts, &values::key(key), value));
        let is_title = !is_fact && line.contains(char::is_alphanumeric) && board::stated_side(line).is_none();
        if is_title && self.title.is_none() {
            self.title = Some((number, line.to_owned()));
        }
    }

    fn skipped(&self) -> Option<Notice> {
        self.title.as_ref().map(|(line, title)| Notice::Skipped { line: *line, text: excerpt(title) })
    }
}

impl Formats {
    /// Takes one record or one line from `text`. `above` is the line of prose before it, if there is one.
    fn step<'a>(&mut self, text: &'a str, above: &str) -> Step<'a> {
        let blank = blank_length(text);
        if blank > 0 {
            return Step::Skip { rest: &text[blank..] };
        }
        let trimmed = trim_indent(text);
        // These can share one endless line, so they come before anything that looks for the line's end.
        if let Some(record) = tagged::start(trimmed) {
            return tagged::parse(record).into();
        }
        if let Some(record) = json::start(trimmed) {
            return json::parse(record).into();
        }
        if pgn::begins(trimmed) {
            return pgn::parse(trimmed).into();
        }
        if !is_comment(trimmed)
            && let Some(label) = tagged::label_length(text)
        {
            return Step::Prose { line: &text[..label], rest: &text[label..] };
        }
        let (line, rest) = split_line(text);
        if let Some(row) = self.tables.row(text) {
            return row.map_or_else(|rest| Step::Skip { rest }, Step::from);
        }
        if is_comment(trimmed) {
            // A header may begin with the column "#".
            return Step::Skip { rest: if self.tables.open(text) { text } else { rest } };
        }
        if let Some(parsed) = link::parse(text) {
            return parsed.into();
        }
        let set_up = board::parse(trimmed, above).or_else(|| diagram::parse(text, above));
        if let Some((list, rest)) = set_up {
            return match list {
                Ok(list) => self.transcripts.follow(list, rest).into(),
                Err(fault) => Parsed { record: Err(fault), rest }.into(),
            };
        }
        if self.tables.open(text) {
            return Step::Skip { rest: text };
        }
        if let Some(label) = board::label_length(line) {
            return Step::Prose { line: text[..label].trim_end_matches(LABEL_ENDS), rest: &text[label..] };
        }
        match Line::first_of(text) {
            moves if moves.has_moves => self.transcripts.parse(&moves).into(),
            _ => Step::Prose { line, rest },
        }
    }
}

/// The length of the blank lines that `text` begins with. Seven tabs are not blank: they may be a grid's empty row.
fn blank_length(text: &str) -> usize {
    let mut rest = text;
    loop {
        let (space, after) = rest.split_at(rest.len() - trim_indent(rest).len());
        match after.strip_prefix('\n') {
            Some(next) if !space.contains("\t\t\t\t\t\t\t") => rest = next,
            _ => return text.len() - rest.len(),
        }
    }
}

fn trim_indent(text: &str) -> &str {
    text.trim_start_matches(|character: char| character.is_whitespace() && character != '\n')
}

pub(super) fn is_comment(line: &str) -> bool {
    let is_heading =
        line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
    let is_code_fence = line
        .strip_prefix("```")
        .is_some_and(|rest| rest.trim_start_matches(char::is_alphabetic).starts_with('\n'));
    is_heading || is_code_fence || line.starts_with('%') || line.starts_with("//")
}

/// Whether `text` begins with a record that is not a transcript.
pub(super) fn begins_other_format(text: &str) -> bool {
    tagged::start(text).is_some()
        || json::start(text).is_some()
        || pgn::begins(text)
        || link::begins(text)
        || board::begins(text)
        || diagram::begins(text)
}
