//! The `outflank` command line: one module per subcommand, each with its `Args` and a `run`.

mod convert;
mod exit;
mod input;
mod manual;
mod perft;
mod replay;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  outflank                                 Serve the site on this computer
  outflank replay f5d6c3d3c4               Show the position that these moves reach
  outflank review game.pgn                 Find out where a game was won and lost
  outflank solve problems.obf --json       Solve endgames exactly
  outflank convert WTH_2019.wtb --to pgn   Write games in another format

Exit status: 0 done, 1 bad input or failure, 2 bad usage.";

/// Play and learn Reversi: a site, a coach and a tournament engine.
#[derive(Parser)]
#[command(name = "outflank", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Show the position that each game reaches
    Replay(replay::Args),
    /// Write games in another format, or draw them
    Convert(convert::Args),
    /// Count the leaves of the game tree, to check and time the move generator
    Perft(perft::Args),
    /// Print a completion script for a shell
    Completions(manual::CompletionsArgs),
    /// Print the manual page, or write one for every command
    Man(manual::ManArgs),
}

fn main() -> ExitCode {
    exit::status(match Cli::parse_from(input::arguments()).command {
        Command::Replay(args) => replay::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::Completions(args) => manual::completions(&args),
        Command::Man(args) => manual::man(&args),
    })
}
