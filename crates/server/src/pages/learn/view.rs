//! What the board element is given to draw: a frame, with a lesson's marks on it.

use std::collections::BTreeMap;

use outflank_coach::guide::{Illustration, MarkKind, Sign, View};
use outflank_notation::{Frame, board_svg};
use outflank_rules::{Bitboard, Color, Game, Position, Square};
use outflank_words::{Argument, Phrase, phrase};
use serde::Serialize;

#[derive(Clone, Serialize)]
pub(super) struct BoardView {
    #[serde(flatten)]
    pub frame: Frame,
    pub labels: BTreeMap<Square, Label>,
    marks: Vec<Drawn>,
    #[serde(skip)]
    meanings: Vec<Sign>,
}

#[derive(Clone, Serialize)]
pub(super) struct Label {
    pub text: String,
    tone: Option<&'static str>,
}

#[derive(Clone, Copy, Serialize)]
struct Drawn {
    square: Square,
    kind: &'static str,
}

impl BoardView {
    pub(super) fn new(frame: Frame, marks: &[Sign]) -> BoardView {
        let mut view =
            BoardView { frame, labels: BTreeMap::new(), marks: Vec::new(), meanings: marks.to_vec() };
        for mark in marks {
            let Style { sign, tone, .. } = Style::of(mark.kind);
            let text = match mark.kind {
                MarkKind::XSquare => "X".to_owned(),
                MarkKind::CSquare => "C".to_owned(),
                MarkKind::Corner => mark.square.to_string(),
                _ => mark.label.clone(),
            };
            view.marks.extend(sign.map(|kind| Drawn { square: mark.square, kind }));
            if !text.is_empty() {
                view.labels.insert(mark.square, Label { text, tone });
            }
        }
        view
    }

    /// The board after each of a lesson's moves from `start`.
    pub(super) fn after_each(start: Position, steps: &[Illustration]) -> Vec<BoardView> {
        let game = Game::from_moves(start, steps.iter().filter_map(|step| step.square));
        let frames = Frame::all_of(&game.expect("the guide has played these moves"));
        frames
            .into_iter()
            .skip(1)
            .zip(steps)
            .map(|(frame, step)| BoardView::new(frame, &step.marks))
            .collect()
    }

    /// Numbers the squares of the moves to come, as books do, unless they carry other marks.
    pub(super) fn number_moves(&mut self, squares: &[Square]) {
        if squares.len() > 1 && !self.meanings.iter().any(|mark| squares.contains(&mark.square)) {
            let numbered =
                (1..).zip(squares).map(|(n, &square)| (square, Label { text: format!("{n}"), tone: None }));
            self.labels.extend(numbered);
        }
    }

    /// The picture that stands in where no script runs. Its marks are left to [`BoardView::legend`].
    pub(super) fn svg(&self) -> String {
        board_svg(self.frame.position, self.frame.last.map(|last| last.square))
    }

    /// The text alternative for a part of the board.
    pub(super) fn description(&self, part: View) -> Phrase {
        let position = self.frame.position;
        let within = |squares: Bitboard| listed(squares.iter().filter(|&square| part.contains(square)));
        let fragment =
            (part != View::WHOLE).then(|| phrase!("learn-fragment", first = part.first, last = part.last));
        let discs = Color::ALL
            .map(|color| phrase!("learn-discs", color = color, squares = within(position.discs(color))));
        let last = self.frame.last.map(|last| {
            let played = !position.empties().contains(last.square);
            phrase!("learn-move-turns", played = played, square = last.square, squares = within(last.flips))
        });
        let sentences = fragment.into_iter().chain(discs).chain(last).chain(self.legend());
        sentences.reduce(|earlier, next| earlier.then(&next)).expect("the discs are always told")
    }

    /// A sentence for each kind of mark.
    pub(super) fn legend(&self) -> Vec<Phrase> {
        let sentence = |marks: &[Sign]| {
            let squares = marks.iter().map(|mark| match mark.kind {
                MarkKind::Name => mark.square.to_string(),
                _ => format!("{} {}", mark.square, mark.label).trim_end().to_owned(),
            });
            phrase!("learn-marked", kind = Style::of(marks[0].kind).name, squares = listed(squares))
        };
        self.meanings.chunk_by(|one, next| one.kind == next.kind).map(sentence).collect()
    }
}

/// Items parted by commas alone, as in a table.
pub(super) fn listed(items: impl Iterator<Item = impl Argument>) -> Phrase {
    let items = items.map(|item| phrase!("verbatim", text = item));
    let list = items.reduce(|earlier, item| phrase!("list-more", earlier = earlier, item = item));
    list.unwrap_or(phrase!("learn-no-squares"))
}

/// A kind of mark as the catalogue names it, and as the board draws it: by a sign, or by a label of some tone.
struct Style {
    name: &'static str,
    sign: Option<&'static str>,
    tone: Option<&'static str>,
}

impl Style {
    fn of(kind: MarkKind) -> Style {
        let sign = |name, sign| Style { name, sign: Some(sign), tone: None };
        let label = |name, tone| Style { name, sign: None, tone: Some(tone) };
        match kind {
            MarkKind::Centre => sign("centre", "region"),
            MarkKind::Region => sign("region", "region"),
            MarkKind::Stable => sign("stable", "stable"),
            MarkKind::Frontier => sign("frontier", "frontier"),
            MarkKind::Move(Color::Black) => sign("black-move", "black-move"),
            MarkKind::Move(Color::White) => sign("white-move", "white-move"),
            MarkKind::XSquare => label("x-square", "bad"),
            MarkKind::CSquare => label("c-square", "gold"),
            MarkKind::Name => label("name", "gold"),
            MarkKind::Corner => label("corner", "good"),
            MarkKind::Turned => label("turned", "good"),
            MarkKind::Replies => label("replies", "good"),
            MarkKind::Classic => label("classic", "good"),
        }
    }
}
