use std::sync::{Mutex, MutexGuard, PoisonError};

/// Every lock here guards counters or a cache, so one request's panic need not fail all later ones.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
