//! Prometheus metrics. Each server has a recorder of its own, so nothing here is global.

use std::time::Duration;

use axum::http::StatusCode;
use metrics::{
    Counter, Histogram, counter, describe_counter, describe_gauge, describe_histogram, gauge, histogram,
};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusRecorder};

const SECONDS: [f64; 12] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0];

pub(crate) struct Metrics {
    recorder: PrometheusRecorder,
    pub games: Counter,
    pub moves: Counter,
    pub commit_seconds: Histogram,
    pub bot_seconds: Histogram,
}

/// What is read off the server at each scrape.
pub(crate) struct Gauges {
    pub database_up: bool,
    pub rooms: usize,
    pub sockets: usize,
    pub waiting_jobs: usize,
}

impl Metrics {
    pub(crate) fn new() -> Metrics {
        let recorder =
            PrometheusBuilder::new().set_buckets(&SECONDS).expect("there are buckets").build_recorder();
        let (games, moves, commit_seconds, bot_seconds) = metrics::with_local_recorder(&recorder, || {
            describe_counter!("outflank_games_total", "Games made");
            describe_counter!("outflank_moves_total", "Moves stored");
            describe_counter!("outflank_responses_total", "HTTP responses, by route and status");
            describe_histogram!("outflank_response_seconds", "Time to answer, by route");
            describe_histogram!("outflank_commit_seconds", "Time to store an event");
            describe_histogram!("outflank_bot_seconds", "Time for a bot to choose, waiting included");
            describe_gauge!("outflank_database_up", "1 while the database takes writes and is undamaged");
            describe_gauge!("outflank_rooms", "Rooms in memory");
            describe_gauge!("outflank_sockets", "Live sockets");
            describe_gauge!("outflank_engine_waiting", "Jobs waiting for an engine");
            (
                counter!("outflank_games_total"),
                counter!("outflank_moves_total"),
                histogram!("outflank_commit_seconds"),
                histogram!("outflank_bot_seconds"),
            )
        });
        Metrics { recorder, games, moves, commit_seconds, bot_seconds }
    }

    pub(crate) fn count_response(&self, route: &str, status: StatusCode, took: Duration) {
        metrics::with_local_recorder(&self.recorder, || {
            counter!("outflank_responses_total", "route" => route.to_owned(), "status" => status.as_str().to_owned())
                .increment(1);
            histogram!("outflank_response_seconds", "route" => route.to_owned()).record(took);
        });
    }

    pub(crate) fn render(&self, gauges: &Gauges) -> String {
        metrics::with_local_recorder(&self.recorder, || {
            gauge!("outflank_database_up").set(u8::from(gauges.database_up));
            gauge!("outflank_rooms").set(gauges.rooms as f64);
            gauge!("outflank_sockets").set(gauges.sockets as f64);
            gauge!("outflank_engine_waiting").set(gauges.waiting_jobs as f64);
        });
        self.recorder.handle().render()
    }

    /// Folds samples into their buckets, so that they do not pile up when nobody scrapes.
    pub(crate) fn tidy(&self) {
        self.recorder.handle().run_upkeep();
    }
}
