//! A game as a file to save.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use outflank_study::File;

pub(crate) fn attachment(file: File) -> Response {
    let disposition = format!("attachment; filename=\"{}\"", file.name);
    (
        [(header::CONTENT_TYPE, file.media_type.to_owned()), (header::CONTENT_DISPOSITION, disposition)],
        file.text,
    )
        .into_response()
}
