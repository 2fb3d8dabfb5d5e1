//! The wall clock. Deadlines are stored and shared between servers, so a monotonic one will not do.

use std::time::{Duration, SystemTime};

use outflank_room::Millis;

pub(crate) fn now() -> Millis {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis)
}

pub(crate) fn millis(duration: Duration) -> Millis {
    Millis::try_from(duration.as_millis()).unwrap_or(Millis::MAX)
}

/// How long until a time of the wall clock; zero if it is past.
pub(crate) fn until(time: Millis) -> Duration {
    Duration::from_millis(time.saturating_sub(now()).max(0) as u64)
}
