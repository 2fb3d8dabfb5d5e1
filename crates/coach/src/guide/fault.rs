//! What can be wrong in the guide's files.

use std::fmt;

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
pub(super) struct Fault {
    line: usize,
    message: String,
}

impl Fault {
    pub(super) fn new(line: usize, message: impl fmt::Display) -> Fault {
        Fault { line, message: message.to_string() }
    }

    pub(super) fn in_file(self, file: &str) -> ContentError {
        ContentError { file: file.to_owned(), line: self.line, message: self.message }
    }
}
