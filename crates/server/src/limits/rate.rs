use std::{hash::Hash, num::NonZeroU32, time::Duration};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};
use outflank_words::{Phrase, phrase};

use crate::error::ApiError;

/// An allowance for each key, which refills with time.
pub(super) struct Rate<K: Clone + Eq + Hash> {
    /// `None` when limits are off.
    limiter: Option<DefaultKeyedRateLimiter<K>>,
    refusal: Phrase,
}

impl<K: Clone + Eq + Hash> Rate<K> {
    /// `what` selects the sentence of the refusal.
    pub(super) fn new(enabled: bool, what: &str, burst: u32, per_minute: u32) -> Rate<K> {
        let positive = |count| NonZeroU32::new(count).expect("rates are above zero");
        let quota = Quota::per_minute(positive(per_minute)).allow_burst(positive(burst));
        Rate {
            limiter: enabled.then(|| RateLimiter::keyed(quota)),
            refusal: phrase!("server-too-many", what = what, burst = burst, rate = per_minute),
        }
    }

    pub(super) fn spend(&self, key: &K) -> Result<(), ApiError> {
        self.try_spend(key).map_err(|wait| self.refusal(wait))
    }

    /// Fails with how long to wait.
    pub(super) fn try_spend(&self, key: &K) -> Result<(), Duration> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        limiter.check_key(key).map_err(|denied| denied.wait_time_from(limiter.clock().now()))
    }

    pub(super) fn refusal(&self, wait: Duration) -> ApiError {
        ApiError::rate_limited(self.refusal.clone(), wait)
    }

    /// Forgets the keys that are back at their full allowance.
    pub(super) fn tidy(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
