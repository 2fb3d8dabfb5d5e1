//! A Markdown file cut into prose and blocks, before any block is understood.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::{
    block::Block,
    fault::Fault,
    markdown::{self, Html, OPTIONS},
};

#[derive(Clone, Debug)]
pub(super) struct Manuscript {
    pub head: Block,
    pub pieces: Vec<Piece>,
    /// Each link's line and address.
    pub links: Vec<(usize, String)>,
    pub anchors: Vec<String>,
    /// The prose again, as it was written, cut at each heading and block.
    pub stretches: Vec<Passage>,
}

#[derive(Clone, Debug)]
pub(super) enum Piece {
    Prose(Html),
    /// With the word after its opening fence.
    Block(String, Block),
}

/// Some of a page's words: a field, or the prose from a heading or a block to the next.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    /// Where it stands, alike in every language: `title`, `#an-anchor`, `block 2, hint 1` or `after block 2`.
    pub place: String,
    /// The line on which it begins, from 1.
    pub line: usize,
    /// Its Markdown.
    pub text: String,
}

impl Passage {
    pub(super) fn new(place: String, line: usize, text: &str) -> Passage {
        Passage { place, line, text: text.to_owned() }
    }
}

impl Manuscript {
    pub(super) fn parse(text: &str) -> Result<Manuscript, Fault> {
        let text = text.trim_start_matches('\u{feff}');
        let line_at = |offset: usize| text[..offset].matches('\n').count() + 1;
        let mut events = Parser::new_ext(text, OPTIONS).into_offset_iter();
        let Some((Event::Start(Tag::MetadataBlock(_)), head)) = events.next() else {
            return Err(Fault::new(
                1,
                "a page begins with its title, summary and part between two `---` lines",
            ));
        };
        let mut page = Manuscript {
            head: Block::parse(1, &text_until_end(&mut events))?,
            pieces: Vec::new(),
            links: (1..)
                .zip(text.lines())
                .filter(|(_, text)| text.contains("]("))
                .flat_map(|(line, text)| markdown::links(text.trim()).map(move |link| (line, link)))
                .collect(),
            anchors: Vec::new(),
            stretches: Vec::new(),
        };

        // What ends a stretch of prose, with the place of the one that follows.
        let mut cuts = vec![(head, "introduction".to_owned())];
        let mut prose = Vec::new();
        let mut depth = 0;
        while let Some((event, range)) = events.next() {
            if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) = &event {
                let line = line_at(range.start);
                if depth > 0 {
                    return Err(Fault::new(line, "a block cannot be inside a list or a quotation"));
                }
                page.push_prose(&mut prose);
                let block = Block::parse(line, &text_until_end(&mut events))?;
                page.pieces.push(Piece::Block(kind.to_string(), block));
                cuts.push((range, format!("after block {}", page.blocks().count())));
                continue;
            }
            match event {
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                _ => {}
            }
            let ends_heading = matches!(event, Event::End(TagEnd::Heading(_)));
            prose.push(event);
            if ends_heading {
                let anchor = anchor_last_heading(&mut prose);
                if page.anchors.contains(&anchor) {
                    let message = format!("another heading has the anchor #{anchor}");
                    return Err(Fault::new(line_at(range.start), message));
                }
                cuts.push((range.start..range.start, format!("#{anchor}")));
                page.anchors.push(anchor);
            }
        }
        page.push_prose(&mut prose);
        page.stretches = stretches(text, &cuts);
        Ok(page)
    }

    /// Each block with its kind.
    pub(super) fn blocks(&self) -> impl Iterator<Item = (&str, &Block)> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Block(kind, block) => Some((kind.as_str(), block)),
            Piece::Prose(_) => None,
        })
    }

    fn push_prose(&mut self, prose: &mut Vec<Event>) {
        if !prose.is_empty() {
            self.pieces.push(Piece::Prose(Html::from_events(prose.drain(..))));
        }
    }
}

fn stretches(text: &str, cuts: &[(Range<usize>, String)]) -> Vec<Passage> {
    let ends = cuts.iter().skip(1).map(|(cut, _)| cut.start).chain([text.len()]);
    let between = cuts.iter().zip(ends).map(|((cut, place), end)| {
        let words = text[cut.end..end].trim_start();
        let line = text[..end - words.len()].matches('\n').count() + 1;
        Passage::new(place.clone(), line, words.trim_end())
    });
    between.filter(|passage| !passage.text.is_empty()).collect()
}

/// Gives the last heading an anchor made of its words, unless it has one, and returns that.
fn anchor_last_heading(prose: &mut [Event]) -> String {
    let mut words = String::new();
    for event in prose.iter_mut().rev() {
        match event {
            Event::Text(text) => words.insert_str(0, text),
            Event::Start(Tag::Heading { id, .. }) => {
                return id.get_or_insert_with(|| markdown::anchor(&words).into()).to_string();
            }
            _ => {}
        }
    }
    words
}

fn text_until_end<'a, Offsets>(events: &mut impl Iterator<Item = (Event<'a>, Offsets)>) -> String {
    let pieces = events.map_while(|(event, _)| match event {
        Event::Text(text) => Some(text.into_string()),
        _ => None,
    });
    pieces.collect()
}
