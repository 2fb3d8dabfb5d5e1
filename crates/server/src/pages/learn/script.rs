//! Diagrams and exercises as the template shows them, each with the JSON that its script plays from.

use std::collections::BTreeMap;

use outflank_coach::guide::{Diagram, Exercise, Html, Punishments, Stage, View};
use outflank_rules::{Bitboard, Color, Square};
use serde::Serialize;

use super::picture::Picture;

pub(super) struct DiagramBlock {
    pub diagram: &'static Diagram,
    pub picture: Picture,
    pub moves: Vec<Move>,
    pub json: String,
}

pub(super) struct Move {
    pub color: Color,
    pub square: Square,
    pub note: &'static Html,
}

pub(super) struct ExerciseBlock {
    pub exercise: &'static Exercise,
    pub number: usize,
    pub total: usize,
    pub picture: Picture,
    pub hint: Html,
    pub json: String,
}

#[derive(Serialize)]
struct StageScript<'a> {
    picture: Picture,
    hints: bool,
    hint: &'a str,
    legal: BTreeMap<Square, Bitboard>,
    replies: BTreeMap<Square, ReplyScript<'a>>,
}

#[derive(Serialize)]
struct ReplyScript<'a> {
    correct: bool,
    pictures: Vec<Picture>,
    text: &'a str,
    next: Option<usize>,
}

impl DiagramBlock {
    pub(super) fn new(diagram: &'static Diagram) -> DiagramBlock {
        let steps = diagram.frames.windows(2).zip(&diagram.notes);
        let moves: Vec<_> = steps
            .filter_map(|(pair, note)| Some(Move { color: pair[0].to_move?, square: pair[1].square?, note }))
            .collect();
        let mut pictures: Vec<_> =
            diagram.frames.iter().map(|frame| Picture::new(frame, diagram.view)).collect();
        pictures[0].number_moves(&moves.iter().map(|step| step.square).collect::<Vec<_>>());
        DiagramBlock { diagram, picture: pictures[0].clone(), moves, json: to_json(&pictures) }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.diagram.view == View::WHOLE
    }
}

impl ExerciseBlock {
    pub(super) fn new(
        exercise: &'static Exercise,
        punishments: &Punishments,
        number: usize,
        total: usize,
    ) -> ExerciseBlock {
        let stages = exercise.stages(punishments);
        let scripts: Vec<_> = stages.iter().map(|stage| StageScript::new(stage, exercise)).collect();
        let (picture, hint) = (scripts[0].picture.clone(), stages[0].hint.clone());
        ExerciseBlock { exercise, number, total, picture, hint, json: to_json(&scripts) }
    }

    /// The solution as a sentence: `Black c4, White g7, Black h8`.
    pub(super) fn solution(&self) -> String {
        let moves =
            self.exercise.solution.turns().iter().map(|turn| format!("{} {}", turn.color, turn.square));
        moves.collect::<Vec<_>>().join(", ")
    }
}

impl<'a> StageScript<'a> {
    fn new(stage: &'a Stage, exercise: &Exercise) -> StageScript<'a> {
        let replies = stage.replies.iter().map(|(&square, reply)| {
            let pictures =
                reply.frames.iter().map(|frame| Picture::new(frame, View::WHOLE).undescribed()).collect();
            (
                square,
                ReplyScript { correct: reply.correct, pictures, text: reply.text.as_str(), next: reply.next },
            )
        });
        StageScript {
            picture: Picture::new(&stage.frame, View::WHOLE),
            hints: !exercise.tests_the_rules(),
            hint: stage.hint.as_str(),
            legal: stage.replies.keys().map(|&square| (square, stage.frame.position.flips(square))).collect(),
            replies: replies.collect(),
        }
    }
}

/// JSON that is safe inside a `<script>` element, as it holds no `<`.
fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a square's name").replace('<', "\\u003c")
}
