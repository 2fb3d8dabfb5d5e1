//! The parts of a request, with refusals in the API's own form.

use std::{collections::HashSet, net::SocketAddr, time::Duration};

use axum::{
    body::{BodyDataStream, Bytes},
    extract::{ConnectInfo, FromRequest, FromRequestParts, RawPathParams, Request},
    http::{StatusCode, header, request::Parts},
};
use futures_util::StreamExt;
use outflank_room::TokenHash;
use outflank_study::read_request;
use outflank_words::phrase;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, timeout};
use utoipa::ToSchema;

use crate::{app::App, client::Client, error::ApiError};

const BODY_WITHIN: Duration = Duration::from_secs(20);
const SLOWEST_BYTES_PER_SECOND: usize = 128 << 10;
const DISCARD_FOR: Duration = Duration::from_secs(5);

/// A JSON object of at most 64 KiB, whatever its Content-Type says. An empty body is `{}`.
pub(crate) struct Body<T>(pub T);

/// A body of at most `KIB` KiB.
pub(crate) struct RawBody<const KIB: usize>(pub Bytes);

/// The parameters after the `?` of the address.
pub(crate) struct Query<T>(pub T);

/// The token of `Authorization: Bearer`, if there is one.
#[derive(Clone, Copy)]
pub(crate) struct Bearer(pub Option<TokenHash>);

/// The `{code}` of the path, as it was typed.
pub(crate) struct CodeText(pub String);

/// Reads and drops the rest of a refused body: many clients read no answer until they have sent everything.
pub(crate) fn discard(mut chunks: BodyDataStream) {
    tokio::spawn(timeout(DISCARD_FOR, async move { while let Some(Ok(_)) = chunks.next().await {} }));
}

impl<S: Sync, const KIB: usize> FromRequest<S> for RawBody<KIB> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        let (began, mut chunks, mut bytes) =
            (Instant::now(), request.into_body().into_data_stream(), Vec::new());
        let too_slow = |_| {
            let message = phrase!("server-body-too-slow", seconds = began.elapsed().as_secs());
            ApiError::new(StatusCode::REQUEST_TIMEOUT, "timeout", message)
        };
        while let Some(chunk) =
            timeout(patience(began.elapsed(), bytes.len()), chunks.next()).await.map_err(too_slow)?
        {
            bytes.extend(chunk.map_err(|_| ApiError::bad_request(phrase!("server-body-cut-off")))?);
            if bytes.len() > KIB << 10 {
                discard(chunks);
                let message = phrase!("server-body-too-large", kib = KIB);
                return Err(ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message));
            }
        }
        Ok(RawBody(bytes.into()))
    }
}

/// How long to wait for more of a body. What has come earns time, but no silence is longer than the first may be.
fn patience(elapsed: Duration, bytes: usize) -> Duration {
    let earned = Duration::from_secs((bytes / SLOWEST_BYTES_PER_SECOND) as u64);
    BODY_WITHIN.saturating_sub(elapsed.saturating_sub(earned))
}

impl<S: Sync, T: DeserializeOwned + ToSchema> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Self, ApiError> {
        let RawBody::<64>(bytes) = RawBody::from_request(request, state).await?;
        Ok(Body(read_request(&bytes)?))
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let query = axum::extract::Query::try_from_uri(&parts.uri).map_err(|_| {
            let pairs = axum::extract::Query::<Vec<(String, String)>>::try_from_uri(&parts.uri);
            let mut seen = HashSet::new();
            let mut names = pairs.into_iter().flat_map(|pairs| pairs.0).map(|(name, _)| name);
            ApiError::bad_request(match names.find(|name| !seen.insert(name.clone())) {
                Some(name) => phrase!("server-parameter-twice", name = name),
                None => phrase!("server-parameter-unusable"),
            })
        })?;
        Ok(Query(query.0))
    }
}

impl Bearer {
    pub(crate) fn required(self) -> Result<TokenHash, ApiError> {
        let message = phrase!("server-no-token");
        self.0.ok_or_else(|| ApiError::new(StatusCode::UNAUTHORIZED, "no_token", message))
    }
}

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Bearer, ApiError> {
        let credentials =
            parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let token = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        Ok(Bearer(token.map(|(_, token)| TokenHash::of(token.trim()))))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for CodeText {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<CodeText, ApiError> {
        let params =
            RawPathParams::from_request_parts(parts, state).await.map_err(|_| ApiError::unknown_game())?;
        let code = params.iter().find(|(name, _)| *name == "code");
        code.map(|(_, code)| CodeText(code.to_owned())).ok_or_else(ApiError::unknown_game)
    }
}

impl FromRequestParts<App> for Client {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Client, ApiError> {
        let ConnectInfo(peer) =
            parts.extensions.get::<ConnectInfo<SocketAddr>>().ok_or_else(ApiError::internal)?;
        Ok(Client::new(peer.ip(), &parts.headers, &app.config.trusted_proxies))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_body_may_come_slowly_but_not_stall() {
        for (seconds, bytes, left) in
            [(0, 0, 20), (15, 64 << 10, 5), (1, 30 << 20, 20), (250, 30 << 20, 10), (21, 1, 0)]
        {
            assert_eq!(patience(Duration::from_secs(seconds), bytes).as_secs(), left);
        }
    }
}
