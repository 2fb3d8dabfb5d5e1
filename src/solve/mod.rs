//! `outflank solve`: the result of perfect play.

pub(crate) mod check;

use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::ensure;
use outflank_engine::{Analysis, Cancel, Engine, Kind, Limits};
use outflank_rules::{Color, Move, Position};
use outflank_words::{Worded, phrase};
use serde::Serialize;

use self::check::{Finding, check};
use crate::{
    exit::tell,
    input::Input,
    search::{
        interrupt::Interrupt,
        options::Resources,
        report::{self, Progress},
    },
    words::say,
};

/// From this many empty squares a solve may take hours, which deserves a word before it starts.
const HOPELESS_EMPTIES: u32 = 36;
/// Longer lines would wrap in a terminal. JSON has them whole.
const SHOWN_LINE: usize = 8;

#[derive(clap::Args)]
#[command(after_help = "\
Scores and best moves that an OBF file states are checked; a mismatch gives exit status 1.
Ctrl-C prints the best move found so far.

Examples:
  outflank solve 'O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X'
  outflank solve problems.obf --threads 1 --hash 512 --json
  outflank solve WTH_2019.wtb --game 12 --moves 36")]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    resources: Resources,
    /// Print a JSON object for each position
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    side: Color,
    best: Option<Move>,
    score: i32,
    nodes: u64,
    seconds: f64,
    /// False only after Ctrl-C.
    exact: bool,
    line: &'a [Move],
    #[serde(skip_serializing_if = "Option::is_none")]
    mismatch: Option<String>,
}

#[derive(Default)]
struct Totals {
    positions: usize,
    checked: usize,
    mismatches: usize,
    nodes: u64,
    time: Duration,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let interrupt = Interrupt::install()?;
    let mut engine = args.resources.engine()?;
    let mut totals = Totals::default();
    let outcome = args.input.for_each(|record| {
        let position = record.position();
        interrupt.during(|cancel| {
            totals.positions += 1;
            let solution = solve(&mut engine, position, cancel);
            let finding = check(&record, &solution, &mut engine, cancel);
            let is_mismatch = matches!(finding, Some(Finding::Mismatch(_)));
            print(args.json, totals.positions, position, &solution, finding.as_ref())?;
            if let Some(Finding::Mismatch(text) | Finding::Incomplete(text)) = &finding {
                let (number, place) = (totals.positions, record.location.map(|place| place.phrase()));
                let position = match place {
                    Some(place) => phrase!("cli-solve-position-at", number = number, place = place),
                    None => phrase!("cli-solve-position", number = number),
                };
                tell(say(&phrase!(
                    "cli-solve-finding",
                    mismatch = is_mismatch,
                    position = position,
                    fact = text
                )));
            }
            totals.nodes += solution.nodes;
            totals.time += solution.elapsed;
            totals.checked += usize::from(finding.is_some());
            totals.mismatches += usize::from(is_mismatch);
            Ok(())
        })
    });
    let Totals { positions, checked, mismatches, nodes, time } = totals;
    if positions > 1 {
        let (effort, agreed) = (report::effort(nodes, time), checked - mismatches);
        let summary = say(&phrase!(
            "cli-solve-summary",
            count = positions,
            effort = effort,
            agreed = agreed,
            checked = checked
        ));
        report::summary(&summary, args.json)?;
    }
    outcome?;
    ensure!(mismatches == 0, say(&phrase!("cli-solve-mismatches", count = mismatches)));
    Ok(())
}

/// Solves from an empty table, so that nodes and time do not depend on the positions before.
pub(crate) fn solve(engine: &mut Engine, position: Position, cancel: &Cancel) -> Analysis {
    let empties = position.empties().count();
    if empties >= HOPELESS_EMPTIES && !position.is_over() {
        tell(say(&phrase!("cli-solve-hopeless", count = empties)));
    }
    engine.clear();
    let progress = Progress::start(empties);
    let limits = Limits::exact().with_cancel(cancel.clone());
    engine.analyze_top(position, 1, &limits, |so_far| progress.update(so_far))
}

fn print(
    json: bool,
    number: usize,
    position: Position,
    solution: &Analysis,
    finding: Option<&Finding>,
) -> anyhow::Result<()> {
    let mut output = io::stdout();
    let report = Report {
        side: position.side(),
        best: solution.best().map(|best| best.action),
        score: solution.score.rounded(),
        nodes: solution.nodes,
        seconds: solution.elapsed.as_secs_f64(),
        exact: solution.kind == Kind::Exact,
        line: solution.best().map_or(&[], |best| &best.line),
        mismatch: if let Some(Finding::Mismatch(text)) = finding { Some(say(text)) } else { None },
    };
    if json {
        writeln!(output, "{}", serde_json::to_string(&report)?)?;
    } else {
        if number == 1 {
            writeln!(output, "  {}", say(&phrase!("cli-solve-columns")))?;
        }
        let Report { side, seconds, line, .. } = report;
        let side = say(&phrase!("cli-solve-side", color = side));
        let (empties, nodes) = (position.empties().count(), indicatif::HumanCount(report.nodes).to_string());
        let best = report.best.map_or("-".to_owned(), report::action);
        let score = report::score(solution.score, solution.kind);
        let remark = match report.best {
            None => say(&phrase!("cli-solve-over")),
            Some(_) if report.exact => report::line(&line[..line.len().min(SHOWN_LINE)]),
            Some(_) => say(&phrase!("cli-solve-unproved")),
        };
        writeln!(
            output,
            "{number:>3}  {empties:>5}  {side}  {best:<4}  {score:>6}  {nodes:>15}  {seconds:>8.3}  {remark}"
        )?;
    }
    Ok(())
}
