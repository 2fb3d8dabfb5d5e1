//! A tournament's page and its wall.

use askama::Template;
use axum::{
    Router,
    extract::State,
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use outflank_engine::Level;
use outflank_words::{Phrase, phrase};

use super::{asking::Named, view::Snapshot};
use crate::{
    app::App,
    bot::Bot,
    error::ApiError,
    extract::CodeText,
    pages::{Problem, filters, origin, qr, render},
};

#[derive(Template)]
#[template(path = "tournaments/page.html")]
struct Page<'a> {
    state: &'a Snapshot,
    /// The JSON of how other devices reach the site.
    site: String,
    origin: String,
}

#[derive(Template)]
#[template(path = "tournaments/wall.html")]
struct Wall<'a> {
    state: &'a Snapshot,
    site: String,
}

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/t/{code}", get(page))
        .route("/t/{code}/wall", get(wall))
        .route("/t/{code}/qr.svg", qr::route("/t/"))
}

async fn page(
    State(app): State<App>,
    named: Result<Named, ApiError>,
    typed: Result<CodeText, ApiError>,
    headers: HeaderMap,
) -> Response {
    match named {
        Ok(Named(log)) if typed.is_ok_and(|typed| typed.0 == log.code.as_str()) => {
            render(&Page { state: &log.latest(), site: site_json(&app), origin: origin(&app, &headers) })
        }
        Ok(Named(log)) => Redirect::to(&format!("/t/{}", log.code)).into_response(),
        Err(error) => refusal(&error),
    }
}

async fn wall(State(app): State<App>, named: Result<Named, ApiError>) -> Response {
    match named {
        Ok(Named(log)) => render(&Wall { state: &log.latest(), site: site_json(&app) }),
        Err(error) => refusal(&error),
    }
}

fn site_json(app: &App) -> String {
    serde_json::json!(app.site).to_string()
}

fn refusal(error: &ApiError) -> Response {
    let is_unknown = error.status() == StatusCode::NOT_FOUND;
    let title = if is_unknown { phrase!("event-unknown") } else { phrase!("event-unavailable") };
    error.answer_with(render(&Problem { title, advice: Phrase::verbatim(&error.message()) }))
}

impl Page<'_> {
    /// Each bot's value in a request, and its name.
    fn bots() -> impl Iterator<Item = (String, Phrase)> {
        Level::all().map(|level| (level.to_string(), Bot::from(level).title))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_that_must_wait_says_for_how_long() {
        let response = refusal(&ApiError::unavailable());
        assert_eq!(response.status(), StatusCode::SERVICE_UNAVAILABLE);
        assert_eq!(response.headers()["retry-after"], "2");
    }
}
