//! An analysis on the engine queue, which gives way to other work.

use std::time::Duration;

use futures_util::{Stream, stream};
use outflank_study::{AnalysisLine, analyze};
use tokio::{sync::mpsc, time::timeout};

use super::Cache;
use crate::{
    client::Client,
    error::ApiError,
    guard::Cleared,
    queue::{EngineQueue, Job, Priority},
    sync::lock,
};

/// A few seconds of one core. It is shared with the jobs that are waiting, which the search would hold up.
const ANALYSIS_NODES: f64 = 50e6;

/// An iteration that takes longer ends the analysis if a job is waiting, so that hints and reviews come at once.
const GIVE_WAY_AFTER: Duration = Duration::from_millis(250);

/// Dropping it stops the search.
pub(super) struct Deepening {
    /// Gives the last line.
    job: Job<AnalysisLine>,
    /// A search has a few dozen iterations at most, which bounds the channel.
    iterations: mpsc::UnboundedReceiver<AnalysisLine>,
    has_values: bool,
}

impl Deepening {
    pub(super) fn begin(
        queue: &EngineQueue,
        cache: Cache<AnalysisLine>,
        client: Client,
        cleared: Cleared,
    ) -> Result<Deepening, ApiError> {
        let (sender, iterations) = mpsc::unbounded_channel();
        let job = queue.search(Priority::LongWork(client), cleared, move |engine, position, slot| {
            let nodes = ANALYSIS_NODES / (1.0 + slot.backlog);
            let last = analyze(engine, position, nodes as u64, &slot.cancel, |line| drop(sender.send(line)));
            let had_full_budget = slot.backlog == 0.0 && !slot.cancel.is_cancelled();
            if had_full_budget || last.is_settled() {
                lock(&cache).insert(position, last.clone());
            }
            last
        })?;
        Ok(Deepening { job, iterations, has_values: false })
    }

    pub(super) fn into_stream(self) -> impl Stream<Item = Result<AnalysisLine, ApiError>> {
        stream::unfold(Some(self), async |deepening| {
            let mut deepening = deepening?;
            Some(match deepening.next_iteration().await {
                Some(line) => (Ok(line), Some(deepening)),
                None => (deepening.job.await, None),
            })
        })
    }

    async fn next_iteration(&mut self) -> Option<AnalysisLine> {
        loop {
            match timeout(GIVE_WAY_AFTER, self.iterations.recv()).await {
                Ok(line) => {
                    self.has_values = true;
                    return line;
                }
                Err(_) if self.has_values => self.job.give_way(),
                Err(_) => {}
            }
        }
    }
}
