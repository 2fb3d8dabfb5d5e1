//! A solution held against what the file says about the position.

use outflank_engine::{Analysis, Cancel, Engine, Kind, Limits};
use outflank_notation::{MoveScore, Record};

pub(crate) enum Finding {
    Agrees,
    /// The best listed move has its stated score, but a better one is not listed.
    Incomplete(String),
    Mismatch(String),
}

/// Checks a record's scores, whose list of moves may be partial and may have several that tie for best.
///
/// `None` if nothing is stated or the search was cut short.
pub(crate) fn check(
    record: &Record,
    solution: &Analysis,
    engine: &mut Engine,
    cancel: &Cancel,
) -> Option<Finding> {
    if solution.kind != Kind::Exact {
        return None;
    }
    let score = solution.score.rounded();
    if let Some(stated) = record.position_score.filter(|&stated| stated != score) {
        return Some(Finding::Mismatch(format!("the file states {stated:+}, but the score is {score:+}")));
    }
    let Some(top) = record.scores.iter().map(|stated| stated.score).max() else {
        return record.position_score.map(|_| Finding::Agrees);
    };
    let best = solution.best().map(|best| best.action);
    // The move we found and every move stated as best must be worth what the file says.
    let checked = record.scores.iter().filter(|stated| stated.score == top || Some(stated.action) == best);
    for &MoveScore { action, score: stated } in checked {
        let value = match record.position().play(action) {
            _ if Some(action) == best => score,
            Ok(next) => -engine.search(next, &Limits::exact().with_cancel(cancel.clone())).score.rounded(),
            Err(illegal) => {
                return Some(Finding::Mismatch(format!("the file lists {action}, but {illegal}")));
            }
        };
        if cancel.is_cancelled() {
            return None;
        }
        if value != stated {
            let text = format!("the file states {stated:+} for {action}, which is worth {value:+}");
            return Some(Finding::Mismatch(text));
        }
    }
    Some(match best {
        Some(best) if top < score => Finding::Incomplete(format!(
            "{best} ({score:+}) is better than every move that the file lists ({top:+})"
        )),
        _ => Finding::Agrees,
    })
}
