//! A frame of the guide as the board element draws it. The same value goes to the scripts as JSON, and to the
//! template that stands in for the element where no script runs.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use askama::Template;
use outflank_coach::guide::{Illustration, MarkKind, View};
use outflank_rules::{Bitboard, Color, Position, Square};
use serde::Serialize;

#[derive(Clone, Serialize, Template)]
#[template(path = "learn/board.html")]
pub(super) struct Picture {
    #[serde(rename = "board")]
    cells: String,
    #[serde(rename = "to_move")]
    pub side: Option<Color>,
    last: Option<Last>,
    labels: BTreeMap<Square, Label>,
    marks: Vec<Sign>,
    /// The text alternative.
    description: String,
    #[serde(skip)]
    position: Position,
    #[serde(skip)]
    view: View,
}

#[derive(Clone, Copy, Serialize)]
struct Last {
    square: Square,
    flips: Bitboard,
}

#[derive(Clone, Serialize)]
struct Label {
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    tone: Option<&'static str>,
}

#[derive(Clone, Copy, Serialize)]
struct Sign {
    square: Square,
    kind: &'static str,
}

/// One side of the board's frame.
struct Rim {
    side: &'static str,
    cut: bool,
    /// The coordinates, or blanks where the opposite side has them.
    names: Vec<String>,
}

impl Picture {
    pub(super) fn new(frame: &Illustration, view: View) -> Picture {
        let mut picture = Picture {
            cells: frame.position.cells(),
            side: frame.to_move,
            last: frame.square.map(|square| Last { square, flips: frame.flips }),
            labels: BTreeMap::new(),
            marks: Vec::new(),
            description: describe(frame, view),
            position: frame.position,
            view,
        };
        for mark in &frame.marks {
            let (sign, tone) = match mark.kind {
                MarkKind::Centre | MarkKind::Region => (Some("region"), None),
                MarkKind::Stable => (Some("stable"), None),
                MarkKind::Frontier => (Some("frontier"), None),
                MarkKind::Move(Color::Black) => (Some("black-move"), None),
                MarkKind::Move(Color::White) => (Some("white-move"), None),
                MarkKind::XSquare => (None, Some("bad")),
                MarkKind::CSquare | MarkKind::Name => (None, Some("gold")),
                MarkKind::Corner | MarkKind::Turned | MarkKind::Replies | MarkKind::Classic => {
                    (None, Some("good"))
                }
            };
            let text = match mark.kind {
                MarkKind::XSquare => "X".to_owned(),
                MarkKind::CSquare => "C".to_owned(),
                MarkKind::Corner => mark.square.to_string(),
                _ => mark.label.clone(),
            };
            picture.marks.extend(sign.map(|kind| Sign { square: mark.square, kind }));
            if !text.is_empty() {
                picture.labels.insert(mark.square, Label { text, tone });
            }
        }
        picture
    }

    /// Too small for any writing.
    pub(super) fn thumbnail(frame: &Illustration) -> Picture {
        let mut frame = frame.clone();
        frame.marks.retain(|mark| mark.kind != MarkKind::Name);
        let mut picture = Picture::new(&frame, View::WHOLE);
        picture.labels.values_mut().for_each(|label| label.text.clear());
        picture
    }

    /// For a board that is a grid to screen readers, which read its squares instead.
    pub(super) fn undescribed(self) -> Picture {
        Picture { description: String::new(), ..self }
    }

    /// Numbers the squares of the moves to come, as books do, unless they carry other marks.
    pub(super) fn number_moves(&mut self, squares: &[Square]) {
        let taken =
            |square: &Square| self.labels.contains_key(square) || self.signs(*square).next().is_some();
        if squares.len() > 1 && !squares.iter().any(taken) {
            let numbered =
                (1..).zip(squares).map(|(n, &square)| (square, Label { text: format!("{n}"), tone: None }));
            self.labels.extend(numbered);
        }
    }

    pub(super) fn count(&self, color: Color) -> u32 {
        self.position.discs(color).count()
    }

    fn columns(&self) -> RangeInclusive<u8> {
        self.view.first.column()..=self.view.last.column()
    }

    fn rows(&self) -> Vec<Vec<Square>> {
        let rows = self.view.first.row()..=self.view.last.row();
        rows.map(|row| self.columns().filter_map(|column| Square::at(column, row)).collect()).collect()
    }

    fn rims(&self) -> [Rim; 4] {
        let View { first, last } = self.view;
        let (top, bottom, left, right) =
            (first.row() > 0, last.row() < 7, first.column() > 0, last.column() < 7);
        let (below, on_right) = (top && !bottom, left && !right);
        let rim = |side, cut, named: bool, names: RangeInclusive<u8>, zero: u8| {
            let name = |index| if named { char::from(zero + index).to_string() } else { String::new() };
            Rim { side, cut, names: names.map(name).collect() }
        };
        [
            rim("top", top, !below, self.columns(), b'a'),
            rim("bottom", bottom, below, self.columns(), b'a'),
            rim("left", left, !on_right, first.row()..=last.row(), b'1'),
            rim("right", right, on_right, first.row()..=last.row(), b'1'),
        ]
    }

    fn cuts(&self) -> String {
        self.rims().iter().filter(|rim| rim.cut).map(|rim| rim.side).collect::<Vec<_>>().join(" ")
    }

    /// The attributes by which the style sheet draws a square.
    fn attributes(&self, square: Square) -> String {
        let disc = self.position.disc_at(square).map(|color| format!(" data-disc=\"{}\"", color.as_str()));
        let flags = [
            (" data-star", [2, 6].contains(&square.column()) && [2, 6].contains(&square.row())),
            (" data-last", self.last.is_some_and(|last| last.square == square)),
            (" data-flipped", self.last.is_some_and(|last| last.flips.contains(square))),
        ];
        flags.iter().filter(|(_, set)| *set).map(|(name, _)| *name).chain(disc.as_deref()).collect()
    }

    fn signs(&self, square: Square) -> impl Iterator<Item = &'static str> {
        self.marks.iter().filter(move |sign| sign.square == square).map(|sign| sign.kind)
    }
}

fn describe(frame: &Illustration, view: View) -> String {
    let list = |squares: Bitboard| {
        let shown: Vec<_> =
            squares.iter().filter(|&square| view.contains(square)).map(|s| s.to_string()).collect();
        if shown.is_empty() { "none".to_owned() } else { shown.join(", ") }
    };
    let mut sentences = Vec::new();
    if view != View::WHOLE {
        sentences.push(format!("The board from {} to {}.", view.first, view.last));
    }
    sentences
        .extend(Color::ALL.map(|color| format!("{color} discs: {}.", list(frame.position.discs(color)))));
    if let Some(square) = frame.square {
        let turns = if frame.position.empties().contains(square) { "will turn" } else { "turned" };
        sentences.push(format!("The move {square} {turns} {}.", list(frame.flips)));
    }
    for marks in frame.marks.chunk_by(|one, next| one.kind == next.kind) {
        let items = marks.iter().map(|mark| match mark.kind {
            MarkKind::Turned | MarkKind::Replies | MarkKind::Region | MarkKind::Classic => {
                format!("{} {}", mark.square, mark.label)
            }
            _ => mark.square.to_string(),
        });
        sentences.push(format!("{}: {}.", meaning(marks[0].kind), items.collect::<Vec<_>>().join(", ")));
    }
    sentences.join(" ")
}

fn meaning(kind: MarkKind) -> &'static str {
    match kind {
        MarkKind::Corner => "Corners",
        MarkKind::XSquare => "X-squares",
        MarkKind::CSquare => "C-squares",
        MarkKind::Centre => "The central sixteen",
        MarkKind::Stable => "Stable discs",
        MarkKind::Frontier => "Frontier discs",
        MarkKind::Move(Color::Black) => "Black could play",
        MarkKind::Move(Color::White) => "White could play",
        MarkKind::Name => "Named squares",
        MarkKind::Turned => "Discs that each move turns",
        MarkKind::Replies => "Replies that each move leaves",
        MarkKind::Region => "Size of each empty square's region",
        MarkKind::Classic => "Classic's score for each move",
    }
}
