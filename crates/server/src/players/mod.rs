//! Accounts, seeks, profiles and the leaderboard.

mod blocks;
mod data;
mod export;
mod games;
mod lobby;
mod matcher;
mod me;
mod pages;
mod passwords;
mod profiles;
mod progress;
mod seats;
mod seek_socket;
mod seeks;
mod sign_in;
mod upkeep;

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::{FromRequestParts, Path},
    http::{HeaderValue, StatusCode, header, request::Parts},
    middleware::map_response,
    response::Response,
};
use outflank_club::players::Name;
use outflank_store::players::Account;
use outflank_words::phrase;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use self::{matcher::Matcher, passwords::Hasher};
use crate::{app::App, area::Area, error::ApiError};

pub(crate) fn start(app: &App) -> Area {
    let matcher = Arc::new(Matcher::default());
    app.rooms.spawn(matcher.clone().run(app.clone()));
    upkeep::start(app);
    let api = OpenApiRouter::new()
        .routes(routes!(sign_in::register))
        .routes(routes!(sign_in::login))
        .routes(routes!(sign_in::logout))
        .routes(routes!(sign_in::recover))
        .routes(routes!(sign_in::change_password))
        .routes(routes!(sign_in::renew_recovery_code))
        .routes(routes!(me::me, data::forget))
        .routes(routes!(me::games))
        .routes(routes!(seats::adopt_seats))
        .routes(routes!(blocks::blocked))
        .routes(routes!(blocks::block, blocks::unblock))
        .routes(routes!(export::export))
        .routes(routes!(progress::read, progress::save))
        .routes(routes!(profiles::profile))
        .routes(routes!(profiles::games))
        .routes(routes!(profiles::leaderboard))
        .routes(routes!(lobby::lobby))
        .routes(routes!(seeks::create))
        .routes(routes!(seeks::read, seeks::withdraw))
        .routes(routes!(seeks::accept))
        .routes(routes!(seek_socket::live))
        .layer(Extension(matcher))
        .layer(Extension(Arc::new(Hasher::new())))
        .layer(map_response(never_stored));
    Area { api, pages: pages::router() }
}

/// Most answers here depend on who asks, and must not outlast signing out in any cache.
async fn never_stored(mut response: Response) -> Response {
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

type Answer<T> = Result<Json<T>, ApiError>;

/// An answer with nothing to tell.
#[derive(Serialize, ToSchema)]
struct Done {}

/// The one variable part of the path.
struct Segment(String);

impl FromRequestParts<App> for Segment {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Segment, ApiError> {
        let text =
            Path::<String>::from_request_parts(parts, app).await.ok().filter(|text| !text.contains('\0'));
        text.map(|Path(text)| Segment(text))
            .ok_or_else(|| ApiError::bad_request(phrase!("server-parameter-unusable")))
    }
}

/// The account that somebody named. A banned one is not shown.
async fn account_named(app: &App, name: &str) -> Result<Account, ApiError> {
    let account = app.rooms.store.players().account(&Name::key_of(name)).await?;
    let unknown = || ApiError::new(StatusCode::NOT_FOUND, "unknown_player", phrase!("account-unknown"));
    account.filter(|account| !account.banned).ok_or_else(unknown)
}
