//! The language of the request that is being answered.

use std::collections::HashMap;

use axum::{
    extract::{Query, Request},
    http::{HeaderValue, header},
    middleware::Next,
    response::Response,
};
use axum_extra::extract::cookie::{Cookie, CookieJar};
use outflank_words::Language;

/// Holds a reader's choice. Only the page's script sets it.
const COOKIE: &str = "outflank_lang";

tokio::task_local! {
    /// Errors and templates become responses where no argument can reach them.
    static READER: Language;
}

/// A socket or a stream outlives its request, so its handler must ask first and keep the answer.
pub(crate) fn current() -> Language {
    READER.try_get().unwrap_or_default()
}

/// For a request's work on another thread, where its language does not follow by itself.
pub(crate) fn speaking<T>(language: Language, work: impl FnOnce() -> T) -> T {
    READER.sync_scope(language, work)
}

/// Answers a request in the language that it asks for.
pub(crate) async fn speak(request: Request, next: Next) -> Response {
    let mut response = READER.scope(asked_for(&request), next.run(request)).await;
    // Only assets have a tag, and they hold no words.
    if !response.headers().contains_key(header::ETAG) {
        response.headers_mut().append(header::VARY, HeaderValue::from_static("accept-language, cookie"));
    }
    response
}

/// The first of `?lang=`, the cookie and `Accept-Language` that names a language which we have.
fn asked_for(request: &Request) -> Language {
    let query = Query::<HashMap<String, String>>::try_from_uri(request.uri()).unwrap_or_default();
    let cookies = CookieJar::from_headers(request.headers());
    let accepted = request.headers().get(header::ACCEPT_LANGUAGE).and_then(|accepted| accepted.to_str().ok());
    let chosen = [query.get("lang").map(String::as_str), cookies.get(COOKIE).map(Cookie::value)];
    let chosen = chosen.into_iter().flatten().find_map(Language::matching);
    chosen.or_else(|| Language::matching(&by_weight(accepted?))).unwrap_or_default()
}

/// The tags of an `Accept-Language`, the most wanted first and without those that it refuses. Negotiation goes by
/// order alone.
fn by_weight(accepted: &str) -> String {
    let weighed = accepted.split(',').map(|item| {
        let (tag, parameter) = item.split_once(';').unwrap_or((item, ""));
        let weight = parameter.trim().strip_prefix(['q', 'Q']).and_then(|rest| rest.strip_prefix('='));
        (tag, weight.and_then(|weight| weight.parse::<f32>().ok()).unwrap_or(1.0))
    });
    let mut wanted: Vec<_> = weighed.filter(|&(_, weight)| weight > 0.0).collect();
    wanted.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    wanted.into_iter().map(|(tag, _)| tag).collect::<Vec<_>>().join(",")
}

#[cfg(test)]
mod tests {
    use axum::body::Body;

    use super::*;

    #[test]
    fn weights_outrank_the_order_of_accepted_languages() {
        for (accepted, tag) in [
            ("fr, ja", "fr"),
            ("en;q=0.2, ja;q=0.9, fr;q=0.5", "ja"),
            ("ja; q=0.5, fr-CA", "fr"),
            ("fr;q=0.5, ja;q=0.5", "fr"),
            ("fr;q=0, tlh", "en"),
            ("fr;q=much, ja", "fr"),
        ] {
            let request = Request::builder().header(header::ACCEPT_LANGUAGE, accepted).body(Body::empty());
            assert_eq!(asked_for(&request.unwrap()).tag(), tag, "{accepted}");
        }
    }
}
