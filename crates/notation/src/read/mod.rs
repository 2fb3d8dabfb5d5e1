//! From bytes to records.
//!
//! [`window`] decodes text and holds enough of it for any one record. [`step`] tells each record's format
//! and hands the window to that format's parser, a plain function on `&str`. Every parser plays its moves
//! through [`replay`]. [`text`] shares out what stands [`between`] two records.

mod between;
mod board;
mod diagram;
mod ggf;
mod json;
mod labels;
mod link;
mod moves;
mod parsed;
mod pgn;
mod remark;
mod replay;
mod scores;
mod sgf;
mod side;
mod step;
mod table;
mod tagged;
mod text;
mod tokens;
mod transcript;
mod values;
mod variations;
mod window;
mod wthor;

use std::{
    fs::File,
    io::{self, BufReader, Cursor, Read},
    path::Path,
};

pub use link::read_query;
pub use wthor::WthorNames;

use crate::{Cause, ReadError, Record};

/// Reads an input that holds exactly one game or position, such as a paste.
pub fn read_one(input: &(impl AsRef<[u8]> + ?Sized)) -> Result<Record, ReadError> {
    let mut reader = Reader::new(input.as_ref());
    let record = reader.next().ok_or(Cause::Empty)??;
    match reader.next().transpose()? {
        None => Ok(record),
        Some(second) => Err(second.location.into_iter().fold(Cause::Several.into(), ReadError::at)),
    }
}

/// The records of an input, in constant memory. There is always at least one item.
///
/// ```
/// # use outflank_notation::Reader;
/// let games = "f5d6c3\nf5f6a1\n(;GM[2];B[c4])";
/// let is_good: Vec<bool> = Reader::new(games.as_bytes()).map(|record| record.is_ok()).collect();
/// assert_eq!(is_good, [true, false, true]);
/// ```
pub struct Reader<R> {
    source: Source<R>,
}

/// The bytes that were read to tell the kind of input, then the rest.
type Rewound<R> = io::Chain<Cursor<Vec<u8>>, R>;

enum Source<R> {
    Text(Box<text::Records<Rewound<R>>>),
    Wthor(wthor::Games<BufReader<Rewound<R>>>),
    Failed(Option<ReadError>),
}

impl<R: Read> Reader<R> {
    /// Starts reading. The reader does its own buffering.
    pub fn new(mut input: R) -> Reader<R> {
        let mut head = Vec::new();
        let source = match input.by_ref().take(wthor::HEADER_BYTES as u64).read_to_end(&mut head) {
            Err(error) => Source::Failed(Some(error.into())),
            Ok(_) if wthor::is_header(&head) => {
                Source::Wthor(wthor::Games::new(BufReader::new(Cursor::new(head).chain(input))))
            }
            Ok(_) => {
                let window = window::Window::new(Cursor::new(head).chain(input));
                Source::Text(Box::new(text::Records::new(window)))
            }
        };
        Reader { source }
    }

    /// Gives a WTHOR input the names that its games refer to by number. Text is not affected.
    #[must_use]
    pub fn with_names(mut self, names: WthorNames) -> Reader<R> {
        if let Source::Wthor(games) = &mut self.source {
            games.names = names;
        }
        self
    }

    /// Whether the input is WTHOR's, and there is no `.jou` file to name its players.
    #[doc(hidden)]
    pub fn lacks_names(&self) -> bool {
        matches!(&self.source, Source::Wthor(games) if games.names.players.is_empty())
    }
}

impl Reader<File> {
    /// Starts reading a file. A WTHOR file takes its names from the `.jou` and `.trn` files beside it.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Reader<File>> {
        let reader = Reader::new(File::open(&path)?);
        Ok(if reader.lacks_names() { reader.with_names(WthorNames::beside(path.as_ref())?) } else { reader })
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.source {
            Source::Text(records) => records.next(),
            Source::Wthor(games) => games.next(),
            Source::Failed(error) => error.take().map(Err),
        }
    }
}
