//! Walks through a text, telling each record's format from the way it begins.

use std::{collections::VecDeque, io::Read, mem};

use outflank_rules::Color;
use outflank_words::phrase;

use super::{
    between::{self, Gap, Heading, Layout},
    board, diagram, ggf, json, link,
    parsed::{Parsed, offset_in, split_line},
    pgn, sgf,
    table::Tables,
    tagged::{self, Tagged},
    tokens::is_comment,
    transcript::{Line, Transcripts},
    window::Window,
};
use crate::{Cause, Location, MAX_RECORD_BYTES, Notice, ReadError, Record, error::excerpt};

pub(super) struct Records<R> {
    window: Window<R>,
    formats: Formats,
    /// Items that were read early, since whom the prose under a record belongs to shows only later.
    ahead: VecDeque<Found>,
    /// The prose above the first of them.
    heading: Heading,
    /// The prose after the last of them, and its length.
    gap: Gap,
    gap_bytes: usize,
    has_begun: bool,
    has_ended: bool,
}

struct Found {
    above: Gap,
    item: Result<Record, ReadError>,
    is_table_row: bool,
}

/// The parsers that keep something from one record to the next.
struct Formats {
    transcripts: Transcripts,
    tables: Tables,
}

enum Step<'a> {
    /// With the words before it and after it on its line.
    Record {
        parsed: Box<Parsed<'a>>,
        label: &'a str,
        remark: Option<&'a str>,
    },
    Prose {
        line: &'a str,
        rest: &'a str,
    },
    Label {
        label: &'a str,
        rest: &'a str,
    },
    Blank {
        rest: &'a str,
    },
    Skip {
        rest: &'a str,
    },
}

impl<'a> From<Parsed<'a>> for Step<'a> {
    fn from(parsed: Parsed<'a>) -> Step<'a> {
        Step::Record { parsed: Box::new(parsed), label: "", remark: None }
    }
}

impl<R: Read> Records<R> {
    pub(super) fn new(window: Window<R>) -> Records<R> {
        Records {
            window,
            formats: Formats {
                transcripts: Transcripts::new(begins_other_format),
                tables: Tables::default(),
            },
            ahead: VecDeque::new(),
            heading: Heading::default(),
            gap: Gap::default(),
            gap_bytes: 0,
            has_begun: false,
            has_ended: false,
        }
    }

    pub(super) fn next(&mut self) -> Option<Result<Record, ReadError>> {
        while self.ahead.len() < 3
            && let Some(item) = self.read()
        {
            let above = mem::take(&mut self.gap);
            self.ahead.push_back(Found { above, item, is_table_row: self.formats.tables.is_open() });
        }
        let is_first = !mem::replace(&mut self.has_begun, true);
        let Some(Found { above, mut item, is_table_row }) = self.ahead.pop_front() else {
            return is_first.then(|| Err(self.nothing_found()));
        };
        let heading = if is_first { above.into_heading() } else { mem::take(&mut self.heading) };
        let under_next: Layout = self.ahead.get(1).map_or(&self.gap, |found| &found.above).layout();
        let shares = match self.ahead.front_mut() {
            Some(next) => mem::take(&mut next.above).share(
                item.as_ref().ok().map(|record| &record.game),
                &heading.layout(),
                &under_next,
            ),
            None => mem::take(&mut self.gap).into_footer(),
        };
        if let Ok(record) = &mut item {
            heading.describe(record, !is_table_row);
            let unused = between::describe(record, &shares.above);
            let stray = shares.below.stray_label().filter(|_| !heading.has_label());
            record.notices.extend(unused.or(shares.neither.first().map(between::Line::skipped)).or(stray));
        }
        self.heading = shares.below;
        Some(item)
    }

    fn nothing_found(&mut self) -> ReadError {
        match self.gap.first_line() {
            _ if self.formats.tables.is_open() => ReadError::malformed(phrase!("read-no-rows")),
            Some((line, text)) => ReadError::from(Cause::NothingFound(text)).at(Location::Line(line)),
            None => Cause::Empty.into(),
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
            let side = self.gap.side(!self.has_begun && self.ahead.is_empty());
            let mut item = None;
            let rest = match self.formats.step(text, side) {
                Step::Record { parsed, label, remark } => {
                    if !label.is_empty() {
                        self.gap.add_label(line, label);
                    }
                    let located = parsed
                        .record
                        .map_err(|fault| fault.error.at(Location::Line(self.window.line_of(fault.at))));
                    item = Some(located.map(|mut record| {
                        record.location = Some(Location::Line(line));
                        let skipped =
                            |text| Notice::Skipped { line: self.window.line_of(text), text: excerpt(text) };
                        record.notices.extend(remark.map(skipped));
                        record
                    }));
                    parsed.rest
                }
                Step::Prose { line: prose, rest } => {
                    self.gap.add(line, prose);
                    rest
                }
                Step::Label { label, rest } => {
                    self.gap.add_label(line, label);
                    rest
                }
                Step::Blank { rest } => {
                    // The end of the line that a record stopped in is no blank line.
                    let breaks = text[..text.len() - rest.len()].matches('\n').count();
                    if breaks > 1 || self.window.is_at_line_start() {
                        self.gap.end_paragraph();
                    }
                    rest
                }
                Step::Skip { rest } => rest,
            };
            let length = text.len() - rest.len();
            self.gap_bytes = if item.is_some() { length } else { self.gap_bytes + length };
            if self.gap_bytes > MAX_RECORD_BYTES {
                self.has_ended = true;
                return Some(Err(ReadError::from(Cause::TooLong).at(Location::Line(line))));
            }
            self.window.advance(length);
            if item.is_some() {
                self.gap_bytes = 0;
                return item;
            }
        }
        None
    }
}

impl Formats {
    /// Takes one record or one line from `text`. `side` is the side that the prose before it names.
    fn step<'a>(&mut self, text: &'a str, side: Option<Color>) -> Step<'a> {
        let blank = blank_length(text);
        if blank > 0 {
            return Step::Blank { rest: &text[blank..] };
        }
        let trimmed = trim_indent(text);
        // These can share one endless line, so they come before anything that looks for the line's end.
        if let Some(start) = tagged::start(trimmed) {
            let (scanned, rest) = tagged::scan(start);
            let record = scanned.and_then(|scanned| match scanned {
                Tagged::Ggf(properties) => ggf::record(tagged::main_line(&properties)),
                Tagged::Sgf(properties) => sgf::record(&properties, start),
            });
            return Parsed { record, rest }.into();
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
            return Step::Label { label: &text[..label], rest: &text[label..] };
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
        let set_up = board::parse(trimmed, side).or_else(|| diagram::parse(text, side));
        if let Some((list, rest)) = set_up {
            return match list {
                Ok(list) => self.transcripts.follow(list, rest).0.into(),
                Err(fault) => Parsed { record: Err(fault), rest }.into(),
            };
        }
        if self.tables.open(text) {
            return Step::Skip { rest: text };
        }
        if let Some(label) = board::label_length(line) {
            return Step::Label { label: &text[..label], rest: &text[label..] };
        }
        match Line::first_of(text) {
            moves if moves.has_moves => {
                let (mut parsed, remark) = self.transcripts.parse(&moves);
                if let Ok(record) = &mut parsed.record {
                    pgn::annotate_untagged(record, &text[moves.label.len()..offset_in(text, parsed.rest)]);
                }
                Step::Record { parsed: Box::new(parsed), label: moves.label, remark }
            }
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

/// Whether `text` begins with a record that is not a transcript.
fn begins_other_format(text: &str) -> bool {
    tagged::start(text).is_some()
        || json::start(text).is_some()
        || pgn::begins(text)
        || link::begins(text)
        || board::begins(text)
        || diagram::begins(text)
}
