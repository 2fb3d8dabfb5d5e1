//! Every refusal, as a status, a code for programs and a sentence for players.

use std::time::Duration;

use axum::{
    Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use outflank_room::Refusal;
use outflank_store::Unavailable;
use outflank_study::{Problem, StudyError};
use outflank_words::{Language, Phrase, Worded, phrase};
use serde::Serialize;
use utoipa::ToSchema;

use crate::language;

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

#[derive(Serialize, ToSchema)]
pub(crate) struct ErrorBody {
    pub error: WordedError,
}

impl ApiError {
    pub(crate) fn new(status: StatusCode, code: &'static str, message: Phrase) -> ApiError {
        ApiError { status, retry_after: None, code, message }
    }

    pub(crate) fn bad_request(message: Phrase) -> ApiError {
        ApiError::new(StatusCode::BAD_REQUEST, "bad_request", message)
    }

    pub(crate) fn invalid(message: Phrase) -> ApiError {
        ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "invalid", message)
    }

    pub(crate) fn not_found(message: Phrase) -> ApiError {
        ApiError::new(StatusCode::NOT_FOUND, "not_found", message)
    }

    pub(crate) fn unknown_game() -> ApiError {
        ApiError::new(StatusCode::NOT_FOUND, "unknown_game", phrase!("server-unknown-game"))
    }

    pub(crate) fn rate_limited(message: Phrase, wait: Duration) -> ApiError {
        ApiError::new(StatusCode::TOO_MANY_REQUESTS, "rate_limited", message).retry_after(wait)
    }

    pub(crate) fn busy(message: Phrase) -> ApiError {
        ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "busy", message).retry_after(Duration::from_secs(2))
    }

    pub(crate) fn unavailable() -> ApiError {
        ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", phrase!("server-unavailable"))
            .retry_after(Duration::from_secs(2))
    }

    pub(crate) fn internal() -> ApiError {
        ApiError::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", phrase!("server-internal"))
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

    /// A body of any kind, with this refusal's status and headers.
    pub(crate) fn answer_with(&self, body: impl IntoResponse) -> Response {
        let mut response = (self.status, body).into_response();
        let headers = response.headers_mut();
        if let Some(wait) = self.retry_after {
            headers.insert(header::RETRY_AFTER, (wait.as_secs_f64().ceil() as u64).max(1).into());
        }
        if self.status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }

    /// In the language of the request.
    pub(crate) fn message(&self) -> String {
        language::current().say(&self.message)
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        self.answer_with(Json(ErrorBody { error: self.worded(language::current()) }))
    }
}

impl From<Unavailable> for ApiError {
    /// The store has logged the cause.
    fn from(_: Unavailable) -> ApiError {
        ApiError::unavailable()
    }
}

impl From<StudyError> for ApiError {
    fn from(error: StudyError) -> ApiError {
        if error.problem() == Problem::Stopped {
            return ApiError::busy(error.phrase());
        }
        let status = StatusCode::from_u16(error.problem().status()).unwrap_or(StatusCode::BAD_REQUEST);
        ApiError::new(status, error.problem().code(), error.phrase())
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> ApiError {
        let status = StatusCode::from_u16(refusal.status()).unwrap_or(StatusCode::BAD_REQUEST);
        ApiError::new(status, refusal.code(), refusal.phrase())
    }
}
