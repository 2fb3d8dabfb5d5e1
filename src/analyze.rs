//! `outflank analyze`: a value and a line for every legal move.

use std::{
    io::{self, Write},
    time::Duration,
};

use outflank_engine::{Analysis, Kind, Limits, MoveValue, Score};
use outflank_rules::{Color, Move, Position};
use outflank_words::phrase;
use serde::Serialize;
use serde_json::Value;

use crate::{
    input::Input,
    search::{
        bot::Strength,
        interrupt::Interrupt,
        options::{self, Resources},
        report::{self, Progress},
    },
    words::say,
};

/// Longer lines would wrap in a terminal. JSON has them whole.
const SHOWN_LINE: usize = 18;

#[derive(clap::Args)]
#[command(after_help = "\
The search ends at the first limit it meets, or after 2 seconds if none is given.
Ctrl-C prints the values found so far.

Examples:
  outflank analyze f5d6c3
  outflank analyze game.pgn --moves 30 --depth 18 --top 3
  outflank analyze problems.obf --exact --json")]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    /// Look this many moves ahead
    #[arg(long, value_name = "N", value_parser = options::depth, allow_negative_numbers = true)]
    depth: Option<u32>,
    /// Think this many milliseconds about each position
    #[arg(long, value_name = "MS", value_parser = options::milliseconds, allow_negative_numbers = true)]
    move_time: Option<Duration>,
    /// Visit about this many nodes for each position
    #[arg(long, value_name = "N", value_parser = options::nodes, allow_negative_numbers = true)]
    nodes: Option<u64>,
    /// Solve every move exactly, however long it takes
    #[arg(long, conflicts_with_all = ["depth", "move_time", "nodes"])]
    exact: bool,
    /// Value only the best N moves, which is quicker
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    top: Option<u8>,
    /// Search in the opening too, instead of quoting the book
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    resources: Resources,
    /// Print a JSON object for each position
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    side: Color,
    moves: Vec<MoveReport<'a>>,
    score: Value,
    depth: u32,
    nodes: u64,
    seconds: f64,
}

#[derive(Serialize)]
struct MoveReport<'a> {
    square: Move,
    score: Value,
    kind: Kind,
    line: &'a [Move],
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let interrupt = Interrupt::install()?;
    let mut engine = args.resources.engine()?;
    let Args { depth, nodes, move_time, .. } = *args;
    let strength = Strength { depth, nodes, move_time, book: !args.no_book, ..Strength::default() };
    let mut is_first = true;
    args.input.for_each(|record| {
        let position = record.position();
        let is_first = std::mem::take(&mut is_first);
        if !is_first {
            engine.clear();
        }
        interrupt.during(|cancel| {
            let limits = if args.exact {
                Limits::exact().with_cancel(cancel.clone())
            } else {
                strength.limits(None, cancel)
            };
            let count = args.top.map_or(usize::MAX, usize::from);
            let progress = Progress::start(position.empties().count());
            let analysis = engine.analyze_top(position, count, &limits, |so_far| progress.update(so_far));
            drop(progress);
            let text = if args.json { json(position, &analysis)? } else { table(position, &analysis) };
            let gap = if is_first || args.json { "" } else { "\n" };
            Ok(writeln!(io::stdout(), "{gap}{text}")?)
        })
    })
}

fn json(position: Position, analysis: &Analysis) -> serde_json::Result<String> {
    let number = |score: Score, kind| -> Value {
        if kind == Kind::Exact { score.rounded().into() } else { report::hundredths(score).into() }
    };
    let moves = analysis.moves.iter().map(|value| MoveReport {
        square: value.action,
        score: number(value.score, value.kind),
        kind: value.kind,
        line: &value.line,
    });
    serde_json::to_string(&Report {
        side: position.side(),
        moves: moves.collect(),
        score: number(analysis.score, analysis.kind),
        depth: analysis.depth,
        nodes: analysis.nodes,
        seconds: analysis.elapsed.as_secs_f64(),
    })
}

fn table(position: Position, analysis: &Analysis) -> String {
    if let Some(outcome) = position.outcome() {
        let [black, white] = outcome.tournament_score();
        return say(&phrase!("cli-analyze-over", black = black, white = white));
    }
    let (color, reach) = (position.side(), report::reach(analysis, position.empties().count()));
    let effort = match analysis.kind {
        Kind::Book => say(&phrase!("cli-analyze-book")),
        _ => report::effort(analysis.nodes, analysis.elapsed),
    };
    let headings = [
        say(&phrase!("cli-analyze-heading", color = color, reach = reach, effort = effort)),
        say(&phrase!("cli-analyze-columns")),
    ];
    let row = |value: &MoveValue| {
        let (action, score) = (report::action(value.action), report::score(value.score, value.kind));
        let kind = say(&phrase!("cli-analyze-kind", kind = value.kind.to_string()));
        let line = report::line(&value.line[..value.line.len().min(SHOWN_LINE)]);
        format!("{action:<4} {score:>6}  {kind:<8}  {line}")
    };
    headings.into_iter().chain(analysis.moves.iter().map(row)).collect::<Vec<_>>().join("\n")
}
