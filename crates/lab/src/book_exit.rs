//! Measures after how many moves other people's games leave the opening book.

use std::{fs, path::PathBuf};

use anyhow::{Context, ensure};
use outflank_engine::{Book, Engine, Kind, Limits, Options, Weights};

use crate::games::archive;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files of games from the usual start
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The book to measure, instead of the built-in one
    #[arg(long)]
    book: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let book = match &args.book {
        Some(path) => Book::from_bytes(&fs::read(path).with_context(|| path.display().to_string())?)?,
        None => Book::default(),
    };
    let (mut engine, limits) =
        (Engine::new(Options::new(Weights::default(), book)), Limits::depth(1).with_book(true));
    let mut exits = Vec::new();
    for file in &args.files {
        for game in archive(file)? {
            let is_known =
                |&moves: &usize| engine.search(game.position_after(moves), &limits).kind == Kind::Book;
            exits.push((0..game.turns().len()).take_while(is_known).count());
        }
    }
    ensure!(!exits.is_empty(), "these files hold no games");
    exits.sort_unstable();
    let [low, median, high] = [1, 2, 3].map(|quarters| exits[exits.len() * quarters / 4]);
    println!(
        "{} games leave the book after {median} moves at the median; quartiles {low} and {high}",
        exits.len()
    );
    Ok(())
}
