//! The prose between two records: which of them each line is about, and what it clearly says.

use outflank_rules::{Color, Game};

use super::{
    labels, remark, side,
    tokens::{Dialect, Token, tokenize},
    values,
};
use crate::{Notice, Record, date::Date, error::excerpt};

/// What parts a label from the record after it.
const LABEL_ENDS: [char; 10] = [' ', '\t', ':', '：', '=', '-', ',', ';', '"', '\''];

/// Headings whose value is read as a result in words.
const RESULT_KEYS: [&str; 6] = ["result", "score", "finalscore", "finalresult", "résultat", "結果"];

/// What a line is, by which a file's layout shows: a kind that headed one record heads the next too.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    /// `Black: Ann`, with its first key.
    Field(String),
    /// `White to move`.
    Side(Color),
    /// `White wins 40-24`.
    Verdict,
    /// `Smith 40-24 Jones`.
    Caption,
    Date,
    /// `Moves`.
    Label,
    Title,
}

pub(super) struct Line {
    number: u64,
    text: String,
    kind: Kind,
    /// How many blank lines and rules come before it in its gap.
    paragraph: usize,
}

/// The prose above a record.
#[derive(Default)]
pub(super) struct Gap {
    lines: Vec<Line>,
    paragraph: usize,
    /// The words before the next record on its own line.
    label: Option<Line>,
}

/// A gap's lines by the record that they are about.
#[derive(Default)]
pub(super) struct Shares {
    pub(super) above: Vec<Line>,
    pub(super) neither: Vec<Line>,
    pub(super) below: Gap,
}

/// The kinds of line in a piece of prose.
pub(super) type Layout = std::collections::HashSet<Kind>;

impl Gap {
    pub(super) fn add(&mut self, number: u64, text: &str) {
        if text.contains(char::is_alphanumeric) {
            self.lines.push(Line::new(number, text, self.paragraph));
        } else {
            self.end_paragraph();
        }
    }

    pub(super) fn add_label(&mut self, number: u64, text: &str) {
        // After `White: Bob Moves:` the colon shows where the name ends.
        let text = if labels::fields(text).len() > 1 { text } else { text.trim_end_matches(LABEL_ENDS) };
        self.label = text.contains(char::is_alphanumeric).then(|| Line::new(number, text, self.paragraph));
    }

    pub(super) fn end_paragraph(&mut self) {
        self.paragraph += 1;
    }

    /// The side that is named for the next record. What hangs under the last one is not.
    pub(super) fn side(&self, is_first: bool) -> Option<Color> {
        let is_above = |line: &&Line| is_first || line.paragraph > 0 || self.paragraph == 0;
        let nearby = self.label.iter().chain(self.lines.iter().rev().take(12).take_while(is_above));
        nearby.into_iter().find_map(|line| if let Kind::Side(side) = line.kind { Some(side) } else { None })
    }

    pub(super) fn first_line(&self) -> Option<(u64, String)> {
        self.lines.first().map(|line| (line.number, excerpt(&line.text)))
    }

    pub(super) fn layout(&self) -> Layout {
        self.lines.iter().map(|line| line.kind.clone()).collect()
    }

    /// All the prose after the last record.
    pub(super) fn into_footer(self) -> Shares {
        Shares { above: self.lines, ..Shares::default() }
    }

    /// A line belongs to the record that it touches. If it touches both or neither, it follows the layout:
    /// `over` is what stood over the record above, and `under` what stands under the one below.
    pub(super) fn share(self, game: Option<&Game>, over: &Layout, under: &Layout) -> Shares {
        let mut shares = Shares::default();
        for line in self.lines {
            let (touches_above, touches_below) = (line.paragraph == 0, line.paragraph == self.paragraph);
            let heads = over.contains(&line.kind) || matches!(line.kind, Kind::Side(_) | Kind::Label);
            let share = match (touches_above, touches_below) {
                _ if !shares.below.lines.is_empty() => &mut shares.below.lines,
                (false, true) => &mut shares.below.lines,
                (true, false) if !(over.contains(&line.kind) && line.has_detail()) => &mut shares.above,
                _ if heads => &mut shares.below.lines,
                _ if line.kind == Kind::Verdict || under.contains(&line.kind) => &mut shares.above,
                _ if game.is_some_and(|game| remark::has_final_score(game, &tokens(&line.text))) => {
                    &mut shares.above
                }
                _ => &mut shares.neither,
            };
            share.push(line);
        }
        shares.below.label = self.label;
        shares
    }

    /// Gives a record the details above it. `has_title` is false for a table's rows.
    pub(super) fn describe(&self, record: &mut Record, has_title: bool) {
        let is_title = |line: &&Line| matches!(line.kind, Kind::Title | Kind::Caption);
        let names =
            |line: &&Line| line.kind == Kind::Caption || (is_title(line) && !labels::is_talk(&line.text));
        describe(record, self.lines.iter().chain(&self.label).filter(|line| !is_title(line)));
        let label = self.label.iter().filter(names).find(|label| labels::names_game(&label.text));
        let line = self.lines.iter().filter(names).find(|line| line.text.contains(char::is_alphabetic));
        let title = label.or(line).filter(|_| has_title).map(|line| line.text.trim_end_matches([':', '：']));
        record.event = record.event.take().or_else(|| title.and_then(values::name));
    }

    /// A label that is no title, where the records before had none, may be what is left of a game gone wrong.
    pub(super) fn stray_label(&self) -> Option<Notice> {
        self.label.as_ref().filter(|label| !label.text.contains(char::is_alphabetic)).map(Line::skipped)
    }

    pub(super) fn has_label(&self) -> bool {
        self.label.is_some()
    }
}

/// Fills in what a record does not say itself, and returns the first line that was of no use.
pub(super) fn describe<'a>(record: &mut Record, lines: impl IntoIterator<Item = &'a Line>) -> Option<Notice> {
    let (mut stated, mut skipped) = (Record { players: record.players.clone(), ..Record::default() }, None);
    for line in lines {
        let is_used = match line.kind {
            Kind::Field(_) => {
                for (key, value) in labels::fields(&line.text) {
                    if RESULT_KEYS.contains(&key.as_str()) {
                        read_result(record, &format!("result {value}"));
                    } else {
                        values::describe(&mut stated, &key, value);
                    }
                }
                true
            }
            Kind::Date => values::describe(&mut stated, "date", &line.text),
            // Over a position, "Black wins" sets the task.
            Kind::Verdict if record.game.turns().is_empty() => true,
            Kind::Verdict | Kind::Caption | Kind::Title => read_result(record, &line.text),
            Kind::Side(_) | Kind::Label => true,
        };
        skipped = skipped.or_else(|| (!is_used).then(|| line.skipped()));
    }
    for (player, stated) in record.players.iter_mut().zip(stated.players) {
        player.name = player.name.take().or(stated.name);
        player.rating = player.rating.or(stated.rating);
    }
    record.event = record.event.take().or(stated.event);
    record.site = record.site.take().or(stated.site);
    record.date = record.date.take().or(stated.date);
    record.result = record.result.or(stated.result);
    record.ending = record.ending.or(stated.ending);
    record.check_result();
    skipped
}

fn read_result(record: &mut Record, text: &str) -> bool {
    remark::read(record, text, &tokens(text))
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    tokenize(text, Dialect::Typed).collect()
}

impl Line {
    fn new(number: u64, text: &str, paragraph: usize) -> Line {
        let (text, tokens) = (text.trim(), tokens(text));
        let field = labels::fields(text).into_iter().next();
        let names_detail =
            field.as_ref().is_some_and(|(key, value)| values::is_known(key) && !value.is_empty());
        let kind = match (side::stated(text).filter(|_| !names_detail), field) {
            (Some(side), _) => Kind::Side(side),
            _ if Date::fills(text) => Kind::Date,
            _ if remark::is_verdict(&tokens) => Kind::Verdict,
            (_, Some((key, _))) => Kind::Field(key),
            _ if labels::is_generic(text) => Kind::Label,
            _ if remark::is_caption(&tokens) => Kind::Caption,
            _ => Kind::Title,
        };
        Line { number, text: text.to_owned(), kind, paragraph }
    }

    fn has_detail(&self) -> bool {
        matches!(&self.kind, Kind::Field(key) if values::is_known(key))
    }

    pub(super) fn skipped(&self) -> Notice {
        Notice::Skipped { line: self.number, text: excerpt(&self.text) }
    }
}
