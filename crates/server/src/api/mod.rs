//! The HTTP API. Each route is declared once, for both the router and the OpenAPI description.

mod commands;
mod description;
mod games;
mod operations;
mod socket;

use axum::{
    Json, Router,
    extract::{MatchedPath, Request, State},
    http::StatusCode,
    middleware::{self, Next},
    response::Response,
    routing::{any, get},
};
use outflank_words::phrase;
use utoipa::OpenApi;
use utoipa_axum::{router::OpenApiRouter, routes};

use self::description::{Description, describe_conventions};
use crate::{
    app::App,
    client::Client,
    error::ApiError,
    extract::{Bearer, CodeText},
    identity,
    limits::Subject,
};

pub(crate) fn router(app: &App, areas: OpenApiRouter<App>) -> Router<App> {
    let (router, mut description) = OpenApiRouter::with_openapi(Description::openapi())
        .routes(routes!(games::create))
        .routes(routes!(games::save_played))
        .routes(routes!(games::join))
        .routes(routes!(games::read))
        .routes(routes!(games::download))
        .routes(routes!(socket::live))
        .routes(routes!(commands::play))
        .routes(routes!(commands::resign))
        .routes(routes!(commands::abort))
        .routes(routes!(commands::claim))
        .routes(routes!(commands::draw))
        .routes(routes!(commands::takeback))
        .routes(routes!(commands::rematch))
        .routes(routes!(commands::name))
        .routes(routes!(operations::about))
        .merge(crate::study::routes())
        .merge(areas)
        .layer(middleware::from_fn(identity::deliver))
        .layer(middleware::from_fn_with_state(app.clone(), limit_requests))
        .routes(routes!(operations::health))
        .routes(routes!(operations::metrics))
        .split_for_parts();
    describe_conventions(&mut description);
    router
        .route("/api/openapi.json", get(async move || Json(description)))
        .route("/api/{*rest}", any(no_such_route))
        .method_not_allowed_fallback(wrong_method)
}

async fn limit_requests(
    State(app): State<App>,
    client: Client,
    route: MatchedPath,
    code: Result<CodeText, ApiError>,
    Bearer(token): Bearer,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    // Only a real game has a reserve, or made-up codes and tokens would each get one.
    let game = || {
        let state = app.rooms.get(code.ok()?.0.parse().ok()?)?.latest();
        let role = token.and_then(|token| state.room.role(token));
        (role.is_some() || app.limits.guesses.knows(client, state.code))
            .then_some(Subject::Game(state.code, role))
    };
    app.limits.request(client, || game().unwrap_or(Subject::Route(route.as_str())))?;
    Ok(next.run(request).await)
}

async fn no_such_route() -> ApiError {
    ApiError::not_found(phrase!("server-no-route"))
}

async fn wrong_method(request: Request) -> ApiError {
    let message = phrase!("server-wrong-method", method = request.method().as_str());
    ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed", message)
}
