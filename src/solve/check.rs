//! A solution held against what the file says about the position.

use outflank_engine::{Analysis, Cancel, Engine, Kind, Limits};
use outflank_notation::{MoveScore, Record};
use outflank_words::{Phrase, Worded, phrase};

use crate::search::report;

pub(crate) enum Finding {
    Agrees,
    /// The best listed move has its stated score, but a better one is not listed.
    Incomplete(Phrase),
    Mismatch(Phrase),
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
        return Some(Finding::Mismatch(phrase!(
            "cli-solve-other-score",
            stated = signed(stated),
            score = signed(score)
        )));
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
                return Some(Finding::Mismatch(phrase!(
                    "cli-solve-illegal",
                    action = report::action(action),
                    cause = illegal.phrase()
                )));
            }
        };
        if cancel.is_cancelled() {
            return None;
        }
        if value != stated {
            let text = phrase!(
                "cli-solve-other-value",
                stated = signed(stated),
                action = report::action(action),
                value = signed(value)
            );
            return Some(Finding::Mismatch(text));
        }
    }
    Some(match best {
        Some(best) if top < score => Finding::Incomplete(phrase!(
            "cli-solve-unlisted",
            best = report::action(best),
            score = signed(score),
            top = signed(top)
        )),
        _ => Finding::Agrees,
    })
}

fn signed(score: i32) -> String {
    format!("{score:+}")
}
