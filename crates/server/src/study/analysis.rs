//! Deepening values for the analysis board.

use axum::{extract::State, response::Response};
use futures_util::{StreamExt, stream};
use outflank_coach::{Choice, Discs};
use outflank_engine::{Analysis, Kind, Limits};
use outflank_rules::{Color, Position};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use utoipa::ToSchema;

use super::{NDJSON, json_lines, positions::read_position, refuse_if_being_played};
use crate::{ApiError, App, Client, api::Body, lock, queue::Priority, state::schema};

/// A few seconds of one core. It is shared with the jobs that are waiting, which the search would hold up.
const ANALYSIS_NODES: f64 = 50e6;

#[derive(Deserialize, ToSchema)]
pub(super) struct AnalysisRequest {
    /// A board string.
    position: String,
}

/// Every legal move's value at one depth.
#[derive(Clone, Serialize, ToSchema)]
#[serde(tag = "type", rename = "values")]
pub(super) struct Values {
    #[schema(value_type = schema::Color)]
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
    let position = read_position(&request.position)?.after_forced_pass();
    refuse_if_being_played(&app, position)?;
    if let Some(known) = lock(&app.study.analyses).get(&position) {
        return Ok(json_lines(&app, stream::iter([Ok(known.clone())])));
    }

    // A search has a few dozen iterations at most, which bounds the channel.
    let (sender, mut iterations) = mpsc::unbounded_channel();
    let job = app.queue.submit(Priority::Analysis(client), move |engine, slot| {
        let nodes = ANALYSIS_NODES / (1.0 + slot.backlog);
        let limits = Limits::nodes(nodes as u64).with_book(true).with_cancel(slot.cancel.clone());
        let report = |so_far: &Analysis| drop(sender.send(Values::of(position, so_far, false)));
        let analysis = engine.analyze_top(position, usize::MAX, &limits, report);
        (Values::of(position, &analysis, true), slot.backlog < 1.0 || analysis.kind != Kind::Estimate)
    })?;
    let server = app.clone();
    let last = async move {
        let (values, is_worth_keeping) = job.await?;
        if is_worth_keeping {
            lock(&server.study.analyses).insert(position, values.clone());
        }
        Ok(values)
    };
    let so_far = stream::poll_fn(move |context| iterations.poll_recv(context)).map(Ok);
    Ok(json_lines(&app, so_far.chain(stream::once(last))))
}
