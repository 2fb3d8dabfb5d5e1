//! This server's heartbeat, and what it has learnt of outages.

use std::{sync::Arc, time::Duration};

use outflank_store::{Beat, MAX_BEAT_GAP, Millis, Outage, Store, Unavailable};
use tokio::{sync::watch, time::timeout};

use crate::{ApiError, now};

#[derive(Default)]
pub(super) struct Uptime(watch::Sender<Known>);

#[derive(Default)]
struct Known {
    last_beat: Millis,
    failing: bool,
    outages: Arc<[Outage]>,
}

impl Known {
    fn is_current(&self, now: Millis) -> bool {
        now - self.last_beat <= MAX_BEAT_GAP
    }
}

impl Uptime {
    pub(super) async fn beat(&self, store: &Store) -> Result<Beat, Unavailable> {
        let last_outage = self.0.borrow().outages.last().map_or(Millis::MIN, |outage| outage.since);
        let beat = store.heartbeat(now, last_outage).await;
        self.0.send_modify(|known| {
            known.failing = beat.is_err();
            if let Ok(beat) = &beat {
                known.last_beat = beat.at;
                if !beat.outages.is_empty() {
                    known.outages = [&known.outages, &beat.outages[..]].concat().into();
                }
            }
        });
        beat
    }

    pub(super) fn is_up(&self) -> bool {
        let known = self.0.borrow();
        !known.failing && known.is_current(now())
    }

    /// The time, and every outage before it. Without a recent heartbeat this may be one, and no clock can be judged.
    pub(super) async fn outages(&self) -> Result<(Millis, Arc<[Outage]>), ApiError> {
        let mut beats = self.0.subscribe();
        let mut time = 0;
        let current = beats.wait_for(|known| {
            time = now();
            known.is_current(time)
        });
        let known = timeout(Duration::from_secs(3), current).await.ok().and_then(Result::ok);
        let outages = known.ok_or_else(ApiError::unavailable)?.outages.clone();
        Ok((time, outages))
    }
}
