//! The coach's search, on the engine queue and behind a cache.

use std::sync::{Arc, Mutex};

use axum::http::StatusCode;
use hashlink::LruCache;
use outflank_coach::{AssessError, Assessment, Coach, Verdict};
use outflank_room::Refusal;
use outflank_rules::{Position, Square};

use super::{analysis::Values, paste::PasteBudget};
use crate::{app::App, error::ApiError, guard::Cleared, queue::Priority, sync::lock};

/// About 300 reviews, at under 1 KB a position.
const CACHED_ASSESSMENTS: usize = 20_000;
const CACHED_ANALYSES: usize = 5_000;

/// Finished searches, by position. Reviews, retries and hints share the assessments.
pub(crate) struct StudyCache {
    assessments: Arc<Mutex<LruCache<Position, Arc<Assessment>>>>,
    pub(super) analyses: Mutex<LruCache<Position, Values>>,
    pub(super) pastes: PasteBudget,
}

impl Default for StudyCache {
    fn default() -> StudyCache {
        StudyCache {
            assessments: Arc::new(Mutex::new(LruCache::new(CACHED_ASSESSMENTS))),
            analyses: Mutex::new(LruCache::new(CACHED_ANALYSES)),
            pastes: PasteBudget::default(),
        }
    }
}

/// One short job for one position, so that clients take turns even in the middle of a review.
pub(super) async fn assess(
    app: &App,
    priority: Priority,
    cleared: Cleared,
) -> Result<Arc<Assessment>, ApiError> {
    let cache = app.study.assessments.clone();
    if let Some(known) = lock(&cache).get(&cleared.position()) {
        return Ok(known.clone());
    }
    // The queue's own engine has a larger table than a coach's, which would change the values.
    let job = app.queue.search(priority, cleared, move |_, position, slot| {
        // A class that reviews one game asks for each position many times before the first answer is in.
        if let Some(known) = lock(&cache).get(&position) {
            return Ok(known.clone());
        }
        let assessment = Arc::new(Coach::with_cancel(slot.cancel.clone()).assess(position)?);
        lock(&cache).insert(position, assessment.clone());
        Ok(assessment)
    })?;
    job.await?.map_err(|error| match error {
        AssessError::GameOver => ApiError::new(StatusCode::CONFLICT, "game_over", "The game is over."),
        AssessError::Stopped => ApiError::busy("The analysis was stopped."),
    })
}

pub(super) async fn verdict(
    app: &App,
    priority: Priority,
    cleared: Cleared,
    square: Square,
) -> Result<Verdict, ApiError> {
    cleared.position().play(square).map_err(Refusal::Illegal)?;
    Ok(assess(app, priority, cleared).await?.verdict(square).map_err(Refusal::Illegal)?)
}
