//! The readers and writers through the library's interface.

mod details;
mod properties;
mod streams;
mod trees;
mod writing;
mod wthor;

use outflank_notation::{ReadError, Reader, Record};

fn read_all(input: impl AsRef<[u8]>) -> Vec<Result<Record, ReadError>> {
    Reader::new(input.as_ref()).collect()
}

/// Each record's moves, or its error.
fn summary(input: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |item: Result<Record, ReadError>| {
        item.map_or_else(|error| error.to_string(), |record| record.game.transcript())
    };
    read_all(input).into_iter().map(describe).collect()
}
