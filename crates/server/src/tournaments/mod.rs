//! Tournaments, online and over the board.

mod asking;
mod entries;
mod files;
mod games;
mod joined;
mod logs;
mod pages;
mod referee;
mod refusals;
mod rounds;
mod setup;
mod tokens;
mod view;
mod watching;

use std::sync::Arc;

use axum::Extension;
use utoipa_axum::{router::OpenApiRouter, routes};

use self::logs::Logs;
use crate::{app::App, area::Area};

pub(crate) fn start(app: &App) -> Area {
    let logs = Arc::new(Logs::new(app.rooms.clone()));
    app.belongings.add("tournaments", joined::Joined(logs.clone()));
    tokio::spawn(app.rooms.draining.clone().run_until_cancelled_owned(referee::run(logs.clone())));
    let api = OpenApiRouter::new()
        .routes(routes!(setup::create_tournament, joined::list_tournaments))
        .routes(routes!(setup::recover_tournament))
        .routes(routes!(setup::configure_tournament))
        .routes(routes!(setup::load_openings))
        .routes(routes!(watching::read_tournament))
        .routes(routes!(watching::read_boards))
        .routes(routes!(watching::read_part))
        .routes(routes!(entries::enter_player))
        .routes(routes!(entries::enter_roster))
        .routes(routes!(entries::change_player))
        .routes(routes!(entries::take_place))
        .routes(routes!(rounds::pair_round))
        .routes(routes!(rounds::redo_round))
        .routes(routes!(rounds::pair_late_player))
        .routes(routes!(rounds::undo_round))
        .routes(routes!(rounds::start_round))
        .routes(routes!(rounds::enter_result))
        .routes(routes!(rounds::attach_transcript))
        .routes(routes!(files::export_tournament))
        .routes(routes!(files::read_rating_form, files::fill_rating_form));
    Area { api: api.layer(Extension(logs.clone())), pages: pages::router().layer(Extension(logs)) }
}
