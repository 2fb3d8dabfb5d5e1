//! Our solver and a peer, in turns on the same positions.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, ensure};
use indicatif::HumanCount;
use outflank_engine::{Cancel, Engine, Limits};
use outflank_notation::{Reader, Record};
use outflank_rules::Position;
use serde::Serialize;

use super::{
    args::Args,
    peer::{Peer, Solved, Template},
    selection::pick,
};
use crate::{
    exit::tell,
    search::{interrupt::Interrupt, report},
    solve::{
        self,
        check::{Finding, check},
    },
    words::say,
};

const HEADING: &str = "  #  Empty  Score        Our nodes   Seconds     Peer's nodes   Seconds   Ratio";

/// Both results for one position.
#[derive(Serialize)]
struct Heat {
    position: usize,
    empties: u32,
    outflank: Solved,
    peer: Solved,
    #[serde(skip_serializing_if = "Option::is_none")]
    mismatch: Option<String>,
}

pub(super) fn run(args: &Args, file: &Path, template: &Template) -> anyhow::Result<()> {
    let records = read(file).with_context(|| file.display().to_string())?;
    let records = pick(records, args.positions.as_ref())?;
    let peer = Peer::new(template, args.peer_dir.as_deref(), args.threads, args.hash)?;
    let mut engine = args.engine(args.hash)?;
    // A used table is cleared before the first solve, so that the system maps its pages off the clock.
    engine.search(Position::START, &Limits::depth(1));
    introduce(args, template, &peer)?;

    Interrupt::install()?.during(|cancel| {
        let mut heats = Vec::new();
        let outcome = records.iter().try_for_each(|(number, record)| {
            let heat = run_heat(*number, record, &mut engine, &peer, cancel)
                .with_context(|| format!("position {number}"))?;
            print(&heat, args.json)?;
            heats.push(heat);
            anyhow::Ok(())
        });
        if !heats.is_empty() {
            report::summary(&summary(&heats), args.json)?;
        }
        outcome?;
        let mismatches = heats.iter().filter(|heat| heat.mismatch.is_some()).count();
        ensure!(mismatches == 0, "mismatch in {}", counted(mismatches, "position"));
        Ok(())
    })
}

fn read(file: &Path) -> anyhow::Result<Vec<Record>> {
    Ok(Reader::open(file)?.collect::<Result<_, _>>()?)
}

fn introduce(args: &Args, template: &Template, peer: &Peer) -> io::Result<()> {
    let (threads, kernels) = (counted(args.threads, "thread"), args.instruction_set().name());
    tell(format_args!("Outflank: {threads}, {} MB, {kernels}\nPeer: {}", args.hash, peer.words.join(" ")));
    if !template.mentions("{threads}") || !template.mentions("{hash") {
        tell("Note: without {threads} and {hash} or {hash-bits}, the peer's settings may differ from ours.");
    }
    if args.json { Ok(()) } else { writeln!(io::stdout(), "{HEADING}") }
}

fn run_heat(
    number: usize,
    record: &Record,
    engine: &mut Engine,
    peer: &Peer,
    cancel: &Cancel,
) -> anyhow::Result<Heat> {
    let position = record.position();
    // Who goes first alternates, so that a machine that drifts favours neither.
    let peer_first = (number % 2 == 1).then(|| peer.solve(position, cancel)).transpose()?;
    let solution = solve::solve(engine, position, cancel);
    let theirs = peer_first.map_or_else(|| peer.solve(position, cancel), Ok)?;
    let finding = check(record, &solution, engine, cancel);
    ensure!(!cancel.is_cancelled(), "the solver was stopped");

    let ours = Solved {
        score: solution.score.rounded(),
        nodes: solution.nodes,
        seconds: solution.elapsed.as_secs_f64(),
    };
    let mismatch = match finding {
        _ if ours.score != theirs.score => {
            Some(format!("we find {:+}, the peer {:+}", ours.score, theirs.score))
        }
        Some(Finding::Mismatch(text)) => Some(say(&text)),
        _ => None,
    };
    Ok(Heat { position: number, empties: position.empties().count(), outflank: ours, peer: theirs, mismatch })
}

fn print(heat: &Heat, json: bool) -> anyhow::Result<()> {
    let Heat { position, empties, outflank, .. } = heat;
    if json {
        writeln!(io::stdout(), "{}", serde_json::to_string(heat)?)?;
    } else {
        let columns = columns(std::slice::from_ref(heat));
        writeln!(io::stdout(), "{position:>3}  {empties:>5}  {:>+5}{columns}", outflank.score)?;
    }
    if let Some(text) = &heat.mismatch {
        tell(format_args!("Position {position}: mismatch: {text}"));
    }
    Ok(())
}

/// The nodes and seconds of these heats: ours, then the peer's.
fn sums(heats: &[Heat]) -> [(u64, f64); 2] {
    let add = |(nodes, seconds): (u64, f64), solved: Solved| {
        (nodes.saturating_add(solved.nodes), seconds + solved.seconds)
    };
    heats
        .iter()
        .fold([(0, 0.0); 2], |[ours, theirs], heat| [add(ours, heat.outflank), add(theirs, heat.peer)])
}

fn columns(heats: &[Heat]) -> String {
    let sums = sums(heats);
    let [ours, theirs] =
        sums.map(|(nodes, seconds)| format!("{:>15}  {seconds:>8.3}", HumanCount(nodes).to_string()));
    format!("  {ours}  {theirs}  {:>6}", ratio(sums[0].1, sums[1].1))
}

fn summary(heats: &[Heat]) -> String {
    let [ours, theirs] = sums(heats);
    let (time, nodes) = (ratio(ours.1, theirs.1), ratio(ours.0 as f64, theirs.0 as f64));
    let agreeing = heats.iter().filter(|heat| heat.mismatch.is_none()).count();
    format!(
        "{:<17}{}\nOurs to the peer's: time {time}, nodes {nodes}. Scores agree in {agreeing} of {}.",
        "Total",
        columns(heats),
        heats.len()
    )
}

fn ratio(ours: f64, theirs: f64) -> String {
    if theirs > 0.0 { format!("{:.2}", ours / theirs) } else { "-".to_owned() }
}

/// `1 thread`, `2 threads`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
