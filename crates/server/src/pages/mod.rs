//! The pages: rendered here from `templates/`, and brought to life by the modules in `assets/js/`.

pub(crate) mod assets;
pub(crate) mod filters;
mod game;
mod home;
pub(crate) mod kit;
mod learn;
mod packing;
pub(crate) mod qr;
pub(crate) mod scripts;
mod study;

use askama::Template;
use axum::Router;
use axum::http::header::{CACHE_CONTROL, HOST};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use outflank_words::{Phrase, phrase};

pub(crate) use assets::asset;

use crate::{app::App, error::ApiError, language};

/// Assets that browsers and crawlers need at an address that never changes.
pub(crate) const WELL_KNOWN: [(&str, &str); 4] = [
    ("/favicon.ico", "img/icon-192.png"),
    ("/icon-192.png", "img/icon-192.png"),
    ("/icon-512.png", "img/icon-512.png"),
    ("/preview.png", "img/preview.png"),
];

/// In bytes. It bounds the work of drawing a QR code.
const LONGEST_ORIGIN: usize = 255;

/// Every page and asset, with the "not found" page as the fallback.
pub(crate) fn router() -> Router<App> {
    let mut router = Router::new()
        .route("/", get(home::page))
        .route("/manifest.webmanifest", get(home::manifest))
        .route("/join", get(game::find))
        .route("/play", get(game::local_page))
        .route("/kit/{name}", get(kit::serve))
        .route("/g/{code}", get(game::page))
        .route("/g/{code}/qr.svg", qr::route("/g/"))
        .merge(study::router())
        .route("/assets/{version}/{*path}", get(assets::versioned));
    for (address, path) in WELL_KNOWN {
        router = router
            .route(address, get(async move |headers: HeaderMap| assets::unversioned(path, &headers).await));
    }
    router.merge(learn::router()).fallback(async || not_found())
}

/// Answers with a page. It names the assets of this version, so browsers must ask for it each time.
pub(crate) fn render(page: &impl Template) -> Response {
    match page.render() {
        Ok(html) => ([(CACHE_CONTROL, "no-cache")], Html(html)).into_response(),
        Err(error) => {
            tracing::error!(%error, "a page could not be rendered");
            (StatusCode::INTERNAL_SERVER_ERROR, language::current().say(&phrase!("site-page-failed")))
                .into_response()
        }
    }
}

#[derive(Template)]
#[template(path = "problem.html")]
pub(crate) struct Problem {
    pub title: Phrase,
    pub advice: Phrase,
}

/// The page for an address that leads nowhere.
pub(crate) fn not_found() -> Response {
    let page = Problem { title: phrase!("site-no-page"), advice: phrase!("site-no-page-advice") };
    (StatusCode::NOT_FOUND, render(&page)).into_response()
}

/// The page for a game that cannot be shown, with the status and the `Retry-After` that the API would give.
pub(crate) fn refusal(error: &ApiError) -> Response {
    let page = if error.status() == StatusCode::NOT_FOUND {
        Problem { title: phrase!("site-no-game"), advice: phrase!("site-no-game-advice") }
    } else {
        Problem { title: phrase!("site-game-unavailable"), advice: Phrase::verbatim(&error.message()) }
    };
    error.answer_with(render(&page))
}

/// The site's address, for link previews, which cannot use relative ones.
pub(crate) fn origin(app: &App, headers: &HeaderMap) -> String {
    let asked_for = || parse_origin(&format!("http://{}", headers.get(HOST)?.to_str().ok()?));
    app.site.share_origin.clone().or_else(asked_for).unwrap_or_default()
}

/// The scheme, host and port of a web address.
fn parse_origin(text: &str) -> Option<String> {
    let uri: Uri = text.parse().ok().filter(|_| text.len() <= LONGEST_ORIGIN)?;
    let scheme = uri.scheme_str().filter(|scheme| matches!(*scheme, "http" | "https"))?;
    Some(format!("{scheme}://{}", uri.authority()?))
}
