//! PGN in PlayOK's layout: Black first, lower-case moves, and `--` for a pass.

use std::fmt;

use outflank_rules::{Color, GameTree, NodeId, Position, Square};

use super::values::{escaped, one_line};
use crate::{Ending, GameResult, Record, date::Date, fields::set_up, record::XOT_MOVES};

const LINE_WIDTH: usize = 79;

pub(super) fn write(f: &mut fmt::Formatter<'_>, record: &Record) -> fmt::Result {
    let [black, white] = &record.players;
    let result = result(record.final_result());
    let or_unknown = |text: Option<&str>| Some(text.unwrap_or("?").to_owned());
    let rating = |rating: Option<f64>| Some(rating.unwrap_or(0.0).to_string());
    let date = record.date.as_deref().and_then(Date::read).map_or_else(|| "????.??.??".into(), Date::in_pgn);
    let prescribed = record.prescribed_opening;
    let clock = black.clock.filter(|_| black.clock == white.clock);
    // NBoard only takes a paste that has Site, Date, Time, both names, and a number for both ratings.
    let tags = [
        ("Event", or_unknown(record.event.as_deref())),
        ("Site", or_unknown(record.site.as_deref())),
        ("Date", Some(date)),
        ("Black", or_unknown(black.name.as_deref())),
        ("White", or_unknown(white.name.as_deref())),
        ("Result", Some(result.clone())),
        ("Time", or_unknown(None)),
        ("BlackElo", rating(black.rating)),
        ("WhiteElo", rating(white.rating)),
        (
            "TimeControl",
            clock.map(|clock| match clock.increment.as_secs() {
                0 => clock.main.as_secs().to_string(),
                increment => format!("{}+{increment}", clock.main.as_secs()),
            }),
        ),
        ("Termination", record.ending.map(|ending| termination(ending).into())),
        ("Variant", (prescribed == XOT_MOVES).then(|| "xot".into())),
        ("Prescribed", (![0, XOT_MOVES].contains(&prescribed)).then(|| prescribed.to_string())),
        ("FEN", set_up(&record.game).map(fen)),
    ];
    for (name, value) in tags {
        if let Some(value) = value {
            writeln!(f, "[{name} \"{}\"]", escaped(&value, &['"', '“', '”']))?;
        }
    }

    let mut line = String::new();
    writeln!(f)?;
    for word in movetext(&record.tree()).into_iter().chain([result]) {
        if line.len() + word.len() > LINE_WIDTH && !line.is_empty() {
            writeln!(f, "{}", line.trim_end())?;
            line.clear();
        }
        line = line + &word + " ";
    }
    writeln!(f, "{}\n", line.trim_end())
}

/// The moves, comments and variations, in pieces between which a line may break.
fn movetext(tree: &GameTree) -> Vec<String> {
    let mut text = Movetext { tree, words: Vec::new(), needs_number: true };
    text.comment(GameTree::ROOT);
    text.continuation(GameTree::ROOT, tree.start().side().index());
    text.words
}

struct Movetext<'a> {
    tree: &'a GameTree,
    words: Vec<String>,
    /// White's move has a number only where it does not directly follow Black's.
    needs_number: bool,
}

impl Movetext<'_> {
    /// All that follows a node. Plies count passes too, from 0 for Black's first.
    fn continuation(&mut self, node: NodeId, mut ply: usize) {
        let tree = self.tree;
        let Some((&first, others)) = tree[node].children().split_first() else { return };
        if tree.position(node).side().index() != ply % 2 {
            self.ply(ply, "--");
            ply += 1;
        }
        self.turn(first, ply);
        for &other in others {
            let opening = self.words.len();
            self.needs_number = true;
            self.turn(other, ply);
            self.continuation(other, ply + 1);
            self.words[opening].insert(0, '(');
            self.words.last_mut().into_iter().for_each(|last| last.push(')'));
            self.needs_number = true;
        }
        self.continuation(first, ply + 1);
    }

    fn turn(&mut self, node: NodeId, ply: usize) {
        if let Some(turn) = self.tree[node].turn() {
            self.ply(ply, &turn.square.to_string());
        }
        self.comment(node);
    }

    fn ply(&mut self, ply: usize, action: &str) {
        let number = ply / 2 + 1;
        self.words.push(match (ply % 2, std::mem::take(&mut self.needs_number)) {
            (0, _) => format!("{number}. {action}"),
            (_, true) => format!("{number}... {action}"),
            (_, false) => action.to_owned(),
        });
    }

    /// PGN has no escapes in comments: braces become brackets, and no line may begin like a tag.
    fn comment(&mut self, node: NodeId) {
        let Some(comment) = self.tree[node].comment() else { return };
        let mut text = String::new();
        for line in comment.lines() {
            text.push(if line.trim_start().starts_with('[') { ' ' } else { '\n' });
            text.extend(one_line(line));
        }
        self.words.push(format!("{{{}}}", text[1..].replace(['{', '｛'], "(").replace(['}', '｝'], ")")));
        self.needs_number = true;
    }
}

fn result(result: Option<GameResult>) -> String {
    match result {
        None => "*".into(),
        Some(GameResult { score: Some([black, white]), .. }) => format!("{black}-{white}"),
        Some(GameResult { winner: Some(Color::Black), .. }) => "1-0".into(),
        Some(GameResult { winner: Some(Color::White), .. }) => "0-1".into(),
        Some(_) => "1/2-1/2".into(),
    }
}

const fn termination(ending: Ending) -> &'static str {
    match ending {
        Ending::Resigned => "resignation",
        Ending::Time => "time forfeit",
        Ending::Agreed => "agreement",
        Ending::Forfeit => "abandoned",
    }
}

/// Edax's FEN: row 8 first, `p` for Black.
fn fen(position: Position) -> String {
    let row = |row| {
        let discs =
            (0..8).filter_map(|column| Square::at(column, row)).map(|square| position.disc_at(square));
        let cells: String = discs.map(|disc| disc.map_or('1', |color| ['p', 'P'][color.index()])).collect();
        (2..=8).rev().fold(cells, |cells, run| cells.replace(&"1".repeat(run), &run.to_string()))
    };
    let rows: Vec<String> = (0..8).rev().map(row).collect();
    format!("{} {} - - 0 1", rows.join("/"), ['b', 'w'][position.side().index()])
}
