//! Diagrams and exercises as the template shows them, each with the JSON that its script plays from.

use std::collections::BTreeMap;

use outflank_coach::guide::{Diagram, Exercise, Html, MarkKind, Punishments, Stage};
use outflank_notation::{Frame, LastMove};
use outflank_rules::Square;
use outflank_words::{Phrase, phrase};
use serde::Serialize;
use serde_json::json;

use super::view::{BoardView, listed};
use crate::language;

pub(super) struct DiagramBlock {
    pub diagram: &'static Diagram,
    pub start: BoardView,
    pub moves: Vec<(LastMove, &'static Html)>,
    pub json: String,
}

pub(super) struct ExerciseBlock {
    pub exercise: &'static Exercise,
    pub number: usize,
    pub total: usize,
    pub start: BoardView,
    pub hint: Html,
    pub json: String,
}

#[derive(Serialize)]
struct Described<'a> {
    #[serde(flatten)]
    view: &'a BoardView,
    description: String,
}

impl DiagramBlock {
    pub(super) fn new(diagram: &'static Diagram) -> DiagramBlock {
        let later = BoardView::after_each(diagram.start(), &diagram.frames[1..]);
        let moves: Vec<_> = later.iter().filter_map(|view| view.frame.last).zip(&diagram.notes).collect();
        let mut start = BoardView::new(Frame::new(diagram.start()), &diagram.frames[0].marks);
        // The first move is framed before it is played.
        start.frame.last = moves.first().map(|(first, _)| *first);
        start.number_moves(&moves.iter().map(|(step, _)| step.square).collect::<Vec<_>>());
        let views = [&start].into_iter().chain(&later);
        let described = views.map(|view| Described {
            view,
            description: language::current().say(&view.description(diagram.view)),
        });
        DiagramBlock { json: to_json(&described.collect::<Vec<_>>()), diagram, start, moves }
    }
}

/// A diagram's first board as JSON, for a picture too small for any writing.
pub(super) fn thumbnail(diagram: &Diagram) -> String {
    let mut marks = diagram.frames[0].marks.clone();
    marks.retain(|mark| mark.kind != MarkKind::Name);
    let mut view = BoardView::new(Frame::new(diagram.start()), &marks);
    view.labels.values_mut().for_each(|label| label.text.clear());
    to_json(&view)
}

impl ExerciseBlock {
    pub(super) fn new(
        exercise: &'static Exercise,
        punishments: &Punishments,
        number: usize,
        total: usize,
    ) -> ExerciseBlock {
        let stages = exercise.stages_in(punishments, language::current());
        let scripts: Vec<_> = stages.iter().map(|stage| stage_script(stage, exercise)).collect();
        let (start, hint) = (board_of(&stages[0]), stages[0].hint.clone());
        ExerciseBlock { exercise, number, total, start, hint, json: to_json(&scripts) }
    }

    /// Such as `Black c4, White g7, Black h8.`
    pub(super) fn solution(&self) -> Phrase {
        let turns = self.exercise.solution.turns().iter();
        let moves =
            turns.map(|turn| phrase!("learn-solution-move", color = turn.color, square = turn.square));
        phrase!("learn-solution-moves", moves = listed(moves))
    }
}

fn board_of(stage: &Stage) -> BoardView {
    BoardView::new(Frame::new(stage.frame.position), &stage.frame.marks)
}

/// A `Stage` of `learn/exercise-block.js`.
fn stage_script(stage: &Stage, exercise: &Exercise) -> serde_json::Value {
    let replies = stage.replies.iter().map(|(&square, reply)| {
        let frames = BoardView::after_each(stage.frame.position, &reply.frames);
        (square, json!({ "correct": reply.correct, "frames": frames, "text": reply.text.as_str(), "next": reply.next }))
    });
    let replies: BTreeMap<Square, _> = replies.collect();
    json!({ "frame": board_of(stage), "hints": !exercise.tests_the_rules(), "hint": stage.hint.as_str(), "replies": replies })
}

/// JSON that is safe inside a `<script>` element, as it holds no `<`.
fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a square's name").replace('<', "\\u003c")
}
