//! Who is asking: a stranger, a guest or an account.

mod cookie;
mod origin;

use axum::{
    extract::FromRequestParts,
    http::{StatusCode, header, request::Parts},
};
use outflank_club::players::Rating;
use outflank_room::{GameState, PlayerId, ShownRating, TokenHash};
use outflank_store::players::Session;
use outflank_words::phrase;

use self::cookie::Outbox;
pub(crate) use self::cookie::{LIFETIME_SECONDS, Secret, deliver};
use crate::{app::App, client::Client, error::ApiError, extract::Bearer, sync::lock, time::now};

/// A session in use is noted again after this many milliseconds.
const NOTE_AFTER: i64 = 40_000;

/// The cookie's lifetime starts again on each day that it is used.
const DAY: i64 = 24 * 60 * 60 * 1000;

/// A guest or an account.
#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub id: PlayerId,
    /// `None` for a guest.
    pub name: Option<String>,
    /// `None` for a guest.
    pub rating: Option<ShownRating>,
    /// The guests that they were before they signed in.
    former: Vec<PlayerId>,
}

impl Player {
    /// Whether a stored id is theirs.
    pub(crate) fn is(&self, id: PlayerId) -> bool {
        id == self.id || self.former.contains(&id)
    }

    pub(crate) fn ids(&self) -> Vec<PlayerId> {
        [&[self.id], &self.former[..]].concat()
    }

    /// What stands for their seat's token in a game.
    pub(crate) fn seat_in(&self, game: &GameState) -> Option<TokenHash> {
        game.room.seat_of(|id| self.is(id))
    }
}

impl From<Session> for Player {
    fn from(Session { player, former, name, rating, deviation, .. }: Session) -> Player {
        let rating = name.as_ref().map(|_| Rating::shown(rating, deviation, None));
        Player { id: player, name, rating, former }
    }
}

/// Whoever sent a request. A write with the cookie from another origin is refused, and such a socket is a stranger's.
pub(crate) struct Visitor {
    app: App,
    client: Client,
    session: Option<(Secret, Player)>,
    outbox: Outbox,
    own_origin: bool,
    secure: bool,
}

impl FromRequestParts<App> for Visitor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Visitor, ApiError> {
        let client = Client::from_request_parts(parts, app).await?;
        let (headers, public_url) = (&parts.headers, app.config.public_url.as_deref());
        let own_origin = origin::is_own(headers, public_url);
        let secret = Secret::sent(headers);
        if secret.is_some() && !own_origin && !parts.method.is_safe() {
            return Err(foreign_origin());
        }
        let outbox: Outbox = parts.extensions.get().cloned().unwrap_or_default();
        let secure = origin::is_secure(headers, public_url);
        let mut session = None;
        if let Some(secret) = secret.filter(|_| own_origin || !headers.contains_key(header::UPGRADE))
            && let Some(found) = app.rooms.store.players().session(&secret.hash()).await?
        {
            if now() - found.seen > NOTE_AFTER {
                lock(&app.seen).insert(secret.hash(), found.player);
            }
            if now() / DAY > found.seen / DAY {
                outbox.set(Some(&secret), secure);
            }
            session = Some((secret, found.into()));
        }
        Ok(Visitor { app: app.clone(), client, session, outbox, own_origin, secure })
    }
}

impl Visitor {
    /// `None` for a stranger.
    pub(crate) fn player(&self) -> Option<&Player> {
        self.session.as_ref().map(|(_, player)| player)
    }

    pub(crate) fn known(&self) -> Result<&Player, ApiError> {
        self.player().ok_or_else(|| {
            ApiError::new(StatusCode::UNAUTHORIZED, "not_signed_in", phrase!("server-not-signed-in"))
        })
    }

    pub(crate) fn account(&self) -> Result<&Player, ApiError> {
        let refusal =
            || ApiError::new(StatusCode::FORBIDDEN, "account_needed", phrase!("server-account-needed"));
        Some(self.known()?).filter(|player| player.name.is_some()).ok_or_else(refusal)
    }

    /// The player, who is a new guest if they were a stranger. For writes only, once the request is known to be good.
    pub(crate) async fn or_guest(&self) -> Result<Player, ApiError> {
        if let Some(player) = self.player() {
            return Ok(player.clone());
        }
        // Another site's form comes without the cookie, and a new one would replace it.
        self.require_own_origin()?;
        self.app.limits.new_guest(self.client)?;
        let secret = Secret::random();
        let id = self.app.rooms.store.players().add_guest(secret.hash(), now()).await?;
        self.set_cookie(Some(&secret));
        Ok(Player { id, name: None, rating: None, former: Vec::new() })
    }

    /// Like [`or_guest`](Visitor::or_guest), for routes that other sites' pages may use as nobody.
    pub(crate) async fn or_guest_if_own(&self) -> Result<Option<Player>, ApiError> {
        if self.own_origin { self.or_guest().await.map(Some) } else { Ok(None) }
    }

    pub(crate) fn require_own_origin(&self) -> Result<(), ApiError> {
        if self.own_origin { Ok(()) } else { Err(foreign_origin()) }
    }

    /// Takes back the note that their session is in use.
    pub(crate) fn count_as_away(&self) {
        if let Some(secret) = self.secret() {
            lock(&self.app.seen).remove(&secret.hash());
        }
    }

    pub(crate) fn client(&self) -> Client {
        self.client
    }

    /// The cookie that they sent, if it is a player's.
    pub(crate) fn secret(&self) -> Option<&Secret> {
        self.session.as_ref().map(|(secret, _)| secret)
    }

    /// `None` removes it.
    pub(crate) fn set_cookie(&self, secret: Option<&Secret>) {
        self.outbox.set(secret, self.secure);
    }
}

fn foreign_origin() -> ApiError {
    ApiError::new(StatusCode::FORBIDDEN, "foreign_origin", phrase!("server-foreign-origin"))
}

/// What shows that a seat is one's own: its token, or without one the cookie.
pub(crate) enum Credential {
    Token(TokenHash),
    Cookie(Player),
    Neither,
}

impl FromRequestParts<App> for Credential {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Credential, ApiError> {
        if let Some(token) = Bearer::from_request_parts(parts, app).await?.0 {
            return Ok(Credential::Token(token));
        }
        let visitor = Visitor::from_request_parts(parts, app).await?;
        Ok(visitor.session.map_or(Credential::Neither, |(_, player)| Credential::Cookie(player)))
    }
}

impl Credential {
    /// A token as it was sent, whether or not it holds a seat; or what stands for the token of the cookie's seat.
    pub(crate) fn token_in(&self, game: &GameState) -> Option<TokenHash> {
        match self {
            Credential::Token(token) => Some(*token),
            Credential::Cookie(player) => player.seat_in(game),
            Credential::Neither => None,
        }
    }

    pub(crate) fn is_seated_in(&self, game: &GameState) -> bool {
        self.token_in(game).is_some_and(|token| game.room.role(token).is_some())
    }
}
