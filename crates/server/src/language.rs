//! The language of the request that is being answered.

use std::collections::HashMap;

use axum::{
    extract::{Query, Request},
    http::{HeaderValue, header},
    middleware::Next,
    response::Response,
};
use outflank_words::Language;

tokio::task_local! {
    /// Errors and templates become responses where no argument can reach them.
    static READER: Language;
}

/// A socket or a stream outlives its request, so its handler must ask first and keep the answer.
pub(crate) fn current() -> Language {
    READER.try_get().unwrap_or_default()
}

/// Answers a request in the language of its `?lang=`, or else of its `Accept-Language`.
pub(crate) async fn speak(request: Request, next: Next) -> Response {
    let query = Query::<HashMap<String, String>>::try_from_uri(request.uri()).unwrap_or_default();
    let accepted = || request.headers().get(header::ACCEPT_LANGUAGE)?.to_str().ok();
    let language = query.get("lang").map(String::as_str).or_else(accepted).map(Language::negotiate);
    let mut response = READER.scope(language.unwrap_or_default(), next.run(request)).await;
    // Only assets have a tag, and they hold no words.
    if !response.headers().contains_key(header::ETAG) {
        response.headers_mut().append(header::VARY, HeaderValue::from_static("accept-language"));
    }
    response
}
