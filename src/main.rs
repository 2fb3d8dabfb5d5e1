//! The `outflank` command line: one module per subcommand, each with its `Args` and a `run`.

mod analyze;
mod arguments;
mod backup;
mod bench;
mod collections;
mod convert;
mod database;
mod diagram;
mod exit;
mod gtp;
mod import;
mod input;
mod lines;
mod manual;
mod matches;
mod nboard;
mod perft;
mod play;
mod players;
mod process;
mod replay;
mod review;
mod search;
mod serve;
mod site;
mod solve;
mod words;

use std::process::ExitCode;

use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand, value_parser};
use outflank_engine::weights_version;
use outflank_rules::kernel::InstructionSet;
use outflank_words::Language;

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
#[command(name = "outflank", version = version(), after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, value_name = "LANGUAGE", help = words::help())]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the site (the default)
    // Each visitor chooses the site's language, so the global flag is no setting of the server.
    #[command(arg(Arg::new("lang").long("lang").hide(true).value_parser(value_parser!(Language))))]
    Serve(serve::Args),
    /// Write the site as static files, for any host
    Site(site::Args),
    /// Play a game in the terminal
    Play(play::Args),
    /// Find the best move and the result of perfect play
    Solve(solve::Args),
    /// Give every legal move a value and a line
    Analyze(analyze::Args),
    /// Show the position that each game reaches
    Replay(replay::Args),
    /// Grade every move of a game, and say why the bad ones were bad
    Review(review::Args),
    /// Write games in another format, or draw them
    Convert(convert::Args),
    /// Be an engine that speaks GTP, as for Quarry
    Gtp(gtp::Args),
    /// Be an engine that speaks the NBoard protocol
    Nboard(nboard::Args),
    /// Play two bots or outside engines against each other
    Match(Box<matches::Args>),
    /// Run a fixed search with a repeatable node count, or race another solver
    Bench(bench::Args),
    /// Count the leaves of the game tree, to check and time the move generator
    Perft(perft::Args),
    /// Add games to the explorer, even while a server is running
    Import(import::Args),
    /// List the explorer's collections, or remove one
    Collections(collections::Args),
    /// Count, rename or ban players, reset a password, or close registration
    Players(players::Args),
    /// Copy the games database, even while a server is using it
    Backup(backup::Args),
    /// Print a completion script for a shell
    Completions(manual::CompletionsArgs),
    /// Print the manual page, or write one for every command
    Man(manual::ManArgs),
}

/// With what else decides the engine's answers and speed, for reports of bugs and benchmarks.
fn version() -> String {
    format!(
        "{} (weights {}, {})",
        env!("CARGO_PKG_VERSION"),
        weights_version(),
        InstructionSet::detect().name()
    )
}

fn main() -> ExitCode {
    // Parsing the default as if it were typed lets it read its environment variables.
    let serve = || Cli::parse_from(["outflank", "serve"]).command;
    let matches = Cli::command().get_matches_from(arguments::for_clap());
    let Cli { command, lang } = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    words::choose_language(lang, &matches);
    let command = command.or_else(serve);
    exit::status(match command.expect("serve is a command") {
        Command::Serve(args) => serve::run(&args),
        Command::Site(args) => site::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Analyze(args) => analyze::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Gtp(args) => gtp::run(&args),
        Command::Nboard(args) => nboard::run(&args),
        Command::Match(args) => matches::run(&args),
        Command::Bench(args) => bench::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::Import(args) => import::run(&args),
        Command::Collections(args) => collections::run(&args),
        Command::Players(args) => players::run(&args),
        Command::Backup(args) => backup::run(&args),
        Command::Completions(args) => manual::completions(&args, Cli::command()),
        Command::Man(args) => manual::man(&args, Cli::command()),
    })
}
