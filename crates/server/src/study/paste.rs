//! Reads what a player pasted or dropped.

use axum::{Json, extract::State, http::StatusCode};
use outflank_notation::{Reader, Record};
use serde::Serialize;
use utoipa::ToSchema;

use super::positions::Transcript;
use crate::{ApiError, App, Client, api::RawBody, queue::Priority};

const PASTE_KIB: usize = 1024;
/// More than these would not fit a list on a page.
const MOST_GAMES: usize = 200;
const MOST_PROBLEMS: usize = 20;

#[derive(Default, Serialize, ToSchema)]
pub(super) struct Paste {
    /// The first 200 games.
    games: Vec<PastedGame>,
    /// Why records could not be read; the first 20.
    problems: Vec<String>,
    /// How many games were read.
    total: usize,
}

#[derive(Serialize, ToSchema)]
struct PastedGame {
    #[serde(flatten)]
    game: Transcript,
    /// How many of the first moves the players did not choose.
    prescribed: usize,
    black: Option<String>,
    white: Option<String>,
    event: Option<String>,
    date: Option<String>,
    /// The result in words.
    result: Option<String>,
    /// What the reader had to assume.
    notices: Vec<String>,
}

impl From<Record> for PastedGame {
    fn from(record: Record) -> PastedGame {
        let result = record.describe_result();
        let [black, white] = record.players.map(|player| player.name);
        PastedGame {
            game: Transcript::of(&record.game),
            prescribed: record.prescribed_opening,
            black,
            white,
            event: record.event,
            date: record.date,
            result,
            notices: record.notices.iter().take(MOST_PROBLEMS).map(ToString::to_string).collect(),
        }
    }
}

impl Paste {
    fn read(bytes: &[u8]) -> Paste {
        let mut paste = Paste::default();
        for record in Reader::new(bytes) {
            paste.total += usize::from(record.is_ok());
            match record {
                Ok(record) if paste.games.len() < MOST_GAMES => paste.games.push(record.into()),
                Err(error) if paste.problems.len() < MOST_PROBLEMS => paste.problems.push(error.to_string()),
                _ => {}
            }
        }
        paste
    }
}

/// The games in a text or file of any known format, up to 1 MiB.
#[utoipa::path(post, path = "/api/read", tag = "study", request_body(content = String, content_type = "text/plain"),
    responses((status = OK, description = "What could be read", body = Paste)))]
pub(super) async fn read_paste(
    State(app): State<App>,
    client: Client,
    RawBody(bytes): RawBody<PASTE_KIB>,
) -> Result<Json<Paste>, ApiError> {
    // A megabyte holds thousands of games, which is too much work for the async runtime.
    let paste = app.queue.submit(Priority::Analysis(client), move |_, _| Paste::read(&bytes))?.await?;
    if paste.games.is_empty() {
        let message =
            paste.problems.into_iter().next().unwrap_or_else(|| "There is no game or position here.".into());
        return Err(ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "unreadable", message));
    }
    Ok(Json(paste))
}
