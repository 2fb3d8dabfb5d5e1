//! One Markdown file of the guide.

use outflank_engine::Level;

use super::{
    block::Block,
    diagram::Diagram,
    exercise::Exercise,
    fault::Fault,
    figure::Figure,
    manuscript::{Manuscript, Passage, Piece},
    markdown::{self, Html, typeset},
    translation,
};

/// A lesson or a reference page.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Page {
    /// The last part of its address.
    pub slug: String,
    /// Its place on the path, from 1; `None` for a reference page.
    pub number: Option<usize>,
    /// The heading.
    pub title: String,
    /// One sentence for the table of contents.
    pub summary: String,
    /// The stretch of the path that it belongs to.
    pub part: String,
    /// A few lessons within that part.
    pub chapter: Option<String>,
    /// The bot that plays on from its boards, if the page is about one.
    pub bot: Option<Level>,
    /// The content, in order.
    pub sections: Vec<Section>,
    pub(super) file: String,
    pub(super) manuscript: Manuscript,
}

/// A piece of a [`Page`].
#[derive(Clone, Debug)]
pub enum Section {
    /// Headings, paragraphs, lists and tables.
    Prose(Html),
    /// A board to look at or step through.
    Diagram(Diagram),
    /// A position to solve.
    Exercise(Exercise),
    /// A measured figure.
    Figure(Figure),
}

impl Page {
    pub(super) fn parse(file: &str, text: &str, number: Option<usize>) -> Result<Page, Fault> {
        Page::of(file, Manuscript::parse(text)?, number)
    }

    /// The same page in the words of a translation's file.
    pub(super) fn translated(&self, text: &str) -> Result<Page, Fault> {
        Page::of(&self.file, translation::complete(Manuscript::parse(text)?, &self.manuscript)?, self.number)
    }

    fn of(file: &str, manuscript: Manuscript, number: Option<usize>) -> Result<Page, Fault> {
        let mut head = manuscript.head.clone();
        let mut page = Page {
            slug: slug(file),
            number,
            title: typeset(&head.required("title")?.value),
            summary: typeset(&head.required("summary")?.value),
            part: typeset(&head.required("part")?.value),
            chapter: head.optional("chapter")?.map(|field| typeset(&field.value)),
            bot: head.optional("bot")?.map(|field| field.parse()).transpose()?,
            sections: Vec::new(),
            file: file.to_owned(),
            manuscript,
        };
        head.finish()?;
        for piece in page.manuscript.pieces.clone() {
            page.sections.push(match piece {
                Piece::Prose(html) => Section::Prose(html),
                Piece::Block(kind, block) => section(&kind, block)?,
            });
        }
        Ok(page)
    }

    /// The path of its file within the lessons folder, and within the folder of each translation.
    #[doc(hidden)]
    pub fn file(&self) -> &str {
        &self.file
    }

    /// All its words as they were written, to hold a translation against its original.
    #[doc(hidden)]
    pub fn passages(&self) -> Vec<Passage> {
        translation::passages(&self.manuscript)
    }

    /// The positions to solve, in order.
    pub fn exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.sections.iter().filter_map(|section| match section {
            Section::Exercise(exercise) => Some(exercise),
            _ => None,
        })
    }

    pub(super) fn has_anchor(&self, anchor: &str) -> bool {
        self.manuscript.anchors.iter().any(|known| known == anchor)
    }
}

fn section(kind: &str, mut block: Block) -> Result<Section, Fault> {
    let section = match kind {
        "diagram" => Section::Diagram(Diagram::parse(&mut block)?),
        "exercise" => Section::Exercise(Exercise::parse(&mut block)?),
        "figure" => Section::Figure(Figure::parse(&mut block)?),
        _ => {
            return Err(Fault::new(block.line, format!("`{kind}` is not `diagram`, `exercise` or `figure`")));
        }
    };
    block.finish()?;
    Ok(section)
}

/// `06-corners.md` is at `/learn/corners`; the digits only set the order.
fn slug(file: &str) -> String {
    let name = file.rsplit('/').next().unwrap_or(file);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    markdown::anchor(stem.trim_start_matches(|letter: char| letter.is_ascii_digit()))
}
