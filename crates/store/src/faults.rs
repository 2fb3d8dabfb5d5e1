//! What has gone wrong, for the log and the health check. A heartbeat can succeed while games cannot be stored.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use crate::Unavailable;

/// A cause that keeps coming up is logged this often.
const REPEAT_AFTER: Duration = Duration::from_mins(1);

/// A failed append counts for this long, unless another succeeds. A server that is sent no moves must still recover.
const FAILED_APPEND_COUNTS: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(crate) struct Faults(Mutex<Known>);

#[derive(Default)]
struct Known {
    damaged: bool,
    failed_append: Option<Instant>,
    logged: HashMap<String, Instant>,
}

impl Faults {
    pub(crate) fn note(&self, error: &Unavailable) {
        let mut known = self.known();
        known.damaged |= error.is_damage();
        known.logged.retain(|_, at| at.elapsed() < REPEAT_AFTER);
        known.logged.entry(error.to_string()).or_insert_with(|| {
            if error.is_damage() {
                tracing::error!(%error, "the database is damaged; restore a backup. Other games go on meanwhile");
            } else {
                tracing::warn!(%error, "the database failed a request");
            }
            Instant::now()
        });
    }

    pub(crate) fn note_append(&self, error: Option<&Unavailable>) {
        self.known().failed_append =
            error.filter(|error| !error.concerns_some_rows()).map(|_| Instant::now());
        error.inspect(|error| self.note(error));
    }

    pub(crate) fn are_absent(&self) -> bool {
        let known = self.known();
        !known.damaged && known.failed_append.is_none_or(|at| at.elapsed() > FAILED_APPEND_COUNTS)
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
