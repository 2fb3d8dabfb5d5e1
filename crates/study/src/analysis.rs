//! Deepening values for the analysis board.

use outflank_coach::{Choice, Discs};
use outflank_engine::{Analysis, Cancel, Engine, Kind, Limits};
use outflank_rules::{Color, Position};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{error::StudyError, question::read_position};

/// A position to analyse.
#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct AnalysisRequest {
    /// A board string.
    position: String,
}

impl AnalysisRequest {
    /// The position, after any forced pass.
    pub fn position(&self) -> Result<Position, StudyError> {
        read_position(&self.position)
    }
}

/// A line of an analysis.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
#[non_exhaustive]
pub enum AnalysisLine {
    /// Every legal move's value at one depth.
    Values(Values),
}

/// Every legal move's value at one depth.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Values {
    side: Color,
    depth: u32,
    /// Whether this is the last line.
    done: bool,
    /// The position's value for Black.
    #[schema(value_type = f64)]
    evaluation: Discs,
    moves: Vec<Choice>,
    #[serde(skip)]
    kind: Kind,
}

impl AnalysisLine {
    fn of(position: Position, analysis: &Analysis, done: bool) -> AnalysisLine {
        let (side, score) = (position.side(), Discs::from(analysis.score));
        let evaluation = if side == Color::Black { score } else { -score };
        let Analysis { depth, kind, .. } = *analysis;
        AnalysisLine::Values(Values { side, depth, done, evaluation, moves: Choice::all_of(analysis), kind })
    }

    /// Whether a longer search would change nothing.
    pub fn is_settled(&self) -> bool {
        let AnalysisLine::Values(values) = self;
        values.kind != Kind::Estimate
    }
}

/// Searches up to so many nodes on the caller's thread, reports a line for each depth, and returns the last line.
pub fn analyze(
    engine: &mut Engine,
    position: Position,
    nodes: u64,
    cancel: &Cancel,
    mut report: impl FnMut(AnalysisLine),
) -> AnalysisLine {
    let limits = Limits::nodes(nodes).with_book(true).with_cancel(cancel.clone());
    let analysis = engine.analyze_top(position, usize::MAX, &limits, |so_far| {
        report(AnalysisLine::of(position, so_far, false));
    });
    AnalysisLine::of(position, &analysis, true)
}
