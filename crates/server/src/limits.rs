//! Caps on what one address may ask for. Each leaves room for a class of 60 behind one router.

use std::{
    collections::HashMap,
    num::NonZeroU32,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};

use crate::{ApiError, Client, Config, lock};

const SOCKETS_PER_ADDRESS: usize = 500;
const CONNECTIONS_PER_ADDRESS: usize = 1_000;

pub(crate) struct Limits {
    enabled: bool,
    requests: Rate,
    new_games: Rate,
    wrong_codes: Rate,
    /// Who has run out of guesses, and until when.
    guessers: Mutex<HashMap<Client, Instant>>,
    max_sockets: usize,
    sockets: Arc<Mutex<Census>>,
    connections: Arc<Mutex<Census>>,
}

struct Rate {
    limiter: DefaultKeyedRateLimiter<Client>,
    refusal: String,
}

/// How many of something are open.
#[derive(Default)]
struct Census {
    total: usize,
    by_client: HashMap<Client, usize>,
}

/// Counts in a [`Census`] until it is dropped.
pub(crate) struct Permit {
    client: Client,
    census: Arc<Mutex<Census>>,
}

impl Rate {
    fn new(what: &str, burst: u32, per_minute: u32) -> Rate {
        let positive = |count| NonZeroU32::new(count).expect("rates are above zero");
        Rate {
            limiter: RateLimiter::keyed(Quota::per_minute(positive(per_minute)).allow_burst(positive(burst))),
            refusal: format!(
                "Too many {what} from your address: the limit is {burst} at once, then {per_minute} a minute."
            ),
        }
    }

    /// How long to wait, if the client is over the rate.
    fn spend(&self, client: Client) -> Option<Duration> {
        self.limiter.check_key(&client).err().map(|denied| denied.wait_time_from(self.limiter.clock().now()))
    }

    fn refuse(&self, wait: Option<Duration>) -> Result<(), ApiError> {
        wait.map_or(Ok(()), |wait| Err(ApiError::rate_limited(self.refusal.clone(), wait)))
    }
}

impl Limits {
    pub(crate) fn new(config: &Config) -> Limits {
        Limits {
            enabled: config.rate_limits,
            requests: Rate::new("requests", 3_000, 12_000),
            new_games: Rate::new("new games", 240, 60),
            wrong_codes: Rate::new("wrong room codes", 120, 30),
            guessers: Mutex::default(),
            max_sockets: config.max_sockets,
            sockets: Arc::default(),
            connections: Arc::default(),
        }
    }

    pub(crate) fn request(&self, client: Client) -> Result<(), ApiError> {
        self.requests.refuse(self.spend(&self.requests, client))
    }

    pub(crate) fn new_game(&self, client: Client) -> Result<(), ApiError> {
        self.new_games.refuse(self.spend(&self.new_games, client))
    }

    /// Right codes are refused too while a client is out of guesses, or the answers would tell them apart.
    pub(crate) fn may_guess(&self, client: Client) -> Result<(), ApiError> {
        let until = lock(&self.guessers).get(&client).copied();
        self.wrong_codes.refuse(until.and_then(|until| until.checked_duration_since(Instant::now())))
    }

    /// Counts a wrong code, and gives the answer to it.
    pub(crate) fn wrong_guess(&self, client: Client) -> ApiError {
        let wait = self.spend(&self.wrong_codes, client);
        lock(&self.guessers).extend(wait.map(|wait| (client, Instant::now() + wait)));
        self.wrong_codes.refuse(wait).err().unwrap_or_else(ApiError::unknown_game)
    }

    pub(crate) fn socket(&self, client: Client) -> Result<Permit, ApiError> {
        let (permit, own, total) = Permit::new(&self.sockets, client);
        if self.enabled && own > SOCKETS_PER_ADDRESS {
            let message = format!("Your address is at its limit of {SOCKETS_PER_ADDRESS} live connections.");
            return Err(ApiError::rate_limited(message, Duration::from_secs(10)));
        }
        if total > self.max_sockets {
            return Err(ApiError::busy(format!(
                "The server is at its limit of {} live connections.",
                self.max_sockets
            )));
        }
        Ok(permit)
    }

    /// For a plain HTTP connection that does not come from a proxy.
    pub(crate) fn connection(&self, client: Client) -> Option<Permit> {
        let (permit, own, _) = Permit::new(&self.connections, client);
        (!self.enabled || own <= CONNECTIONS_PER_ADDRESS).then_some(permit)
    }

    pub(crate) fn open_sockets(&self) -> usize {
        lock(&self.sockets).total
    }

    /// Forgets the addresses that are back at their full allowance.
    pub(crate) fn tidy(&self) {
        for rate in [&self.requests, &self.new_games, &self.wrong_codes] {
            rate.limiter.retain_recent();
            rate.limiter.shrink_to_fit();
        }
        lock(&self.guessers).retain(|_, until| *until > Instant::now());
    }

    fn spend(&self, rate: &Rate, client: Client) -> Option<Duration> {
        self.enabled.then(|| rate.spend(client)).flatten()
    }
}

impl Permit {
    /// Also returns how many the client, and everybody, has with this one.
    fn new(census: &Arc<Mutex<Census>>, client: Client) -> (Permit, usize, usize) {
        let mut open = lock(census);
        open.total += 1;
        let own = *open.by_client.entry(client).and_modify(|own| *own += 1).or_insert(1);
        (Permit { client, census: census.clone() }, own, open.total)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut open = lock(&self.census);
        open.total -= 1;
        if let Some(own) = open.by_client.remove(&self.client).filter(|&own| own > 1) {
            open.by_client.insert(self.client, own - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use axum::http::{HeaderMap, StatusCode};
    use outflank_store::Location;

    use super::*;

    #[test]
    fn open_things_are_capped_by_address_and_given_back() {
        let limits = Limits::new(&Config::new(Location::Sqlite("unused".into())));
        let [one, other] =
            [1, 2].map(|n| Client::new(Ipv4Addr::new(192, 0, 2, n).into(), &HeaderMap::new(), &[]));
        let sockets: Vec<_> = (0..SOCKETS_PER_ADDRESS).map(|_| limits.socket(one).unwrap()).collect();
        let connections: Vec<_> =
            (0..CONNECTIONS_PER_ADDRESS).map(|_| limits.connection(one).unwrap()).collect();
        assert_eq!(limits.socket(one).err().unwrap().status(), StatusCode::TOO_MANY_REQUESTS);
        assert!(limits.connection(one).is_none());
        assert!(limits.socket(other).is_ok() && limits.connection(other).is_some());
        drop((sockets, connections));
        assert_eq!(limits.open_sockets(), 0);
        assert!(limits.socket(one).is_ok() && limits.connection(one).is_some());
    }
}
