//! Checks the WTHOR reader and the solver against each other, on the archive's perfect-play scores.

use std::{num::NonZeroUsize, path::PathBuf};

use anyhow::{Context, ensure};
use outflank_engine::{Engine, Limits, Options};
use outflank_notation::{Reader, Record};
use outflank_rules::{Color, Position};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The .wtb files to draw games from
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// How many games to solve, evenly spread over the files' finished games
    #[arg(long, default_value = "100")]
    games: NonZeroUsize,
    /// Search threads
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

/// A position for which the archive states how many discs Black ends with after perfect play.
struct Claim {
    source: String,
    position: Position,
    black_discs: i32,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let mut claims = Vec::new();
    for file in &args.files {
        let name = || file.display().to_string();
        for (record, number) in Reader::open(file).with_context(name)?.zip(1..) {
            claims.extend(claim(&record.with_context(name)?, format!("{} game {number}", name())));
        }
    }
    let count = args.games.get().min(claims.len());
    ensure!(count > 0, "no finished game in these files has a perfect-play score");

    let mut engine = Engine::try_new(Options::default().with_threads(args.threads))?;
    let mut agreed = 0;
    for claim in (0..count).map(|index| &claims[index * claims.len() / count]) {
        let margin = engine.search(claim.position, &Limits::exact()).score.rounded();
        let solved = 32 + if claim.position.side() == Color::Black { margin } else { -margin } / 2;
        let verdict = if solved == claim.black_discs { "agrees" } else { "DIFFERS" };
        println!(
            "{}: {}; recorded {}, solved {solved}: {verdict}",
            claim.source, claim.position, claim.black_discs
        );
        agreed += usize::from(solved == claim.black_discs);
    }
    println!("{agreed} of {count} perfect-play scores agree");
    ensure!(agreed == count, "{} scores differ", count - agreed);
    Ok(())
}

fn claim(record: &Record, source: String) -> Option<Claim> {
    let moves = 60_usize.checked_sub(record.perfect_play_empties?.into())?;
    let black_discs = record.perfect_play_score?.into();
    let is_usable = record.game.outcome().is_some() && record.game.turns().len() > moves;
    is_usable.then(|| Claim { source, position: record.game.position_after(moves), black_discs })
}
