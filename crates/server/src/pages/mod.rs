//! The pages: rendered here from `templates/`, and brought to life by the modules in `assets/js/`.

mod assets;

use askama::Template;
use axum::Router;
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;

pub(crate) use assets::asset;

/// Addresses that browsers and crawlers ask for by convention, and the assets that answer them.
const WELL_KNOWN: [(&str, &str); 1] = [("/favicon.ico", "img/icon.svg")];

/// Every page and asset, with the "not found" page as the fallback.
pub(crate) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let mut router = Router::new().route("/assets/{version}/{*path}", get(assets::versioned));
    for (address, path) in WELL_KNOWN {
        router =
            router.route(address, get(async move |headers: HeaderMap| assets::unversioned(path, &headers)));
    }
    router.fallback(async || not_found())
}

/// Answers with a page. It names the assets of this version, so browsers must ask for it each time.
pub(crate) fn render(page: &impl Template) -> Response {
    match page.render() {
        Ok(html) => ([(CACHE_CONTROL, "no-cache")], Html(html)).into_response(),
        Err(error) => {
            tracing::error!(%error, "a page could not be rendered");
            (StatusCode::INTERNAL_SERVER_ERROR, "This page could not be shown.").into_response()
        }
    }
}

#[derive(Template)]
#[template(path = "problem.html")]
struct Problem<'a> {
    title: &'a str,
    advice: &'a str,
}

/// The page for an address that leads nowhere.
pub(crate) fn not_found() -> Response {
    let page = Problem {
        title: "Nothing on this square",
        advice: "There is no page at this address. If a friend sent you a room code, enter it here.",
    };
    (StatusCode::NOT_FOUND, render(&page)).into_response()
}
