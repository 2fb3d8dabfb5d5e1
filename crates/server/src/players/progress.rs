//! What an account's browsers keep: lessons, puzzles, mistakes, settings. They do the merging.

use axum::{Json, extract::State, http::StatusCode};
use outflank_store::players::{Kept, Quota, Saved};
use outflank_words::phrase;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{Answer, Segment};
use crate::{app::App, error::ApiError, extract::RawBody, identity::Visitor};

const VALUE_KIB: usize = 2 * 1024;
const QUOTA: Quota = Quota { values: 32, bytes: 4 << 20 };

/// One value of an account's progress.
#[derive(Deserialize, Serialize, ToSchema)]
pub(super) struct Progress {
    /// 0 before it is first saved. To save, send the one that you last read.
    revision: i64,
    value: Value,
    /// The account's `id`. If it is sent, the value is saved to no other, whoever has signed in meanwhile.
    player: Option<i64>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Revision {
    revision: i64,
}

fn check_name(name: &str) -> Result<(), ApiError> {
    let is_plain = name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    if is_plain && name.len() <= 32 {
        Ok(())
    } else {
        Err(ApiError::invalid(phrase!("account-progress-name")))
    }
}

/// Read one value of your progress
#[utoipa::path(
    get, path = "/api/me/progress/{name}", tag = "players", params(("name" = String, Path)), security(("cookie" = [])),
    operation_id = "read_progress", responses((status = OK, description = "Null if there is none", body = Progress)),
)]
pub(super) async fn read(
    State(app): State<App>,
    visitor: Visitor,
    Segment(name): Segment,
) -> Answer<Progress> {
    let player = visitor.account()?.id;
    check_name(&name)?;
    let kept = app.rooms.store.players().progress(player, &name).await?;
    let (revision, value) =
        kept.map_or((0, None), |kept| (kept.revision, serde_json::from_str(&kept.value).ok()));
    Ok(Json(Progress { revision, value: value.unwrap_or_default(), player: Some(player) }))
}

/// Save one value of your progress
///
/// It is refused as stale if another browser has saved since the revision that you send.
#[utoipa::path(
    post, path = "/api/me/progress/{name}", tag = "players", params(("name" = String, Path)), security(("cookie" = [])),
    request_body = Progress, operation_id = "save_progress",
    responses((status = OK, description = "Its new revision", body = Revision)),
)]
pub(super) async fn save(
    State(app): State<App>,
    visitor: Visitor,
    Segment(name): Segment,
    RawBody(body): RawBody<VALUE_KIB>,
) -> Answer<Revision> {
    let own = visitor.account()?.id;
    check_name(&name)?;
    app.limits.save(own)?;
    let Progress { revision, value, player } = serde_json::from_slice(&body).map_err(|error| {
        ApiError::bad_request(if error.is_data() {
            phrase!("account-progress-fields")
        } else {
            phrase!("server-not-json", line = error.line(), column = error.column())
        })
    })?;
    if player.is_some_and(|player| player != own) {
        return Err(ApiError::new(StatusCode::CONFLICT, "other_player", phrase!("account-progress-other")));
    }
    match app
        .rooms
        .store
        .players()
        .save_progress(own, &name, &Kept { revision, value: value.to_string() }, QUOTA)
        .await?
    {
        Saved::As(revision) => Ok(Json(Revision { revision })),
        Saved::Stale => Err(ApiError::new(StatusCode::CONFLICT, "stale", phrase!("account-progress-stale"))),
        Saved::OverQuota => {
            let message = phrase!(
                "account-progress-full",
                mib = QUOTA.bytes as u32 >> 20,
                values = QUOTA.values as u32
            );
            Err(ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message))
        }
    }
}
