//! The games of an online round.

use outflank_club::tournament::{Clock, Entrant, Line, Settings, Table, Tournament};
use outflank_room::{Arrangement, Code, Millis, Room, Sitter, TimeControl, TokenHash};
use outflank_rules::Game;
use outflank_store::{Entry, tournaments::NewGame};

use super::{refusals::damaged, tokens::new_token};
use crate::error::ApiError;

/// Each game of the last round, as it is first stored.
pub(super) fn first_events(
    code: Code,
    tournament: &Tournament,
    at: Millis,
) -> Result<Vec<NewGame>, ApiError> {
    let round = tournament.rounds().last().ok_or_else(damaged)?;
    let start = round.opening.as_ref().map_or_else(Game::new, Line::game);
    let first_event = |game: Code, table: &Table| {
        let players = [tournament.entrant(table.black).ok()?, tournament.entrant(table.white).ok()?];
        let created = arrangement(code, tournament.settings(), players, start.clone()).event();
        let entry = Entry { seq: 1, at, body: serde_json::to_string(&created).ok()? };
        let due = Room::new(at, created).ok()?.due();
        Some(NewGame { code: game.to_string(), created: entry, due })
    };
    let games = round.tables.iter().filter_map(|table| Some(first_event(table.game?, table)));
    games.collect::<Option<_>>().ok_or_else(damaged)
}

fn arrangement(code: Code, settings: &Settings, players: [&Entrant; 2], start: Game) -> Arrangement {
    let Clock { initial, increment } = settings.clock;
    let has_account = |entrant: &&Entrant| entrant.member.is_some_and(|member| member.has_account);
    Arrangement {
        seats: players.map(sitter),
        start,
        clock: Some(TimeControl { initial, increment }),
        rated: settings.rated && players.iter().all(has_account),
        tournament: Some(code),
        first_move_within: Some(Millis::from(settings.no_show) * 1_000),
    }
}

fn sitter(entrant: &Entrant) -> Sitter {
    let person = || Sitter::Person {
        // The seat of somebody who has been forgotten is held by a token that nobody knows.
        token: entrant.token.unwrap_or_else(|| TokenHash::of(&new_token())),
        name: Some(entrant.name.clone()),
        player: entrant.member.map(|member| member.id),
    };
    entrant.bot.map_or_else(person, Sitter::Bot)
}
