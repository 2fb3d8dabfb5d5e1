//! Caps on what one address may ask for. Each leaves room for a class of 60 behind one router, and when one of them
//! has used up the address's share, the others' games go on.

mod attempts;
mod census;
mod guesses;
mod rate;

use std::time::Duration;

use outflank_room::{Code, PlayerId, Role, TokenHash};
use outflank_words::phrase;

use self::{attempts::Attempts, census::Census, guesses::Guesses, rate::Rate};
pub(crate) use self::{
    census::Permit,
    guesses::{Found, Way},
};
use crate::{client::Client, config::Config, error::ApiError};

const SOCKETS_PER_ADDRESS: usize = 500;
/// Beyond those, for seated players only.
const SPARE_SOCKETS: usize = 500;
const CONNECTIONS_PER_ADDRESS: usize = 1_000;

pub(crate) struct Limits {
    pub guesses: Guesses,
    pub attempts: Attempts,
    enabled: bool,
    requests: Rate<Client>,
    game_reserve: Rate<(Client, Code, Option<Role>)>,
    route_reserve: Rate<(Client, String)>,
    new_games: Rate<Client>,
    new_guests: Rate<Client>,
    new_accounts: Rate<Client>,
    new_studies: Rate<Client>,
    seeks: Rate<PlayerId>,
    saves: Rate<PlayerId>,
    exports: Rate<PlayerId>,
    rematches: Rate<Client>,
    own_rematches: Rate<TokenHash>,
    max_sockets: usize,
    sockets: Census,
    connections: Census,
}

/// What a request is about. Each has a reserve, which a flood about anything else leaves untouched.
pub(crate) enum Subject<'a> {
    /// One seat of a game, or with no role its spectators.
    Game(Code, Option<Role>),
    /// A route's pattern.
    Route(&'a str),
}

impl Limits {
    pub(crate) fn new(config: &Config) -> Limits {
        let enabled = config.rate_limits;
        Limits {
            guesses: Guesses::new(enabled),
            attempts: Attempts::new(enabled),
            enabled,
            requests: Rate::new(enabled, "requests", 3_000, 12_000),
            game_reserve: Rate::new(enabled, "requests", 60, 60),
            route_reserve: Rate::new(enabled, "requests", 600, 1_200),
            new_games: Rate::new(enabled, "games", 240, 60),
            new_guests: Rate::new(enabled, "guests", 1_000, 240),
            new_accounts: Rate::new(enabled, "accounts", 240, 10),
            new_studies: Rate::new(enabled, "studies", 240, 10),
            seeks: Rate::new(enabled, "seeks", 30, 10),
            saves: Rate::new(enabled, "saves", 240, 120),
            exports: Rate::new(enabled, "exports", 5, 1),
            rematches: Rate::new(enabled, "rematches", 240, 60),
            own_rematches: Rate::new(enabled, "rematches", 30, 10),
            max_sockets: config.max_sockets,
            sockets: Census::default(),
            connections: Census::default(),
        }
    }

    pub(crate) fn request<'a>(
        &self,
        client: Client,
        subject: impl FnOnce() -> Subject<'a>,
    ) -> Result<(), ApiError> {
        self.requests.spend(&client).or_else(|refusal| {
            let reserve = match subject() {
                Subject::Game(code, role) => self.game_reserve.try_spend(&(client, code, role)),
                Subject::Route(route) => self.route_reserve.try_spend(&(client, route.to_owned())),
            };
            reserve.map_err(|_| refusal)
        })
    }

    pub(crate) fn new_game(&self, client: Client) -> Result<(), ApiError> {
        self.new_games.spend(&client)
    }

    pub(crate) fn new_guest(&self, client: Client) -> Result<(), ApiError> {
        self.new_guests.spend(&client)
    }

    pub(crate) fn new_account(&self, client: Client) -> Result<(), ApiError> {
        self.new_accounts.spend(&client)
    }

    pub(crate) fn new_study(&self, client: Client) -> Result<(), ApiError> {
        self.new_studies.spend(&client)
    }

    /// A seek counts as a new game of its address, once it is within its player's own allowance.
    pub(crate) fn seek(&self, client: Client, player: PlayerId) -> Result<(), ApiError> {
        self.seeks.spend(&player)?;
        self.new_game(client)
    }

    pub(crate) fn save(&self, player: PlayerId) -> Result<(), ApiError> {
        self.saves.spend(&player)
    }

    pub(crate) fn export(&self, player: PlayerId) -> Result<(), ApiError> {
        self.exports.spend(&player)
    }

    /// A player's own allowance goes first, so that they cannot use up the address's.
    pub(crate) fn rematch(&self, client: Client, player: TokenHash) -> Result<(), ApiError> {
        self.own_rematches.spend(&player)?;
        self.rematches.spend(&client)
    }

    pub(crate) fn socket(&self, client: Client) -> Result<Permit, ApiError> {
        let permit = self.sockets.admit(client);
        if self.enabled && permit.own > SOCKETS_PER_ADDRESS + SPARE_SOCKETS {
            return Err(too_many_sockets());
        }
        if self.sockets.total() > self.max_sockets {
            return Err(ApiError::busy(phrase!("server-all-sockets", most = self.max_sockets)));
        }
        Ok(permit)
    }

    /// Refuses a socket that only a seated player may have.
    pub(crate) fn may_watch(&self, socket: &Permit) -> Result<(), ApiError> {
        if self.enabled && socket.own > SOCKETS_PER_ADDRESS { Err(too_many_sockets()) } else { Ok(()) }
    }

    /// For a plain HTTP connection. The oldest makes way, since refusing the newest would let one person's idle
    /// connections shut out everybody.
    pub(crate) fn connection(&self, client: Client, is_proxy: bool) -> Permit {
        let permit = self.connections.admit(client);
        if self.enabled && !is_proxy && permit.own > CONNECTIONS_PER_ADDRESS {
            self.connections.revoke_oldest(client);
        }
        permit
    }

    pub(crate) fn open_sockets(&self) -> usize {
        self.sockets.total()
    }

    /// Forgets whoever is back at their full allowance.
    pub(crate) fn tidy(&self) {
        for rate in [&self.requests, &self.new_games, &self.new_guests, &self.new_accounts, &self.rematches] {
            rate.tidy();
        }
        self.new_studies.tidy();
        self.seeks.tidy();
        self.saves.tidy();
        self.exports.tidy();
        self.game_reserve.tidy();
        self.route_reserve.tidy();
        self.own_rematches.tidy();
        self.guesses.tidy();
    }
}

fn too_many_sockets() -> ApiError {
    let message = phrase!("server-address-sockets", most = SOCKETS_PER_ADDRESS);
    ApiError::rate_limited(message, Duration::from_secs(10))
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use axum::http::HeaderMap;
    use outflank_store::Location;

    use super::*;

    fn limits_and_clients() -> (Limits, [Client; 2]) {
        let clients = [1, 2].map(|n| Client::new(Ipv4Addr::new(192, 0, 2, n).into(), &HeaderMap::new(), &[]));
        (Limits::new(&Config::new(Location::Sqlite("unused".into()))), clients)
    }

    #[test]
    fn sockets_are_capped_by_address_and_given_back() {
        let (limits, [one, other]) = limits_and_clients();
        let sockets: Vec<_> = (0..).map_while(|_| limits.socket(one).ok()).collect();
        let watchers = sockets.iter().filter(|socket| limits.may_watch(socket).is_ok()).count();
        assert_eq!((watchers, sockets.len()), (500, 1_000));
        assert!(limits.may_watch(&limits.socket(other).unwrap()).is_ok());
        drop(sockets);
        assert_eq!(limits.open_sockets(), 0);
        assert!(limits.may_watch(&limits.socket(one).unwrap()).is_ok());
    }

    #[test]
    fn an_address_s_oldest_connections_make_way_for_its_newest() {
        let (limits, [one, other]) = limits_and_clients();
        let proxy: Vec<_> = (0..1_002).map(|_| limits.connection(other, true)).collect();
        let own: Vec<_> = (0..1_002).map(|_| limits.connection(one, false)).collect();
        let revoked = |permits: &[Permit]| permits.iter().rposition(|permit| permit.revoked.is_cancelled());
        assert_eq!((revoked(&own), revoked(&proxy)), (Some(1), None));
    }

    #[test]
    fn a_flood_of_requests_about_one_thing_leaves_the_reserves_of_the_rest() {
        let (limits, [class, _]) = limits_and_clients();
        let code = "K7MW3P".parse().unwrap();
        let flooded = || Subject::Game(code, None);
        let allowed = (0..1_000_000).take_while(|_| limits.request(class, flooded).is_ok()).count();
        assert!((3_060..1_000_000).contains(&allowed));
        for _ in 0..60 {
            limits.request(class, || Subject::Game(code, Some(Role::White))).unwrap();
            limits.request(class, || Subject::Route("/api/games")).unwrap();
        }
    }
}
