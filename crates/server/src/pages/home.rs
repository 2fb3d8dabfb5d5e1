//! The front page.

use askama::Template;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use outflank_engine::Level;
use outflank_notation::Frame;
use outflank_rules::Position;
use outflank_words::phrase;
use serde_json::json;

use super::{filters, origin, render};
use crate::{app::App, bot::Bot, language};

#[derive(Template)]
#[template(path = "home.html")]
struct HomePage {
    origin: String,
    /// The frame that the board shows, as JSON.
    board: String,
}

impl HomePage {
    /// The bots from the weakest up. Classic is stronger only than level 1.
    fn ladder() -> Vec<Bot> {
        let mut levels: Vec<Level> = Level::all().filter(|&level| level != Level::CLASSIC).collect();
        levels.insert(1, Level::CLASSIC);
        levels.into_iter().map(Bot::from).collect()
    }
}

pub(super) async fn page(State(app): State<App>, headers: HeaderMap) -> Response {
    render(&HomePage {
        origin: origin(&app, &headers),
        board: json!(Frame::new(Position::START)).to_string(),
    })
}

/// What a browser needs to install the site. Its addresses are relative, to hold in any folder of a static host.
pub(super) async fn manifest() -> Response {
    let manifest = json!({
        "name": "Outflank",
        "short_name": "Outflank",
        "description": language::current().say(&phrase!("site-title")),
        "lang": language::current().to_string(),
        "start_url": "./",
        "display": "standalone",
        "background_color": "#f2f0ea",
        "theme_color": "#f2f0ea",
        "categories": ["games", "education"],
        "icons": [
            { "src": "icon-192.png", "sizes": "192x192", "type": "image/png" },
            { "src": "icon-512.png", "sizes": "512x512", "type": "image/png" },
            { "src": "icon-512.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable" },
        ],
    });
    ([(CONTENT_TYPE, "application/manifest+json")], manifest.to_string()).into_response()
}
