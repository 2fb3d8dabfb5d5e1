//! Deepening values for the analysis board.

use std::time::Duration;

use axum::{extract::State, response::Response};
use futures_util::{Stream, stream};
use outflank_coach::{Choice, Discs};
use outflank_engine::{Analysis, Kind, Limits};
use outflank_rules::{Color, Position};
use serde::{Deserialize, Serialize};
use tokio::{sync::mpsc, time::timeout};
use utoipa::ToSchema;

use super::{NDJSON, json_lines, positions::read_position};
use crate::{
    app::App,
    client::Client,
    error::ApiError,
    extract::Body,
    guard::Cleared,
    queue::{Job, Priority},
    sync::lock,
};

/// A few seconds of one core. It is shared with the jobs that are waiting, which the search would hold up.
const ANALYSIS_NODES: f64 = 50e6;

/// An iteration that takes longer ends the analysis if a job is waiting, so that hints and reviews come at once.
const GIVE_WAY_AFTER: Duration = Duration::from_millis(250);

#[derive(Deserialize, ToSchema)]
pub(super) struct AnalysisRequest {
    /// A board string.
    position: String,
}

/// Every legal move's value at one depth.
#[derive(Clone, Serialize, ToSchema)]
#[serde(tag = "type", rename = "values")]
pub(super) struct Values {
    #[schema(value_type = outflank_rules::Color)]
    side: Color,
    depth: u32,
    /// Whether this is the last line.
    done: bool,
    /// The position's value for Black.
    #[schema(value_type = f64)]
    evaluation: Discs,
    moves: Vec<Choice>,
}

impl Values {
    fn of(position: Position, analysis: &Analysis, done: bool) -> Values {
        let (side, score) = (position.side(), Discs::from(analysis.score));
        let evaluation = if side == Color::Black { score } else { -score };
        Values { side, depth: analysis.depth, done, evaluation, moves: Choice::all_of(analysis) }
    }
}

/// Streams the value of every legal move, a line for each depth.
#[utoipa::path(post, path = "/api/analysis", tag = "study", request_body = AnalysisRequest,
    responses((status = OK, description = "Lines of JSON", body = Values, content_type = NDJSON)))]
pub(super) async fn analyze(
    State(app): State<App>,
    client: Client,
    Body(request): Body<AnalysisRequest>,
) -> Result<Response, ApiError> {
    let cleared = app.rooms.guard().clear(read_position(&request.position)?)?;
    if let Some(known) = lock(&app.study.analyses).get(&cleared.position()) {
        return Ok(json_lines(&app, stream::iter([Ok(known.clone())])));
    }
    Ok(json_lines(&app, Deepening::begin(&app, client, cleared)?.into_stream()))
}

/// An analysis on the engine queue. Dropping it stops the search.
struct Deepening {
    app: App,
    position: Position,
    /// The last line, and whether it is as good as a later search would make it.
    job: Job<(Values, bool)>,
    /// A search has a few dozen iterations at most, which bounds the channel.
    iterations: mpsc::UnboundedReceiver<Values>,
    has_values: bool,
}

impl Deepening {
    fn begin(app: &App, client: Client, cleared: Cleared) -> Result<Deepening, ApiError> {
        let (sender, iterations) = mpsc::unbounded_channel();
        let job = app.queue.search(Priority::LongWork(client), cleared, move |engine, position, slot| {
            let nodes = ANALYSIS_NODES / (1.0 + slot.backlog);
            let limits = Limits::nodes(nodes as u64).with_book(true).with_cancel(slot.cancel.clone());
            let report = |so_far: &Analysis| drop(sender.send(Values::of(position, so_far, false)));
            let analysis = engine.analyze_top(position, usize::MAX, &limits, report);
            let had_full_budget = slot.backlog == 0.0 && !slot.cancel.is_cancelled();
            (Values::of(position, &analysis, true), had_full_budget || analysis.kind != Kind::Estimate)
        })?;
        Ok(Deepening { app: app.clone(), position: cleared.position(), job, iterations, has_values: false })
    }

    fn into_stream(self) -> impl Stream<Item = Result<Values, ApiError>> {
        stream::unfold(Some(self), async |deepening| {
            let mut deepening = deepening?;
            Some(match deepening.next_iteration().await {
                Some(values) => (Ok(values), Some(deepening)),
                None => (deepening.finish().await, None),
            })
        })
    }

    async fn next_iteration(&mut self) -> Option<Values> {
        loop {
            match timeout(GIVE_WAY_AFTER, self.iterations.recv()).await {
                Ok(values) => {
                    self.has_values = true;
                    return values;
                }
                Err(_) if self.has_values => self.job.give_way(),
                Err(_) => {}
            }
        }
    }

    async fn finish(self) -> Result<Values, ApiError> {
        let (values, is_worth_keeping) = self.job.await?;
        if is_worth_keeping {
            lock(&self.app.study.analyses).insert(self.position, values.clone());
        }
        Ok(values)
    }
}
