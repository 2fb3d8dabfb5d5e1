//! `outflank perft`: the size of the game tree.

use std::{
    io::{self, IsTerminal, Write},
    time::Instant,
};

use outflank_rules::{Board, kernel::InstructionSet, perft};

use crate::exit::tell;

/// Deeper trees take years, and their counts soon overflow 64 bits.
const MAX_DEPTH: i64 = 20;

#[derive(clap::Args)]
#[command(after_help = "\
A pass uses a ply, and a finished game is one leaf.

Examples:
  outflank perft 9          Prints 3005288
  outflank perft 11 --json")]
pub(crate) struct Args {
    /// How many plies to look ahead
    #[arg(value_parser = clap::value_parser!(u32).range(0..=MAX_DEPTH))]
    depth: u32,
    /// Print the depth, the count and the time as a JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let started = Instant::now();
    let leaves = perft(Board::START, args.depth, InstructionSet::detect());
    let seconds = started.elapsed().as_secs_f64();
    if args.json {
        let report = serde_json::json!({ "depth": args.depth, "leaves": leaves, "seconds": seconds });
        writeln!(io::stdout(), "{report}")?;
    } else {
        if io::stderr().is_terminal() {
            tell(format_args!("Depth {} took {seconds:.3} s", args.depth));
        }
        writeln!(io::stdout(), "{leaves}")?;
    }
    Ok(())
}
