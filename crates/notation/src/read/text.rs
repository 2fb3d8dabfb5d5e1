//! The records of a text, each with its line and with the prose that is about it.

use std::{collections::VecDeque, io::Read, mem};

use outflank_words::phrase;

use super::{
    between::{self, Gap, Layout},
    step::{Formats, Step},
    window::Window,
};
use crate::{Cause, Location, MAX_RECORD_BYTES, Notice, ReadError, Record, error::excerpt};

pub(super) struct Records<R> {
    window: Window<R>,
    formats: Formats,
    /// Items that were read early, since whom the prose under a record belongs to shows only later.
    ahead: VecDeque<Found>,
    /// The prose above the first of them.
    heading: Gap,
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

impl<R: Read> Records<R> {
    pub(super) fn new(window: Window<R>) -> Records<R> {
        Records {
            window,
            formats: Formats::new(),
            ahead: VecDeque::new(),
            heading: Gap::default(),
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
            self.ahead.push_back(Found { above, item, is_table_row: self.formats.is_in_table() });
        }
        let is_first = !mem::replace(&mut self.has_begun, true);
        let Some(Found { above, mut item, is_table_row }) = self.ahead.pop_front() else {
            return is_first.then(|| Err(self.nothing_found()));
        };
        let heading = if is_first { above } else { mem::take(&mut self.heading) };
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
            _ if self.formats.is_in_table() => ReadError::malformed(phrase!("read-no-rows")),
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
