//! What anybody may see of accounts.

use axum::{Json, extract::State};
use outflank_club::players::{Estimate, PROVISIONAL_ABOVE, Score};
use outflank_engine::Level;
use outflank_room::PlayerId;
use outflank_store::players::{Account, Phase, Standing};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Answer, Segment, account_named,
    games::{self, GamePage, GameRow, Paging},
};
use crate::{app::App, error::ApiError, extract::Query};

const GRAPHED_GAMES: u32 = 500;
const ESTIMATED_FROM: u32 = 40;
const LEADERS: u32 = 100;

/// An account's name and rating.
#[derive(Serialize, ToSchema)]
pub(super) struct Member {
    pub name: String,
    rating: f64,
    deviation: f64,
    provisional: bool,
    /// Rated ones, as are the wins, draws and losses.
    games: i64,
    wins: i64,
    draws: i64,
    losses: i64,
}

impl From<Standing> for Member {
    fn from(Standing { name, rating, deviation, wins, draws, losses, .. }: Standing) -> Member {
        let provisional = deviation > PROVISIONAL_ABOVE;
        Member { name, rating, deviation, provisional, games: wins + draws + losses, wins, draws, losses }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = PlayerProfile)]
pub(super) struct Profile {
    #[serde(flatten)]
    pub member: Member,
    created_at: i64,
    /// After each of the latest 500 rated games, the oldest first.
    history: Vec<RatingPoint>,
    /// While the rating is provisional, from the games against bots among the latest 40.
    #[schema(required)]
    estimate: Option<BotEstimate>,
}

#[derive(Serialize, ToSchema)]
struct RatingPoint {
    at: i64,
    rating: i32,
}

/// Not a rating: its scale calls level 3 1500.
#[derive(Serialize, ToSchema)]
struct BotEstimate {
    rating: i32,
    /// The nearest bot.
    level: Level,
    games: usize,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Leaderboard {
    /// The best 100. Provisional ratings come after all others.
    players: Vec<Member>,
}

impl Profile {
    pub(super) async fn of(app: &App, account: Account) -> Result<Profile, ApiError> {
        let (id, member) = (account.standing.id, Member::from(account.standing));
        let history = app.rooms.store.players().rating_history(id, GRAPHED_GAMES).await?;
        let history =
            history.into_iter().map(|(at, rating)| RatingPoint { at, rating: rating.round() as i32 });
        let estimate = if member.provisional { estimate(app, id).await? } else { None };
        Ok(Profile { member, created_at: account.created, history: history.collect(), estimate })
    }
}

async fn estimate(app: &App, player: PlayerId) -> Result<Option<BotEstimate>, ApiError> {
    let against_a_bot = |game: &GameRow| {
        let (color, result) = (game.color?, game.result.as_ref().filter(|result| result.fair)?);
        Some((game.players[!color].bot?, Score::of(color, result.winner)))
    };
    let games = games::latest(app, player, Phase::Finished, ESTIMATED_FROM).await?;
    let estimate = Estimate::from_games(&games.iter().filter_map(against_a_bot).collect::<Vec<_>>());
    Ok(estimate.map(|Estimate { rating, level, games, .. }| BotEstimate { rating, level, games }))
}

/// An account's rating and its history
#[utoipa::path(
    get, path = "/api/players/{name}", tag = "players", params(("name" = String, Path)),
    responses((status = OK, description = "The profile", body = Profile)),
)]
pub(super) async fn profile(State(app): State<App>, Segment(name): Segment) -> Answer<Profile> {
    Ok(Json(Profile::of(&app, account_named(&app, &name).await?).await?))
}

/// An account's finished games
#[utoipa::path(
    get, path = "/api/players/{name}/games", tag = "players", params(("name" = String, Path), Paging),
    operation_id = "games_of_player", responses((status = OK, description = "One page", body = GamePage)),
)]
pub(super) async fn games(
    State(app): State<App>,
    Segment(name): Segment,
    Query(paging): Query<Paging>,
) -> Answer<GamePage> {
    let player = account_named(&app, &name).await?.standing.id;
    Ok(Json(games::page(&app, player, Phase::Finished, &paging).await?))
}

/// The highest ratings
#[utoipa::path(
    get, path = "/api/leaderboard", tag = "players",
    responses((status = OK, description = "The best first", body = Leaderboard)),
)]
pub(super) async fn leaderboard(State(app): State<App>) -> Answer<Leaderboard> {
    let players = app.rooms.store.players().leaderboard(LEADERS).await?;
    Ok(Json(Leaderboard { players: players.into_iter().map(Member::from).collect() }))
}
