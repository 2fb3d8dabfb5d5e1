//! Runs the detectors, and chooses among what they find.

use std::collections::HashSet;

use outflank_rules::Color;

use super::{comparison::Comparison, corners, edges, endgame, fact::Fact, finding::Finding, mobility, tempo};
use crate::{Assessment, Choice};

type Detector = fn(&Comparison) -> Option<Finding>;

/// The detectors, the most telling first.
const DETECTORS: [(Detector, Weight); 23] = [
    (endgame::allows_wipe_out, Weight::Telling),
    (corners::gives_corner, Weight::Telling),
    (corners::misses_corner, Weight::Telling),
    (corners::opens_corner, Weight::Telling),
    (corners::x_square, Weight::Telling),
    (edges::allows_wedge, Weight::Telling),
    (edges::misses_wedge, Weight::Telling),
    (endgame::loses_parity, Weight::Telling),
    (endgame::misses_extra_moves, Weight::Telling),
    (edges::gives_stable_discs, Weight::Telling),
    (edges::misses_stable_discs, Weight::Telling),
    (corners::c_square, Weight::Telling),
    (mobility::grabs_discs, Weight::Telling),
    (mobility::loses_mobility, Weight::Telling),
    (mobility::builds_wall, Weight::Telling),
    (mobility::misses_quiet_move, Weight::Telling),
    (tempo::misses_spare_move, Weight::Telling),
    (tempo::gives_spare_move, Weight::Telling),
    (tempo::loses_key_square, Weight::Fallback),
    (edges::loses_edge_discs, Weight::Fallback),
    (edges::early_edge, Weight::Fallback),
    (mobility::loses_mobility_later, Weight::Fallback),
    (endgame::misses_result, Weight::Outcome),
];

/// How much a detector's finding explains.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    /// Worth saying beside other reasons.
    Telling,
    /// Worth saying only when there is nothing better.
    Fallback,
    /// No explanation, but always worth knowing.
    Outcome,
}

/// More reasons than this are a list and no longer an explanation.
const MOST_REASONS: usize = 3;

/// A finding against one move.
#[derive(Clone, Copy)]
pub(crate) struct Objection<'a> {
    pub(super) finding: Finding,
    weight: Weight,
    pub(super) mover: Color,
    pub(super) played: &'a Choice,
    pub(super) best: &'a Choice,
}

impl Objection<'_> {
    pub(crate) fn fact(&self) -> Fact {
        self.finding.fact
    }
}

/// For each detector, what it finds against a move. A fault that any of the best moves shares is no reason.
fn detect<'a>(assessment: &'a Assessment, played: &'a Choice) -> [Option<Objection<'a>>; DETECTORS.len()] {
    let comparisons: Vec<Comparison> = assessment
        .best_choices()
        .iter()
        .map(|best| Comparison::new(assessment.position(), played, best))
        .collect();
    DETECTORS.map(|(detector, weight)| {
        let findings: Vec<Finding> = comparisons.iter().map(detector).collect::<Option<_>>()?;
        Some(Objection {
            finding: *findings.first()?,
            weight,
            mover: assessment.mover(),
            played,
            best: assessment.best(),
        })
    })
}

/// All that is wrong with a move, the most telling first.
pub(crate) fn objections<'a>(assessment: &'a Assessment, played: &'a Choice) -> Vec<Objection<'a>> {
    detect(assessment, played).into_iter().flatten().collect()
}

/// The few objections worth telling, one from each lesson. A missed win comes last, but is never dropped.
pub(crate) fn most_telling<'a>(objections: &[Objection<'a>]) -> Vec<Objection<'a>> {
    let weighing = |weight| objections.iter().copied().filter(move |objection| objection.weight == weight);
    let mut topics = HashSet::new();
    let mut told: Vec<Objection> =
        weighing(Weight::Telling).filter(|objection| topics.insert(objection.fact().topic())).collect();
    if told.is_empty() {
        told.extend(weighing(Weight::Fallback).take(1));
    }
    told.truncate(MOST_REASONS - weighing(Weight::Outcome).count());
    told.extend(weighing(Weight::Outcome));
    told
}

/// What sets the best move apart from the field, the most telling first: the objections that half of the worse moves
/// share, or else those to the runner-up. Each is told of the best move that it applies to.
pub(crate) fn distinctions(assessment: &Assessment) -> Vec<Objection<'_>> {
    let worse = assessment.choices().iter().filter(|choice| choice.loss >= 2);
    let rivals: Vec<_> = worse.map(|rival| detect(assessment, rival)).collect();
    let shared = (0..DETECTORS.len()).filter_map(|detector| {
        let found: Vec<Objection> = rivals.iter().filter_map(|objections| objections[detector]).collect();
        found.first().copied().filter(|_| 2 * found.len() >= rivals.len())
    });
    let shared: Vec<Objection> = shared.collect();
    if shared.is_empty() { rivals.into_iter().take(1).flatten().flatten().collect() } else { shared }
}
