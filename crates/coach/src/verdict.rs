//! The coach's word on one move, played or still to be found.

use outflank_engine::Kind;
use outflank_rules::{Color, IllegalMove, Position, Square};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Assessment, Choice, Discs, Grade, Reason, ResultChange, Topic,
    reason::{self, Objection, plural},
};

/// A retry forgives this many discs between estimates, which are not that precise.
const ESTIMATE_TOLERANCE: u32 = 1;

/// How good a move is, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Verdict {
    /// The position in which the move was chosen.
    #[schema(value_type = String)]
    pub position: Position,
    /// Who moved.
    #[schema(value_type = String)]
    pub color: Color,
    /// Where.
    #[schema(value_type = String)]
    pub square: Square,
    /// Its mark.
    pub grade: Grade,
    /// Whether it is as good as the best move, so that a retry accepts it.
    pub correct: bool,
    /// Whole discs lost against the best move.
    pub loss: u32,
    /// The final disc difference for the mover.
    #[schema(value_type = f64)]
    pub score: Discs,
    /// Whether `score` is `exact`, an `estimate` or from the `book`.
    #[schema(value_type = String)]
    pub kind: Kind,
    /// Whether `loss` is proved.
    pub exact: bool,
    /// `score` as Black sees it.
    #[schema(value_type = f64)]
    pub evaluation: Discs,
    /// The engine's line from the move on.
    #[schema(value_type = Vec<String>)]
    pub line: Vec<Square>,
    /// Every move that ties for best.
    #[schema(value_type = Vec<String>)]
    pub best: Vec<Square>,
    /// The score of the best move.
    #[schema(value_type = f64)]
    pub best_score: Discs,
    /// The kind of `best_score`.
    #[schema(value_type = String)]
    pub best_kind: Kind,
    /// The engine's line from the first best move on.
    #[schema(value_type = Vec<String>)]
    pub best_line: Vec<Square>,
    /// What the move does to the result, if anything.
    pub result_change: Option<ResultChange>,
    /// The verdict in a sentence.
    pub comment: String,
    /// What is wrong with an incorrect move, without naming a better one.
    pub refutation: Option<String>,
    /// What is wrong with the move, the most telling first; or praise for an only move.
    pub reasons: Vec<Reason>,
}

/// The best move, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Hint {
    /// The position in which to play it.
    #[schema(value_type = String)]
    pub position: Position,
    /// The move.
    #[serde(flatten)]
    pub choice: Choice,
    /// Every move that ties for best.
    #[schema(value_type = Vec<String>)]
    pub best: Vec<Square>,
    /// The advice in a sentence or two.
    pub text: String,
    /// What sets it apart from the other moves, if something simple does.
    pub reason: Option<Reason>,
}

impl Assessment {
    /// Judges a move.
    pub fn verdict(&self, square: Square) -> Result<Verdict, IllegalMove> {
        self.position().play(square)?;
        let played = self
            .choices()
            .iter()
            .find(|choice| choice.square == square)
            .ok_or(IllegalMove::NoFlips(square))?;
        let best = if played.loss == 0 { played } else { self.best() };
        let grade = if self.choices().len() == 1 { Grade::Forced } else { Grade::of(played, best) };
        let is_unbeatable = played.is_exact() && played.score == Discs::whole(64);
        let exact = is_unbeatable || self.choices().iter().all(Choice::is_exact);
        let correct = played.loss <= if exact { 0 } else { ESTIMATE_TOLERANCE };

        let objections =
            if grade >= Grade::Inaccuracy { reason::objections(self, played) } else { Vec::new() };
        let reasons: Vec<Reason> = match grade {
            Grade::Best => reason::only_move(self).into_iter().collect(),
            _ => reason::most_telling(&objections).iter().map(Objection::criticism).collect(),
        };
        let mut best_squares = self.best_squares();
        best_squares.sort_by_key(|&square| square != best.square);
        Ok(Verdict {
            position: self.position(),
            color: self.mover(),
            square,
            grade,
            correct,
            loss: played.loss,
            score: played.score,
            kind: played.kind,
            exact,
            evaluation: if self.mover() == Color::Black { played.score } else { -played.score },
            line: played.line.clone(),
            comment: reasons
                .first()
                .map_or_else(|| plain_comment(grade, played, best, exact), |reason| reason.text.clone()),
            refutation: (!correct).then(|| refutation(&objections, played, &best_squares, exact)),
            best: best_squares,
            best_score: best.score,
            best_kind: best.kind,
            best_line: best.line.clone(),
            result_change: ResultChange::between(best, played),
            reasons,
        })
    }

    /// Recommends a move.
    pub fn hint(&self) -> Hint {
        self.hint_about(None)
    }

    /// Recommends a move, for a reason from this lesson if there is one.
    pub fn hint_about(&self, topic: Option<Topic>) -> Hint {
        let choice = self.best().clone();
        let distinctions = reason::distinctions(self);
        let on_topic = distinctions.iter().find(|objection| Some(objection.fact().topic()) == topic);
        let mut reason = on_topic.or(distinctions.first()).map(Objection::recommendation);
        if let Some((reason, (_, feature))) = reason.as_mut().zip(reason::striking_feature(self)) {
            reason.text = format!("{feature} {}", reason.text);
        }
        let square = choice.square;
        let text = match (&reason, self.choices()) {
            (Some(reason), _) => reason.text.clone(),
            (None, [_]) => format!("{square} is the only legal move."),
            (None, [_, second, ..]) if second.loss <= 1 => format!("{square} is as good as any move here."),
            (None, _) => {
                format!("{square} is best, though for no simple reason: follow the line to see why.")
            }
        };
        Hint { position: self.position(), choice, best: self.best_squares(), text, reason }
    }
}

fn cost(played: &Choice, exact: bool) -> String {
    format!("{} costs {}{}", played.square, if exact { "" } else { "about " }, plural(played.loss, "disc"))
}

fn plain_comment(grade: Grade, played: &Choice, best: &Choice, exact: bool) -> String {
    match grade {
        Grade::Forced => format!("{} was the only legal move.", played.square),
        Grade::Best => format!("Nothing is better than {}.", played.square),
        Grade::Good => format!("{} against {}.", cost(played, exact), best.square),
        _ => format!(
            "{} against {}, for no simple reason: compare the two lines.",
            cost(played, exact),
            best.square
        ),
    }
}

fn refutation(objections: &[Objection], played: &Choice, best: &[Square], exact: bool) -> String {
    let keeps_the_secret = |text: &String| !best.iter().any(|square| text.contains(&square.to_string()));
    objections
        .iter()
        .filter_map(Objection::refutation)
        .find(keeps_the_secret)
        .unwrap_or_else(|| format!("{}: there is a better move.", cost(played, exact)))
}
