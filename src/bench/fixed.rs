//! The fixed search. Its node count changes only when the engine's behaviour does.

use std::{
    io::{self, Write},
    time::Duration,
};

use indicatif::HumanCount;
use outflank_engine::{Limits, weights_version};
use outflank_rules::Position;
use serde_json::json;

use super::{args::Args, selection::pick};
use crate::search::report;

const HASH_MB: usize = 16;

/// Positions from Outflank's games against itself, each with its depth; `None` solves it.
const SEARCHES: [(&str, Option<u32>); 9] = [
    ("------------------XXOO-----XO-----OOXOO----XX-----X------------- X", Some(16)),
    ("-----------------OOOOO-----XOXX---XOOO-----OO-O---XO------------ X", Some(16)),
    ("-------------O----XXOO----OOOOO---OOXXX---O-OXX----O-X-------X-- X", Some(16)),
    ("-----------------XXX-XO---XXXO----OXOOO----OXOOO--XOOX-----XXX-- X", Some(16)),
    ("------------O----XX-OOXX-OOOOOOX-OOXXOOO--XXXXXO--XX--------X--- X", Some(16)),
    ("----OX-----OOO---X-OOXO--OOOOXXO--OOXXX-XXXXOXXX--XXOO---------- X", Some(16)),
    ("-----------OOO-O--OOOOOOXXOXXXXOXOOOOOOO-OXOXOOOO-XXOX-O--XXXXX- X", None),
    ("--XX----X-XX-O--XXOXOO--XOXXOOOOXXXXXOOXXXXXOOX---XXXO-----OOOO- O", None),
    ("---XX-O---XXXO---XOXOOOOXXXOXOOO-XOXOOOO--OOOOOO--OOO----XXX-O-- X", None),
];

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let searches = pick(SEARCHES.to_vec(), args.positions.as_ref())?;
    let (mut engine, mut output) = (args.engine(HASH_MB)?, io::stdout());
    let (mut total_nodes, mut total_time) = (0, Duration::ZERO);
    if !args.json {
        writeln!(output, "  #  Empty  Search    Best   Score         Nodes   Seconds")?;
    }
    for (number, (board, depth)) in searches {
        let position: Position = board.parse()?;
        engine.clear();
        let analysis = engine.search(position, &depth.map_or_else(Limits::exact, Limits::depth));
        total_nodes += analysis.nodes;
        total_time += analysis.elapsed;

        let (nodes, seconds) = (analysis.nodes, analysis.elapsed.as_secs_f64());
        let best = analysis.best().map(|best| best.action.to_string()).unwrap_or_default();
        if args.json {
            let score = report::hundredths(analysis.score);
            let line = json!({ "position": number, "best": best, "score": score, "nodes": nodes, "seconds": seconds });
            writeln!(output, "{line}")?;
        } else {
            let (empties, nodes) = (position.empties().count(), HumanCount(nodes).to_string());
            let (reach, score) =
                (report::reach(&analysis, empties), report::score(analysis.score, analysis.kind));
            writeln!(
                output,
                "{number:>3}  {empties:>5}  {reach:<8}  {best:<4}  {score:>6}  {nodes:>12}  {seconds:>8.3}"
            )?;
        }
    }
    let (effort, kernels) = (report::effort(total_nodes, total_time), args.instruction_set().name());
    let summary = format!("{effort}, {kernels}, weights {}\nBench: {total_nodes}", weights_version());
    Ok(report::summary(&summary, args.json)?)
}
