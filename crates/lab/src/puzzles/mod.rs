//! Finds puzzles in self-play games, and proves those that are shipped. `docs/coach.md` gives the rules.

mod add;
mod file;
mod find;
mod line;
mod prove;
mod rating;
mod screen;
mod setter;

use anyhow::Result;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Prints the positions of self-play games in which one move stands out
    Find(find::Args),
    /// Makes puzzles of such positions, until every theme has its share
    Add(add::Args),
    /// Proves every puzzle again, and mends or retires what no longer holds
    Prove(prove::Args),
}

pub(crate) fn run(args: &Args) -> Result<()> {
    match &args.command {
        Command::Find(args) => find::run(args),
        Command::Add(args) => add::run(args),
        Command::Prove(args) => prove::run(args),
    }
}
