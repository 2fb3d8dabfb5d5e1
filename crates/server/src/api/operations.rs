//! Routes about the server itself.

use axum::{Json, extract::State, http::header, response::IntoResponse};
use outflank_engine::Level;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{app::App, bot, config::Site, error::ApiError, language, telemetry::Gauges};

#[derive(Serialize, ToSchema)]
pub(super) struct About {
    version: &'static str,
    #[serde(flatten)]
    site: Site,
    default_level: Level,
    levels: Vec<Bot>,
}

#[derive(Serialize, ToSchema)]
struct Bot {
    level: Level,
    name: String,
    character: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Health {
    status: &'static str,
}

/// The server's version, address and bots
#[utoipa::path(get, path = "/api/server", tag = "server", responses((status = OK, description = "About this server", body = About)))]
pub(super) async fn about(State(app): State<App>) -> Json<About> {
    let language = language::current();
    let levels = Level::all().map(bot::Bot::from).map(|said| Bot {
        level: said.level,
        name: language.say(&said.name),
        character: language.say(&said.character),
    });
    Json(About {
        version: env!("CARGO_PKG_VERSION"),
        site: app.site.clone(),
        default_level: Level::DEFAULT,
        levels: levels.collect(),
    })
}

/// Whether the database takes writes and is undamaged
#[utoipa::path(get, path = "/healthz", tag = "server", responses((status = OK, description = "It is well", body = Health)))]
pub(super) async fn health(State(app): State<App>) -> Result<Json<Health>, ApiError> {
    app.rooms.database_is_up().then_some(Json(Health { status: "ok" })).ok_or_else(ApiError::unavailable)
}

/// Metrics for Prometheus
#[utoipa::path(get, path = "/metrics", tag = "server", responses((status = OK, description = "The text format", body = String)))]
pub(super) async fn metrics(State(app): State<App>) -> impl IntoResponse {
    let text = app.metrics.render(&Gauges {
        database_up: app.rooms.database_is_up(),
        rooms: app.rooms.count(),
        sockets: app.limits.open_sockets(),
        waiting_jobs: app.queue.waiting(),
    });
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], text)
}
