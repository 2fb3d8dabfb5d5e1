//! Games as lists show them.

use futures_util::{Stream, stream};
use outflank_engine::Level;
use outflank_room::{Code, Ending, Listing, Millis, Opponent, PlayerId, ShownRating, Status, TimeControl};
use outflank_rules::{ByColor, Color, Game, Position};
use outflank_store::players::{ListedGame, Phase};
use outflank_words::phrase;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{app::App, error::ApiError, live::account_in};

const PAGE: u32 = 20;
const LARGEST_PAGE: u32 = 200;

/// A game in a list.
#[derive(Serialize, ToSchema)]
pub(super) struct GameRow {
    pub code: String,
    status: Status,
    opponent: Opponent,
    rated: bool,
    /// Its place among all of the site's games that changed ratings.
    #[schema(required)]
    serial: Option<i64>,
    #[schema(required)]
    clock: Option<TimeControl>,
    pub players: ByColor<RowSeat>,
    /// Of the player whose list it is.
    #[schema(required)]
    pub color: Option<Color>,
    /// Only in a slow game.
    #[schema(required)]
    pub to_move: Option<Color>,
    created_at: i64,
    #[schema(required)]
    pub result: Option<RowResult>,
}

/// One seat of a game in a list.
#[derive(Serialize, ToSchema)]
pub(super) struct RowSeat {
    /// An account's, or what a guest typed.
    #[schema(required)]
    name: Option<String>,
    account: bool,
    /// Neither this nor `account` holds for a bot, or a player who is deleted.
    guest: bool,
    #[schema(required)]
    pub bot: Option<Level>,
    #[schema(required)]
    rating: Option<ShownRating>,
}

/// How a game in a list came out.
#[derive(Serialize, ToSchema)]
pub(super) struct RowResult {
    ended_at: i64,
    ending: Ending,
    #[schema(required)]
    pub winner: Option<Color>,
    black: u32,
    white: u32,
    /// Only for a set-up position.
    #[schema(required)]
    start: Option<Position>,
    moves: String,
    /// The cells at the end.
    board: String,
    #[serde(skip)]
    pub fair: bool,
}

impl GameRow {
    pub(super) fn all(games: Vec<ListedGame>, owner: Option<PlayerId>) -> Vec<GameRow> {
        games.into_iter().filter_map(|game| GameRow::new(game, owner)).collect()
    }

    fn new(
        ListedGame { code, serial, summary, seats }: ListedGame,
        owner: Option<PlayerId>,
    ) -> Option<GameRow> {
        let listing: Listing = serde_json::from_str(&summary).ok()?;
        let color =
            Color::ALL.into_iter().find(|color| owner.is_some() && seats[color.index()].player == owner);
        let players = ByColor::from_fn(|color| {
            let (logged, account) = (&listing.seats[color], account_in(seats[color.index()].clone()));
            RowSeat {
                account: account.is_some(),
                guest: account.is_none() && seats[color.index()].player.is_some(),
                rating: account.as_ref().map(|account| account.rating),
                name: account.map(|account| account.name).or_else(|| logged.name.clone()),
                bot: logged.bot,
            }
        });
        let result = listing.result.map(|finish| RowResult {
            ended_at: finish.at,
            ending: finish.ending,
            winner: finish.winner,
            black: finish.discs.black,
            white: finish.discs.white,
            start: Some(finish.start).filter(|&start| start != Position::START),
            board: Game::from_transcript(finish.start, &finish.moves)
                .map_or(finish.start, |game| game.position())
                .cells(),
            moves: finish.moves,
            fair: finish.fair,
        });
        Some(GameRow {
            code,
            status: listing.status,
            opponent: listing.opponent,
            rated: listing.rated,
            serial,
            clock: listing.clock,
            players,
            color,
            to_move: listing.slow_turn,
            created_at: listing.created_at,
            result,
        })
    }

    pub(super) fn is_running_on_a_clock(&self) -> bool {
        (self.status, self.opponent) == (Status::Playing, Opponent::Friend) && self.clock.is_some()
    }

    /// What the list is sorted by.
    fn time(&self) -> Millis {
        self.result.as_ref().map_or(self.created_at, |result| result.ended_at)
    }
}

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Paging {
    /// The `next` of the page before
    before: Option<String>,
    /// 20 by default, and 200 at most
    limit: Option<u32>,
}

/// Finished games, the latest first.
#[derive(Serialize, ToSchema)]
pub(super) struct GamePage {
    pub games: Vec<GameRow>,
    /// For `before`. It is null on the last page.
    #[schema(required)]
    next: Option<String>,
}

pub(super) async fn page(
    app: &App,
    player: PlayerId,
    phase: Phase,
    paging: &Paging,
) -> Result<GamePage, ApiError> {
    let read =
        |cursor| read_cursor(cursor).ok_or_else(|| ApiError::bad_request(phrase!("account-bad-cursor")));
    let before = paging.before.as_deref().map(read).transpose()?;
    let before = before.as_ref().map(|(at, code)| (*at, code.as_str()));
    let limit = paging.limit.unwrap_or(PAGE).clamp(1, LARGEST_PAGE);
    let mut listed = app.rooms.store.players().games_of(player, phase, before, limit + 1).await?;
    let has_more = listed.len() > limit as usize;
    listed.truncate(limit as usize);
    let games = GameRow::all(listed, Some(player));
    let next = games.last().filter(|_| has_more).map(|last| format!("{}-{}", last.time(), last.code));
    Ok(GamePage { games, next })
}

fn read_cursor(cursor: &str) -> Option<(Millis, Code)> {
    let (at, code) = cursor.split_once('-')?;
    Some((at.parse().ok()?, code.parse().ok()?))
}

/// A player's latest games in one phase.
pub(super) async fn latest(
    app: &App,
    player: PlayerId,
    phase: Phase,
    limit: u32,
) -> Result<Vec<GameRow>, ApiError> {
    Ok(page(app, player, phase, &Paging { before: None, limit: Some(limit) }).await?.games)
}

/// All of a player's games in these phases, a page at a time.
pub(super) fn pages(
    app: App,
    player: PlayerId,
    phases: &'static [Phase],
) -> impl Stream<Item = Result<Vec<GameRow>, ApiError>> {
    stream::try_unfold((app, 0, None), move |(app, done, before)| async move {
        let Some(&phase) = phases.get(done) else { return Ok(None) };
        let GamePage { games, next } =
            page(&app, player, phase, &Paging { before, limit: Some(LARGEST_PAGE) }).await?;
        Ok(Some((games, (app, done + usize::from(next.is_none()), next))))
    })
}
