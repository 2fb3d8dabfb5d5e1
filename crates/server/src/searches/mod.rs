//! The searches that studying needs, on the engine queue and behind a cache.

mod deepening;

use std::sync::{Arc, Mutex};

use futures_util::{StreamExt, stream, stream::BoxStream};
use hashlink::LruCache;
use outflank_coach::{Assessment, Coach};
use outflank_rules::Position;
use outflank_study::{AnalysisLine, StudyError};

use self::deepening::Deepening;
use crate::{
    client::Client,
    error::ApiError,
    guard::Cleared,
    queue::{EngineQueue, Priority},
    sync::lock,
};

/// About 300 reviews, at under 1 KB a position.
const CACHED_ASSESSMENTS: usize = 20_000;
const CACHED_ANALYSES: usize = 5_000;

type Cache<T> = Arc<Mutex<LruCache<Position, T>>>;

/// Reviews, retries, hints and puzzles share the assessments.
pub(crate) struct Searches {
    queue: Arc<EngineQueue>,
    assessments: Cache<Arc<Assessment>>,
    analyses: Cache<AnalysisLine>,
}

impl Searches {
    pub(crate) fn new(queue: Arc<EngineQueue>) -> Searches {
        Searches {
            queue,
            assessments: Arc::new(Mutex::new(LruCache::new(CACHED_ASSESSMENTS))),
            analyses: Arc::new(Mutex::new(LruCache::new(CACHED_ANALYSES))),
        }
    }

    /// One short job for one position, so that clients take turns even in the middle of a review.
    pub(crate) async fn assess(
        &self,
        priority: Priority,
        cleared: Cleared,
    ) -> Result<Arc<Assessment>, ApiError> {
        let cache = self.assessments.clone();
        if let Some(known) = lock(&cache).get(&cleared.position()) {
            return Ok(known.clone());
        }
        // The queue's own engine has a larger table than a coach's, which would change the values.
        let job = self.queue.search(priority, cleared, move |_, position, slot| {
            // A class that reviews one game asks for each position many times before the first answer is in.
            if let Some(known) = lock(&cache).get(&position) {
                return Ok(known.clone());
            }
            let assessment = Arc::new(Coach::with_cancel(slot.cancel.clone()).assess(position)?);
            lock(&cache).insert(position, assessment.clone());
            Ok::<_, StudyError>(assessment)
        })?;
        Ok(job.await??)
    }

    /// A line for each depth, or only the last if it is known. Dropping the stream stops the search.
    pub(crate) fn analyze(
        &self,
        client: Client,
        cleared: Cleared,
    ) -> Result<BoxStream<'static, Result<AnalysisLine, ApiError>>, ApiError> {
        if let Some(known) = lock(&self.analyses).get(&cleared.position()) {
            return Ok(stream::iter([Ok(known.clone())]).boxed());
        }
        Ok(Deepening::begin(&self.queue, self.analyses.clone(), client, cleared)?.into_stream().boxed())
    }
}
