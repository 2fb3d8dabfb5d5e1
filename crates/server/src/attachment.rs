//! A game as a file to save.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use outflank_notation::{Format, Record};
use outflank_words::{Phrase, phrase};

use crate::error::ApiError;

/// A record as the file `outflank-NAME`, in PGN unless another format is named.
pub(crate) fn attachment(record: &Record, format: Option<&str>, name: &str) -> Result<Response, ApiError> {
    let unknown = |_| {
        ApiError::invalid(phrase!(
            "server-unknown-format",
            formats = Phrase::any_of(Format::ALL.map(Format::name))
        ))
    };
    let format = format.map_or(Ok(Format::Pgn), str::parse).map_err(unknown)?;
    let file = format!("attachment; filename=\"outflank-{name}.{}\"", format.extension());
    let headers =
        [(header::CONTENT_TYPE, format.media_type().to_owned()), (header::CONTENT_DISPOSITION, file)];
    Ok((headers, outflank_notation::write(record, format)).into_response())
}
