//! Asking for a game, with anybody or with one named player.

use std::sync::Arc;

use axum::{Extension, Json, extract::State, http::StatusCode};
use outflank_club::players::Rating;
use outflank_room::{Millis, NewClock, PlayerId, Refusal, ShownRating, TimeControl, Token};
use outflank_rules::Color;
use outflank_store::players::{Challenged, Paired, Seek, SeekLimits, TooMany};
use outflank_words::phrase;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Answer, Segment, account_named,
    matcher::{Matcher, Party, arrange, clock_of},
};
use crate::{
    app::App,
    error::ApiError,
    extract::Body,
    identity::{Credential, Visitor},
    time::now,
};

/// A seek lasts this long after it was last asked for. It is written again when a third of that has passed.
const LIFETIME: Millis = 45_000;
/// A seek for a slow game needs no asking.
const SLOW_LIFETIME: Millis = 14 * 24 * 60 * 60 * 1000;
const FROM_ACCOUNTS: SeekLimits = SeekLimits { own: 12, challenges: 100 };
/// A guest cannot be blocked, and anybody can be many guests.
const FROM_GUESTS: SeekLimits = SeekLimits { challenges: 10, ..FROM_ACCOUNTS };

pub(super) type Matching = Extension<Arc<Matcher>>;

#[derive(Deserialize, ToSchema)]
pub(super) struct NewSeek {
    clock: NewClock,
    /// Only for accounts.
    rated: Option<bool>,
    /// Begin with a random balanced opening.
    balanced: Option<bool>,
    /// The name of the one account that may accept.
    opponent: Option<String>,
    /// Any text of your own. A retry with it and the same cookie gets the same seek and token.
    key: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Sought {
    id: String,
    /// Holds the seek, and then the seat.
    token: Token,
}

/// A waiting seek, as lists show it.
#[derive(Serialize, ToSchema)]
pub(super) struct SeekRow {
    id: String,
    /// Whether it is yours.
    own: bool,
    /// The seeker's. Null for a guest.
    #[schema(required)]
    name: Option<String>,
    #[schema(required)]
    rating: Option<ShownRating>,
    /// Whom it challenges.
    #[schema(required)]
    opponent: Option<String>,
    clock: TimeControl,
    rated: bool,
    balanced: bool,
    created_at: i64,
}

impl SeekRow {
    pub(super) fn new(seek: Seek, viewer: Option<PlayerId>) -> SeekRow {
        SeekRow {
            own: Some(seek.player) == viewer,
            rating: seek
                .account
                .as_ref()
                .map(|account| Rating::shown(account.rating, account.deviation, None)),
            clock: clock_of(&seek),
            name: seek.account.map(|account| account.name),
            opponent: seek.opponent.map(|opponent| opponent.name),
            rated: seek.rated,
            balanced: seek.balanced,
            created_at: seek.created,
            id: seek.id,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum SeekStatus {
    Waiting,
    Paired,
    Gone,
}

#[derive(Serialize, ToSchema)]
pub(super) struct SeekState {
    pub status: SeekStatus,
    /// The game's, once it is paired.
    #[schema(required)]
    code: Option<String>,
    #[schema(required)]
    color: Option<Color>,
}

impl SeekState {
    fn of(seek: Option<&Seek>) -> SeekState {
        let game = seek.and_then(|seek| seek.game.clone());
        let status = match seek {
            _ if game.is_some() => SeekStatus::Paired,
            Some(seek) if seek.expires > now() => SeekStatus::Waiting,
            _ => SeekStatus::Gone,
        };
        let (code, color) =
            game.map(|Paired { code, has_white }| (code, Color::ALL[usize::from(has_white)])).unzip();
        SeekState { status, code, color }
    }
}

/// Seek an opponent, or challenge one
///
/// You wait for one game at a time: it replaces your other seek, unless either is for a slow game.
#[utoipa::path(
    post, path = "/api/seeks", tag = "seeks", request_body = NewSeek, security((), ("cookie" = [])),
    operation_id = "seek", responses((status = OK, description = "The seek", body = Sought)),
)]
pub(super) async fn create(
    State(app): State<App>,
    Extension(matcher): Matching,
    visitor: Visitor,
    Body(request): Body<NewSeek>,
) -> Answer<Sought> {
    let (store, clock) = (app.rooms.store.players(), request.clock.check().map_err(Refusal::from)?);
    let rated = request.rated == Some(true);
    if rated {
        visitor.account()?;
    }
    let opponent = match &request.opponent {
        Some(name) => Some(account_named(&app, name).await?.standing),
        None => None,
    };
    let player = visitor.or_guest().await?.id;
    if let Some(opponent) = &opponent {
        if opponent.id == player {
            return Err(ApiError::invalid(phrase!("club-challenge-self")));
        }
        refuse_if_blocked(&app, player, opponent.id).await?;
    }
    app.limits.seek(visitor.client(), player)?;
    let repeatable = visitor.secret().zip(request.key.as_deref().filter(|key| !key.is_empty()));
    let token =
        repeatable.map_or_else(|| Token::random(&mut rand::rng()), |(secret, key)| secret.token_for(key));
    let (hash, created) = (token.hash().to_string(), now());
    let seek = Seek {
        id: hash[..16].to_owned(),
        player,
        account: None,
        opponent: opponent.map(|opponent| Challenged { id: opponent.id, name: opponent.name }),
        token: hash,
        initial: clock.initial,
        increment: clock.increment,
        rated,
        balanced: request.balanced == Some(true),
        created,
        expires: created + if clock.days().is_some() { SLOW_LIFETIME } else { LIFETIME },
        game: None,
    };
    let most = if visitor.account().is_ok() { FROM_ACCOUNTS } else { FROM_GUESTS };
    store.add_seek(&seek, most).await?.map_err(|too_many| {
        let message = match too_many {
            TooMany::Own => phrase!("club-seek-limit", most = most.own),
            TooMany::Challenges => phrase!("club-challenge-limit", most = most.challenges),
        };
        ApiError::new(StatusCode::CONFLICT, "not_allowed", message)
    })?;
    matcher.wake();
    Ok(Json(Sought { id: seek.id, token }))
}

async fn refuse_if_blocked(app: &App, one: PlayerId, other: PlayerId) -> Result<(), ApiError> {
    if app.rooms.store.players().kept_from(one).await?.contains(&other) {
        return Err(ApiError::new(StatusCode::FORBIDDEN, "blocked", phrase!("club-challenge-refused")));
    }
    Ok(())
}

fn is_own(seek: &Seek, credential: &Credential) -> bool {
    match credential {
        Credential::Token(token) => token.to_string() == seek.token,
        Credential::Cookie(player) => player.is(seek.player),
        Credential::Neither => false,
    }
}

fn not_yours() -> ApiError {
    ApiError::new(StatusCode::FORBIDDEN, "not_yours", phrase!("club-not-your-seek"))
}

/// How one's own seek stands. Asking keeps it alive.
pub(super) async fn ask(app: &App, id: &str, credential: &Credential) -> Result<SeekState, ApiError> {
    let store = app.rooms.store.players();
    let seek = store.seek(id).await?;
    if seek.as_ref().is_some_and(|seek| !is_own(seek, credential)) {
        return Err(not_yours());
    }
    let state = SeekState::of(seek.as_ref());
    let is_ageing = |seek: &Seek| clock_of(seek).days().is_none() && seek.expires - now() < LIFETIME * 2 / 3;
    if state.status == SeekStatus::Waiting && seek.as_ref().is_some_and(is_ageing) {
        store.expire_seek_at(id, now() + LIFETIME, now()).await?;
    }
    Ok(state)
}

/// How your seek stands
///
/// Asking keeps it alive for at least 30 seconds more.
#[utoipa::path(
    get, path = "/api/seeks/{id}", tag = "seeks", params(("id" = String, Path)), security(("token" = []), ("cookie" = [])),
    operation_id = "read_seek", responses((status = OK, description = "Its state", body = SeekState)),
)]
pub(super) async fn read(
    State(app): State<App>,
    credential: Credential,
    Segment(id): Segment,
) -> Answer<SeekState> {
    Ok(Json(ask(&app, &id, &credential).await?))
}

/// Withdraw your seek, or decline a challenge
#[utoipa::path(
    delete, path = "/api/seeks/{id}", tag = "seeks", params(("id" = String, Path)), security(("token" = []), ("cookie" = [])),
    operation_id = "withdraw_seek", responses((status = OK, description = "Gone, or paired if that came first", body = SeekState)),
)]
pub(super) async fn withdraw(
    State(app): State<App>,
    Extension(matcher): Matching,
    credential: Credential,
    Segment(id): Segment,
) -> Answer<SeekState> {
    let store = app.rooms.store.players();
    let is_challenged = |seek: &Seek| match (&credential, &seek.opponent) {
        (Credential::Cookie(player), Some(opponent)) => player.is(opponent.id),
        _ => false,
    };
    if let Some(seek) = store.seek(&id).await? {
        if !is_own(&seek, &credential) && !is_challenged(&seek) {
            return Err(not_yours());
        }
        store.withdraw_seek(&id).await?;
        matcher.announce();
    }
    Ok(Json(SeekState::of(store.seek(&id).await?.as_ref())))
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Acceptance {
    /// The id of the seek that you wait on. If that has just been paired, you get no second game, unless it is slow.
    instead_of: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Accepted {
    code: String,
    color: Color,
    /// Null if you had accepted already. Your cookie holds the seat all the same.
    #[schema(required)]
    token: Option<Token>,
}

/// Play the one who seeks, or who challenges you
#[utoipa::path(
    post, path = "/api/seeks/{id}/accept", tag = "seeks", params(("id" = String, Path)), security((), ("cookie" = [])),
    request_body = Acceptance, operation_id = "accept_seek", responses((status = OK, description = "Your seat", body = Accepted)),
)]
pub(super) async fn accept(
    State(app): State<App>,
    Extension(matcher): Matching,
    visitor: Visitor,
    Segment(id): Segment,
    Body(request): Body<Acceptance>,
) -> Answer<Accepted> {
    let gone = || ApiError::new(StatusCode::CONFLICT, "seek_gone", phrase!("club-seek-gone"));
    let seek = app.rooms.store.players().seek(&id).await?.ok_or_else(gone)?;
    let is_visitor = |id| visitor.player().is_some_and(|player| player.is(id));
    if is_visitor(seek.player) {
        return Err(ApiError::new(StatusCode::CONFLICT, "not_allowed", phrase!("club-own-seek")));
    }
    if seek.opponent.as_ref().is_some_and(|opponent| !is_visitor(opponent.id)) {
        return Err(not_yours());
    }
    if let Some(Paired { code, has_white }) = seek.game {
        let color = !Color::ALL[usize::from(has_white)];
        let taker = app.game(visitor.client(), &code).await?.room.players()[color];
        return taker
            .is_some_and(is_visitor)
            .then_some(Json(Accepted { code, color, token: None }))
            .ok_or_else(gone);
    }
    if seek.rated {
        visitor.account()?;
    }
    let player = visitor.or_guest().await?.id;
    refuse_if_blocked(&app, player, seek.player).await?;
    app.limits.seek(visitor.client(), player)?;
    let token = Token::random(&mut rand::rng());
    let mut game =
        arrange(&seek, Party { player, seek: None, token: token.hash() }).ok_or_else(ApiError::internal)?;
    game.instead_of = request.instead_of.filter(|id| !game.slow && !id.contains('\0'));
    let (code, color) = (game.code.clone(), Color::ALL[usize::from(game.sides[1].player == player)]);
    if matcher.pair(&app, &[game]).await? == 0 {
        return Err(gone());
    }
    Ok(Json(Accepted { code, color, token: Some(token) }))
}
