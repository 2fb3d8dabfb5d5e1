//! The iterations of a search: deeper and deeper estimates, then selective solves, then the exact one.

use super::{Draft, horizon::HORIZON_DEPTH, selectivity::Selectivity, tuning};
use crate::Limits;

pub(super) fn has_budget(limits: &Limits) -> bool {
    limits.time.is_some() || limits.nodes.is_some()
}

/// The drafts to search in turn. Each fills the table with moves and a score for the next to start from.
pub(super) fn drafts(empties: u8, limits: &Limits) -> Vec<Draft> {
    // The shallowest searches are cheap, and skip nothing.
    let estimate = |depth| {
        let skips = depth > HORIZON_DEPTH + 1 && !limits.full_width;
        Draft { depth, selectivity: if skips { Selectivity::BOLDEST } else { Selectivity::NONE } }
    };
    // An odd and an even depth judge differently, so keep to the parity of the last.
    let two_at_a_time =
        |last: u8| (1..=last).filter(move |depth| *depth == 1 || (last - depth).is_multiple_of(2));

    let last = limits.depth.filter(|_| u32::from(empties) > limits.exact_from).map(|depth| depth.max(1));
    if let Some(last) = last.filter(|&depth| depth < empties.into()) {
        return two_at_a_time(last as u8).map(estimate).collect();
    }

    // With a budget, any iteration may be the last, so the steps are small.
    let has_budget = has_budget(limits);
    let deepest = empties.saturating_sub(tuning::last_estimate_gap(has_budget)).max(1);
    let mut drafts: Vec<Draft> = if has_budget {
        (1..=deepest).map(estimate).collect()
    } else {
        two_at_a_time(deepest).map(estimate).collect()
    };
    drafts.retain(|draft| draft.depth < empties);
    let selective = Selectivity::for_solving().take(tuning::selective_solves(empties, has_budget).into());
    drafts.extend(
        selective.chain([Selectivity::NONE]).map(|selectivity| Draft { depth: empties, selectivity }),
    );
    drafts
}
