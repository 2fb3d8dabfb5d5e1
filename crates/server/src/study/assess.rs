//! The coach's search, on the engine queue and behind a cache.

use std::sync::{Arc, Mutex};

use axum::http::StatusCode;
use hashlink::LruCache;
use outflank_coach::{AssessError, Assessment, Coach, Verdict};
use outflank_rules::{Position, Square};

use super::analysis::Values;
use crate::{ApiError, App, Client, lock, queue::Priority, room::Refusal};

/// About 300 reviews, at under 1 KB a position.
const CACHED_ASSESSMENTS: usize = 20_000;
const CACHED_ANALYSES: usize = 5_000;

/// Finished searches, by position. Reviews, retries and hints share the assessments.
pub(crate) struct StudyCache {
    assessments: Mutex<LruCache<Position, Arc<Assessment>>>,
    pub(super) analyses: Mutex<LruCache<Position, Values>>,
}

impl Default for StudyCache {
    fn default() -> StudyCache {
        StudyCache {
            assessments: Mutex::new(LruCache::new(CACHED_ASSESSMENTS)),
            analyses: Mutex::new(LruCache::new(CACHED_ANALYSES)),
        }
    }
}

/// One short job for one position, so that clients take turns even in the middle of a review.
pub(super) async fn assess(
    app: &App,
    client: Client,
    position: Position,
) -> Result<Arc<Assessment>, ApiError> {
    if let Some(known) = lock(&app.study.assessments).get(&position) {
        return Ok(known.clone());
    }
    // The queue's own engine has a larger table than a coach's, which would change the values.
    let job = app.queue.submit(Priority::Analysis(client), move |_, slot| {
        Coach::with_cancel(slot.cancel.clone()).assess(position)
    })?;
    let assessment = Arc::new(job.await?.map_err(|error| match error {
        AssessError::GameOver => ApiError::new(StatusCode::CONFLICT, "game_over", "The game is over."),
        AssessError::Stopped => ApiError::busy("The analysis was stopped."),
    })?);
    lock(&app.study.assessments).insert(position, assessment.clone());
    Ok(assessment)
}

pub(super) async fn verdict(
    app: &App,
    client: Client,
    position: Position,
    square: Square,
) -> Result<Verdict, ApiError> {
    let position = position.after_forced_pass();
    position.play(square).map_err(Refusal::Illegal)?;
    Ok(assess(app, client, position).await?.verdict(square).map_err(Refusal::Illegal)?)
}
