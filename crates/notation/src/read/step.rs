//! Takes one step through a text, telling each record's format from the way it begins.

use outflank_rules::Color;

use super::{
    board, diagram, ggf, json, link,
    parsed::{Parsed, offset_in, split_line},
    pgn, sgf,
    table::Tables,
    tagged::{self, Tagged},
    tokens::is_comment,
    transcript::{Line, Transcripts},
};

/// The parsers that keep something from one record to the next.
pub(super) struct Formats {
    transcripts: Transcripts,
    tables: Tables,
}

pub(super) enum Step<'a> {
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

impl Formats {
    pub(super) fn new() -> Formats {
        Formats { transcripts: Transcripts::new(begins_other_format), tables: Tables::default() }
    }

    pub(super) fn is_in_table(&self) -> bool {
        self.tables.is_open()
    }

    /// Takes one record or one line from `text`. `side` is the side that the prose before it names.
    pub(super) fn step<'a>(&mut self, text: &'a str, side: Option<Color>) -> Step<'a> {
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
        // A label that led to no board would have the rest of its line searched again for every such word.
        if let Some(label) = board::label_length(line)
            && board::parse(&line[label..], side).is_some()
        {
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
