//! This server's heartbeat, and what it has learnt of outages.

use std::{sync::Arc, time::Duration};

use outflank_room::Outage;
use outflank_store::{Beat, MAX_BEAT_GAP, Millis, Store, Unavailable};
use tokio::{sync::watch, time::timeout};

use super::failure::Failure;
use crate::time::now;

const WAIT_FOR_BEAT: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Uptime(watch::Sender<Known>);

#[derive(Default)]
struct Known {
    last_beat: Millis,
    failing: bool,
    outages: Arc<[Outage]>,
}

impl Known {
    /// Whether every outage up to now has been heard of.
    fn is_current(&self, now: Millis) -> bool {
        !self.failing && now - self.last_beat <= MAX_BEAT_GAP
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
                    let new =
                        beat.outages.iter().map(|outage| Outage { since: outage.since, until: outage.until });
                    known.outages = known.outages.iter().copied().chain(new).collect();
                }
            }
        });
        beat
    }

    pub(super) fn is_up(&self) -> bool {
        self.0.borrow().is_current(now())
    }

    /// The time, and every outage before it. Without a recent heartbeat this may be one, and no clock can be judged.
    pub(super) async fn outages(&self) -> Result<(Millis, Arc<[Outage]>), Failure> {
        let mut beats = self.0.subscribe();
        let mut time = 0;
        // A late beat is worth waiting for, as when a laptop wakes. After a failed one, players should hear at once.
        let settled = beats.wait_for(|known| {
            time = now();
            known.failing || known.is_current(time)
        });
        match timeout(WAIT_FOR_BEAT, settled).await {
            Ok(Ok(known)) if !known.failing => Ok((time, known.outages.clone())),
            _ => Err(Failure::Unavailable),
        }
    }
}
