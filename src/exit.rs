//! How a command ends: its exit status and its last message.
//!
//! Commands print with `writeln!(io::stdout(), …)?`, since `println!` panics when the pipe is closed.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use outflank_words::{Phrase, Worded, phrase};

use crate::words::say;

/// A failure that has been explained on standard error already.
#[derive(Debug, thiserror::Error)]
#[error("the input could not be read")]
pub(crate) struct Reported;

/// Reports a failure and gives the exit status. Bad usage never gets here: clap exits with 2.
pub(crate) fn status(outcome: anyhow::Result<()>) -> ExitCode {
    match outcome {
        Err(error) if error.is::<Reported>() => ExitCode::FAILURE,
        Err(error) if !is_closed_pipe(&error) => {
            tell_error(&Phrase::verbatim(&format!("{error:#}")));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Writes a line to standard error, if anybody is still listening.
pub(crate) fn tell(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

pub(crate) fn tell_error(fact: &impl Worded) {
    tell(say(&phrase!("cli-error", fact = fact.phrase())));
}

pub(crate) fn tell_note(fact: &impl Worded) {
    tell(say(&phrase!("cli-note", fact = fact.phrase())));
}

/// Whether the reader of our output has left, as `head` does.
///
/// An error with added context is about some other pipe, such as a match opponent's, and is a real failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let Some(outermost) = error.chain().next() else { return false };
    let from_json = || outermost.downcast_ref::<serde_json::Error>()?.io_error_kind();
    let kind = outermost.downcast_ref::<io::Error>().map(io::Error::kind).or_else(from_json);
    kind == Some(io::ErrorKind::BrokenPipe)
}
