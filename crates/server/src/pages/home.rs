//! The front page.

use askama::Template;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use outflank_engine::Level;
use outflank_notation::Frame;
use outflank_rules::Position;
use outflank_words::{Phrase, phrase};
use serde::Deserialize;
use serde_json::json;

use super::{filters, origin, refusal, render};
use crate::{app::App, error::ApiError, extract::Query, language};

#[derive(Template)]
#[template(path = "home.html")]
struct HomePage {
    origin: String,
    /// The text of the position to play on from, if the address names one.
    position: Option<String>,
    /// The frame that the board shows, as JSON.
    board: String,
}

/// A position to play on from: a board string, moves, or both.
#[derive(Deserialize)]
pub(super) struct PlayOn {
    start: Option<String>,
    moves: Option<String>,
}

pub(super) async fn page(
    State(app): State<App>,
    headers: HeaderMap,
    query: Result<Query<PlayOn>, ApiError>,
) -> Response {
    let PlayOn { start, moves } = match query {
        Ok(Query(play_on)) => play_on,
        Err(error) => return refusal(&error),
    };
    let lines: Vec<String> = [start, moves].into_iter().flatten().filter(|line| !line.is_empty()).collect();
    let position = (!lines.is_empty()).then(|| lines.join("\n"));
    // Text that cannot be read stays in the form, which reports the fault when a game is asked for.
    let record = position.as_deref().and_then(|text| outflank_notation::read_one(text).ok());
    let board =
        json!(Frame::new(record.map_or(Position::START, |record| record.game.position()))).to_string();
    render(&HomePage { origin: origin(&app, &headers), position, board })
}

/// What a browser needs to install the site.
pub(super) async fn manifest() -> Response {
    let manifest = json!({
        "name": "Outflank",
        "short_name": "Outflank",
        "description": language::current().say(&phrase!("site-title")),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#f2f0ea",
        "theme_color": "#f2f0ea",
        "categories": ["games", "education"],
        "icons": [
            { "src": "/icon-192.png", "sizes": "192x192", "type": "image/png" },
            { "src": "/icon-512.png", "sizes": "512x512", "type": "image/png" },
            { "src": "/icon-512.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable" },
        ],
    });
    ([(CONTENT_TYPE, "application/manifest+json")], manifest.to_string()).into_response()
}

/// What a page says of a bot.
pub(super) struct Bot {
    level: Level,
    pub name: Phrase,
    title: Phrase,
    character: Phrase,
}

impl From<Level> for Bot {
    fn from(level: Level) -> Bot {
        let number = level.number().unwrap_or_default();
        let name = phrase!("level-name", level = number);
        let title = level.number().map_or(name.clone(), |number| phrase!("bot-title", level = number));
        Bot { level, name, title, character: phrase!("level-character", level = number) }
    }
}

#[cfg(test)]
mod tests {
    use outflank_words::Language;

    use super::*;

    #[test]
    fn the_catalogue_describes_each_bot_as_the_engine_does() {
        for Bot { level, name, character, .. } in Level::all().map(Bot::from) {
            let said = [name, character].map(|phrase| Language::ENGLISH.say(&phrase));
            assert_eq!(said, [level.name(), level.character()]);
        }
    }
}
