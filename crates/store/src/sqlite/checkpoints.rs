//! A server folds the write-ahead log into the file in the background. Left to the writer, that holds up every move.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::files::Files;

/// Each event changes about one page.
const EVERY_EVENTS: usize = 250;

/// All other writes are folded in by every tenth heartbeat.
pub(super) const BEAT_AS_EVENTS: usize = EVERY_EVENTS / 10;

/// The log starts again only once it is all folded in. So at this length the writer folds in the little that is left.
pub(super) const LONGEST_LOG_PAGES: &str = "16000";

#[derive(Default)]
pub(super) struct Checkpoints {
    events: AtomicUsize,
}

impl Checkpoints {
    /// Counts stored events, and starts a checkpoint when one is due.
    pub(super) fn note(&self, events: usize, files: &Arc<Files>) {
        if self.events.fetch_add(events, Relaxed) + events >= EVERY_EVENTS {
            self.events.store(0, Relaxed);
            let files = files.clone();
            tokio::spawn(async move { files.checkpoint().await });
        }
    }
}
