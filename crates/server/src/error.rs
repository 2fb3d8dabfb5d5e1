//! Every refusal, as a status, a code for programs and a sentence for players.

use std::time::Duration;

use axum::{
    Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use outflank_store::Unavailable;
use outflank_words::{Language, Phrase};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    language,
    room::{Corrupt, Refusal},
};

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", Language::ENGLISH.say(message))]
pub(crate) struct ApiError {
    status: StatusCode,
    retry_after: Option<Duration>,
    code: &'static str,
    message: Phrase,
}

/// A refusal as it is sent.
#[derive(Serialize, ToSchema)]
#[schema(as = ApiError)]
pub(crate) struct WordedError {
    code: &'static str,
    message: String,
}

/// A message from the catalogue, or one that is not there yet.
pub(crate) trait Message {
    fn into_phrase(self) -> Phrase;
}

impl Message for Phrase {
    fn into_phrase(self) -> Phrase {
        self
    }
}

impl Message for &str {
    fn into_phrase(self) -> Phrase {
        Phrase::verbatim(self)
    }
}

impl Message for String {
    fn into_phrase(self) -> Phrase {
        Phrase::verbatim(&self)
    }
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ErrorBody {
    pub error: WordedError,
}

impl ApiError {
    pub(crate) fn new(status: StatusCode, code: &'static str, message: impl Message) -> ApiError {
        ApiError { status, retry_after: None, code, message: message.into_phrase() }
    }

    pub(crate) fn bad_request(message: impl Message) -> ApiError {
        ApiError::new(StatusCode::BAD_REQUEST, "bad_request", message)
    }

    /// A well-formed request with a value that cannot be used.
    pub(crate) fn invalid(message: impl Message) -> ApiError {
        ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "invalid", message)
    }

    pub(crate) fn unknown_game() -> ApiError {
        let message = "There is no game with that code. A code has six letters and digits.";
        ApiError::new(StatusCode::NOT_FOUND, "unknown_game", message)
    }

    pub(crate) fn rate_limited(message: impl Message, wait: Duration) -> ApiError {
        ApiError::new(StatusCode::TOO_MANY_REQUESTS, "rate_limited", message).retry_after(wait)
    }

    pub(crate) fn busy(message: impl Message) -> ApiError {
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

    pub(crate) fn worded(&self, language: Language) -> WordedError {
        WordedError { code: self.code, message: language.say(&self.message) }
    }

    /// In the language of the request.
    pub(crate) fn message(&self) -> String {
        language::current().say(&self.message)
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let (status, retry_after) = (self.status, self.retry_after);
        let mut response =
            (status, Json(ErrorBody { error: self.worded(language::current()) })).into_response();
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
        // The store has logged the cause.
        if error.is_damage() { ApiError::internal() } else { ApiError::unavailable() }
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
