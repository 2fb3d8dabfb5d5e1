//! Reads what a player pasted or dropped.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Json,
    body::HttpBody,
    extract::{FromRequest, Request, State},
    http::StatusCode,
};
use futures_util::StreamExt;
use outflank_notation::{Reader, Record};
use serde::Serialize;
use tokio::time::timeout;
use utoipa::ToSchema;

use super::{details::Described, positions::Transcript};
use crate::{app::App, client::Client, error::ApiError, extract::RawBody, queue::Priority, sync::lock};

const PASTE_KIB: usize = 1024;
/// A paste up to this size is read as quickly as a hint is found.
const SHORT_PASTE_KIB: usize = 64;
/// The pastes that are arriving, waiting or being read.
const HELD_MIB: usize = 128;
const HELD_MIB_PER_ADDRESS: usize = 64;
const DISCARD_FOR: Duration = Duration::from_secs(5);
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
    #[serde(flatten)]
    described: Described,
    /// What the reader had to assume.
    notices: Vec<String>,
}

impl From<Record> for PastedGame {
    fn from(record: Record) -> PastedGame {
        PastedGame {
            game: Transcript::of(&record.game),
            described: Described::of(&record),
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

/// The bytes that each address's pastes hold.
#[derive(Clone, Default)]
pub(super) struct PasteBudget(Arc<Mutex<HashMap<Client, usize>>>);

/// Counts in a [`PasteBudget`] until it is dropped.
struct Claim {
    budget: PasteBudget,
    client: Client,
    bytes: usize,
}

impl PasteBudget {
    fn claim(&self, client: Client, bytes: usize, limit_address: bool) -> Result<Claim, ApiError> {
        let mut held = lock(&self.0);
        if limit_address && held.get(&client).is_some_and(|own| own + bytes > HELD_MIB_PER_ADDRESS << 20) {
            let message =
                format!("Your address is at its limit of {HELD_MIB_PER_ADDRESS} MiB of waiting pastes.");
            return Err(ApiError::rate_limited(message, Duration::from_secs(2)));
        }
        if held.values().sum::<usize>() + bytes > HELD_MIB << 20 {
            return Err(ApiError::busy(format!(
                "The server is at its limit of {HELD_MIB} MiB of waiting pastes."
            )));
        }
        *held.entry(client).or_default() += bytes;
        Ok(Claim { budget: self.clone(), client, bytes })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let mut held = lock(&self.budget.0);
        if let Some(own) = held.remove(&self.client).filter(|&own| own > self.bytes) {
            held.insert(self.client, own - self.bytes);
        }
    }
}

/// The games in a text or file of any known format, up to 1 MiB.
#[utoipa::path(post, path = "/api/read", tag = "study", request_body(content = String, content_type = "text/plain"),
    responses((status = OK, description = "What could be read", body = Paste)))]
pub(super) async fn read_paste(
    State(app): State<App>,
    client: Client,
    request: Request,
) -> Result<Json<Paste>, ApiError> {
    // Room is claimed before the body is read, since that is when the memory goes.
    let size =
        request.body().size_hint().upper().map_or(usize::MAX, |size| size as usize).min(PASTE_KIB << 10);
    let _claim = match app.study.pastes.claim(client, size, app.config.rate_limits) {
        Ok(claim) => claim,
        Err(refusal) => {
            // Many clients read no answer until they have sent everything.
            tokio::spawn(timeout(
                DISCARD_FOR,
                request
                    .into_body()
                    .into_data_stream()
                    .take_while(|chunk| std::future::ready(chunk.is_ok()))
                    .count(),
            ));
            return Err(refusal);
        }
    };
    let RawBody::<PASTE_KIB>(bytes) = RawBody::from_request(request, &app).await?;
    let is_short = bytes.len() <= SHORT_PASTE_KIB << 10;
    let priority = if is_short { Priority::Question(client) } else { Priority::LongWork(client) };
    let paste = app.queue.compute(priority, move || Paste::read(&bytes))?.await?;
    if paste.games.is_empty() {
        let message =
            paste.problems.into_iter().next().unwrap_or_else(|| "There is no game or position here.".into());
        return Err(ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "unreadable", message));
    }
    Ok(Json(paste))
}
