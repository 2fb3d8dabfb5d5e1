//! The guide: lessons written in Markdown, with position blocks that the rules and the engine check.
//!
//! ```
//! use outflank_coach::guide::Guide;
//!
//! let guide = Guide::builtin();
//! let corners = guide.page("corners").unwrap();
//! assert!(corners.exercises().count() >= 3);
//! assert!(guide.has_page("/learn/glossary#wedge"));
//! ```
//!
//! Loading and showing the guide takes only the rules. The engine comes in twice, both times before a release:
//! [`Guide::check`] proves what the blocks claim, and [`Guide::find_punishments`] finds the answers to wrong moves.

mod block;
mod check;
mod claim;
mod diagram;
mod exercise;
mod features;
mod feedback;
mod figure;
mod frame;
mod goal;
mod markdown;
mod marks;
mod page;
mod punishment;
mod referee;
mod scene;

use std::{fmt, sync::LazyLock};

use rust_embed::Embed;

pub use diagram::Diagram;
pub use exercise::{Exercise, Reply, Stage};
pub use features::region;
pub use figure::{Figure, Figures, Measure, Unit};
pub use frame::Frame;
pub use markdown::Html;
pub use marks::{Mark, MarkKind};
pub use page::{Page, Section};
pub use punishment::Punishments;
pub use scene::View;

pub use crate::reason::risky_squares;

const FIGURES_FILE: &str = "generated/figures.json";
const PUNISHMENTS_FILE: &str = "generated/punishments.json";

#[derive(Embed)]
#[folder = "lessons"]
struct BuiltinFiles;

/// The lessons in order, and the reference pages.
#[derive(Clone, Debug)]
pub struct Guide {
    pages: Vec<Page>,
    figures: Figures,
    punishments: Punishments,
}

/// Something wrong in the guide's files.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {message}")]
pub struct ContentError {
    /// The path within the lessons folder.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// What is wrong there.
    pub message: String,
}

/// A [`ContentError`] that does not know its file yet.
#[derive(Debug)]
struct Fault {
    line: usize,
    message: String,
}

impl Fault {
    fn new(line: usize, message: impl fmt::Display) -> Fault {
        Fault { line, message: message.to_string() }
    }

    fn in_file(self, file: &str) -> ContentError {
        ContentError { file: file.to_owned(), line: self.line, message: self.message }
    }
}

impl Guide {
    /// The guide that comes with this crate, read on first use.
    ///
    /// # Panics
    /// If its files are broken, which the crate's tests rule out.
    pub fn builtin() -> &'static Guide {
        static GUIDE: LazyLock<Guide> =
            LazyLock::new(|| Guide::read_builtin().unwrap_or_else(|error| panic!("{error}")));
        &GUIDE
    }

    /// Reads the guide that comes with this crate, and reports a broken file instead of panicking.
    pub fn read_builtin() -> Result<Guide, ContentError> {
        let mut files = Vec::new();
        for name in
            BuiltinFiles::iter().filter(|name| has_extension(name, "md") || has_extension(name, "json"))
        {
            let Some(file) = BuiltinFiles::get(&name) else { continue };
            let text = String::from_utf8(file.data.into_owned())
                .map_err(|_| Fault::new(1, "the file must be saved as UTF-8").in_file(&name))?;
            files.push((name, text));
        }
        Guide::from_files(files.iter().map(|(name, text)| (name.as_ref(), text.as_str())))
    }

    /// Reads a guide from the paths and texts of a lessons folder.
    pub fn from_files<'a>(
        files: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Guide, ContentError> {
        let mut files: Vec<_> = files.into_iter().collect();
        files.sort_unstable();
        let mut guide = Guide {
            pages: Vec::new(),
            figures: generated(&files, FIGURES_FILE)?,
            punishments: generated(&files, PUNISHMENTS_FILE)?,
        };
        for (file, text) in files.into_iter().filter(|(file, _)| has_extension(file, "md")) {
            let number = (!file.starts_with("reference/")).then(|| guide.lessons().count() + 1);
            let page = Page::parse(file, text, number).map_err(|fault| fault.in_file(file))?;
            if let Some(other) = guide.page(&page.slug) {
                return Err(Fault::new(1, format!("{} has the same address", other.file)).in_file(file));
            }
            guide.pages.push(page);
        }
        Ok(guide)
    }

    /// Every page: the lessons, then the reference.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// The lessons, in the order to read them.
    pub fn lessons(&self) -> impl Iterator<Item = &Page> {
        self.pages.iter().filter(|page| page.number.is_some())
    }

    /// The page at `/learn/SLUG`.
    pub fn page(&self, slug: &str) -> Option<&Page> {
        self.pages.iter().find(|page| page.slug == slug)
    }

    /// Whether an address such as `/learn/corners` or `/learn/glossary#wedge` leads somewhere.
    pub fn has_page(&self, address: &str) -> bool {
        let (path, anchor) = address.split_once('#').map_or((address, None), |(path, id)| (path, Some(id)));
        let Some(slug) = path.strip_prefix("/learn/") else { return address == "/learn" };
        self.page(slug).is_some_and(|page| anchor.is_none_or(|anchor| page.has_anchor(anchor)))
    }

    /// What the maxims are worth, as measured over self-play.
    pub fn figures(&self) -> &Figures {
        &self.figures
    }

    /// The stored answers to wrong moves.
    pub fn punishments(&self) -> &Punishments {
        &self.punishments
    }
}

fn has_extension(file: &str, extension: &str) -> bool {
    file.rsplit_once('.').is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension))
}

/// A missing file reads as empty, so that the command which writes it can run.
fn generated<T: serde::de::DeserializeOwned + Default>(
    files: &[(&str, &str)],
    name: &str,
) -> Result<T, ContentError> {
    let Some((_, text)) = files.iter().find(|(file, _)| *file == name) else { return Ok(T::default()) };
    serde_json::from_str(text).map_err(|error| Fault::new(error.line(), error).in_file(name))
}
