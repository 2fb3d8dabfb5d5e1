//! Running SQL on a pooled connection, with a time limit.

use std::time::Duration;

use sqlx::{Database, pool::PoolConnection};

use crate::Unavailable;

/// How long to wait for a connection, and then for an answer, before telling the player to try again.
pub(crate) const PATIENCE: Duration = Duration::from_secs(5);

/// A macro, because the future of an async closure cannot be required to be `Send`.
macro_rules! on_pool {
    ($pool:expr, |$connection:ident| $work:expr) => {
        match $pool.acquire().await {
            Err(error) => Err($crate::Unavailable::from(error)),
            Ok(mut pooled) => {
                let $connection = &mut *pooled;
                let answer = tokio::time::timeout($crate::pool::PATIENCE, async { $work }).await;
                $crate::pool::release(pooled, answer.ok())
            }
        }
    };
}

pub(crate) use on_pool;

/// A connection that failed or fell silent may be in any state, so it is not used again.
pub(crate) fn release<D: Database, T>(
    connection: PoolConnection<D>,
    answer: Option<sqlx::Result<T>>,
) -> Result<T, Unavailable> {
    let result = answer.ok_or_else(Unavailable::silent).and_then(|answer| Ok(answer?));
    if result.is_err() {
        drop(connection.detach());
    }
    result
}
