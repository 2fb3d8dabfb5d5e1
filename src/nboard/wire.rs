//! How the NBoard protocol writes moves and values.

use std::time::Duration;

use outflank_engine::{Analysis, Kind, MoveValue};
use outflank_rules::Move;

use crate::search::report::hundredths;

pub(crate) fn move_name(action: Move) -> String {
    action.square().map_or("PA".to_owned(), |square| square.to_string().to_ascii_uppercase())
}

/// Reads `F5[/eval[/seconds]]`, and Edax's form with spaces for slashes.
pub(crate) fn parse_move(text: &str) -> Option<(Move, Option<Duration>)> {
    let mut parts = text.split(if text.contains('/') { '/' } else { ' ' }).map(str::trim);
    let name = parts.next()?;
    let action = if name.eq_ignore_ascii_case("pa") { Move::Pass } else { name.parse().ok()? };
    let time = parts.nth(1).and_then(|seconds| Duration::try_from_secs_f64(seconds.parse().ok()?).ok());
    Some((action, time))
}

/// The `search` or `book` line for one move of a position with so many empty squares.
pub(super) fn hint(value: &MoveValue, analysis: &Analysis, empties: u32) -> String {
    let line: String = value.line.iter().copied().map(move_name).collect();
    let source = if value.kind == Kind::Book { "book" } else { "search" };
    let depth = match value.kind {
        Kind::Exact => "100%".to_owned(),
        Kind::Estimate if analysis.depth >= empties => format!("{}%", analysis.confidence.min(99)),
        _ => analysis.depth.to_string(),
    };
    format!("{source} {line} {:.2} 0 {depth}", hundredths(value.score))
}

pub(super) fn node_stats(analysis: &Analysis) -> String {
    format!("nodestats {} {:.3}", analysis.nodes, analysis.elapsed.as_secs_f64())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_read_in_every_dialect() {
        let d6 = "d6".parse().unwrap();
        let time = Some(Duration::from_millis(1500));
        assert_eq!(parse_move("D6"), Some((d6, None)));
        assert_eq!(parse_move("D6//1.5"), Some((d6, time)));
        assert_eq!(parse_move("d6 -1.00 1.5"), Some((d6, time)));
        assert_eq!(parse_move("PA/0/-1e999"), Some((Move::Pass, None)));
        assert_eq!(parse_move("J9"), None);
    }
}
