//! Every refusal, as a status, a code for programs and a sentence for players.

use std::{borrow::Cow, time::Duration};

use axum::{
    Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use outflank_store::Unavailable;
use serde::Serialize;
use utoipa::ToSchema;

use crate::room::{Corrupt, Refusal};

#[derive(Clone, Debug, Serialize, ToSchema, thiserror::Error)]
#[error("{message}")]
pub(crate) struct ApiError {
    #[serde(skip)]
    status: StatusCode,
    #[serde(skip)]
    retry_after: Option<Duration>,
    code: &'static str,
    #[schema(value_type = String)]
    message: Cow<'static, str>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ErrorBody {
    pub error: ApiError,
}

impl ApiError {
    pub(crate) fn new(
        status: StatusCode,
        code: &'static str,
        message: impl Into<Cow<'static, str>>,
    ) -> ApiError {
        ApiError { status, retry_after: None, code, message: message.into() }
    }

    pub(crate) fn bad_request(message: impl Into<Cow<'static, str>>) -> ApiError {
        ApiError::new(StatusCode::BAD_REQUEST, "bad_request", message)
    }

    /// A well-formed request with a value that cannot be used.
    pub(crate) fn invalid(message: impl Into<Cow<'static, str>>) -> ApiError {
        ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "invalid", message)
    }

    pub(crate) fn unknown_game() -> ApiError {
        let message = "There is no game with that code. A code has six letters and digits.";
        ApiError::new(StatusCode::NOT_FOUND, "unknown_game", message)
    }

    pub(crate) fn rate_limited(message: impl Into<Cow<'static, str>>, wait: Duration) -> ApiError {
        ApiError::new(StatusCode::TOO_MANY_REQUESTS, "rate_limited", message).retry_after(wait)
    }

    pub(crate) fn busy(message: impl Into<Cow<'static, str>>) -> ApiError {
        ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "busy", message).retry_after(Duration::from_secs(2))
    }

    pub(crate) fn unavailable() -> ApiError {
        let message = "The server cannot save games just now. Your game is safe; try again in a moment.";
        ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", message)
            .retry_after(Duration::from_secs(2))
    }

    pub(crate) fn internal() -> ApiError {
        ApiError::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", "Something went wrong on the server.")
    }

    fn retry_after(self, wait: Duration) -> ApiError {
        ApiError { retry_after: Some(wait), ..self }
    }

    pub(crate) fn status(&self) -> StatusCode {
        self.status
    }

    pub(crate) fn message(&self) -> &str {
        &self.message
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let (status, retry_after) = (self.status, self.retry_after);
        let mut response = (status, Json(ErrorBody { error: self })).into_response();
        if let Some(wait) = retry_after {
            response
                .headers_mut()
                .insert(header::RETRY_AFTER, (wait.as_secs_f64().ceil() as u64).max(1).into());
        }
        if status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> ApiError {
        let (status, code) = match refusal {
            Refusal::NoSeat => (StatusCode::FORBIDDEN, "no_seat"),
            Refusal::RoomFull => (StatusCode::CONFLICT, "room_full"),
            Refusal::Waiting => (StatusCode::CONFLICT, "waiting"),
            Refusal::NotYourTurn(_) => (StatusCode::CONFLICT, "not_your_turn"),
            Refusal::Stale => (StatusCode::CONFLICT, "stale"),
            Refusal::GameOver | Refusal::Expired => (StatusCode::CONFLICT, "game_over"),
            Refusal::NoOffer => (StatusCode::CONFLICT, "no_offer"),
            Refusal::NotAllowed(_) => (StatusCode::CONFLICT, "not_allowed"),
            Refusal::Illegal(_) => (StatusCode::UNPROCESSABLE_ENTITY, "illegal_move"),
        };
        ApiError::new(status, code, refusal.to_string())
    }
}

impl From<Unavailable> for ApiError {
    fn from(error: Unavailable) -> ApiError {
        // The heartbeat warns once per outage; this would be once per request.
        tracing::debug!(%error, "the database failed a request");
        ApiError::unavailable()
    }
}

impl From<Corrupt> for ApiError {
    fn from(error: Corrupt) -> ApiError {
        ApiError::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            "internal",
            format!("This game's record is damaged: {error}."),
        )
    }
}
